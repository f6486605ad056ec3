import {
  BAD_PIG,
  button,
  download,
  expect,
  notices,
  ON_DISK,
  openGame,
  PENTE,
  PIG,
  prefer,
  ready,
  remark,
  resign,
  scores,
  stake,
  tap,
  test,
} from "./support";

test("a hint marks the board and gives its reason, only when asked", async ({ page }) => {
  await openGame(page, PENTE);
  await expect(page.locator(".best, .remark")).toHaveCount(0);
  await page.keyboard.press("?");
  await expect(page.locator(".piece.best b")).toHaveText("1");
  await expect(remark(page)).toContainText(/piece 1/i);
});

test("the tutor stops a costly choice, which can be taken back or played", async ({ page }) => {
  await openGame(page, `${PIG}; roll`);
  await prefer(page, "On");
  await tap(page, "Hold");
  await expect(remark(page)).toContainText("Are you sure?");
  await tap(page, "Think again");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("kyboi.results"))).toContain("prevented hold");
  await expect(scores(page)).toHaveText(["0", "0"]);
  await tap(page, "Hold", "Do it anyway");
  await expect(scores(page)).toHaveText(["2", "0"]);
});

test("a target too high for the coach is said to be, and the game goes on", async ({ page }) => {
  await openGame(page, `${PIG} target=5000; roll`);
  await tap(page, "Hint");
  await expect(remark(page)).toContainText(/1,?000/);
  await prefer(page, "On");
  await tap(page, "Hold");
  await expect(notices(page)).toContainText("tutor");
  await expect(scores(page).first()).toHaveText("2");
  await ready(page);
  await tap(page, "Dismiss");
  await resign(page);
  await tap(page, "Review");
  await expect(page.locator(".review")).toContainText(/1,?000/);
});

test("a review steps through the game, sets its mistakes again, and plays on with fresh dice", async ({ page }) => {
  await openGame(page, BAD_PIG);
  await tap(page, "Review");
  await expect(page.locator(".slip.p1")).toHaveCount(2);
  await expect(page.locator(".moment")).toContainText("5.3%");
  await expect(page.locator(".moment")).not.toContainText(/better|best/i);
  await expect(page.locator(".swing b").nth(1)).toHaveText(/^−\d/);
  await expect(page.locator(".counts").first()).toHaveText(/1: 0.*2: 1.*3: 0.*4: 0.*5: 1.*6: 0/);
  await expect(page.locator("details code").first()).toHaveText("42");
  await tap(page, "Step forward");
  await expect(scores(page)).toHaveText(["2", "0"]);
  await tap(page, "Next mistake", "Try both mistakes again");
  await expect(stake(page)).toHaveText("2");
  await expect(page.locator(".best, .remark")).toHaveCount(0);
  await tap(page, "Hold");
  await expect(remark(page)).toHaveClass(/wrong/);
  await expect(remark(page)).toContainText("In the game, you chose to hold.");
  await tap(page, "Next", "Roll");
  await expect(remark(page)).toHaveClass(/right/);
  await tap(page, "Next");
  await expect(page.getByText("1 of 2 solved")).toBeVisible();
  await tap(page, "Done", "Play on");
  await ready(page);
  const record = await download(page);
  expect(record).toContain("score=2,0 total=5");
  expect(record).not.toContain("seed=42 ");
});

test("a second try recalls the piece that was moved in the game", async ({ page }) => {
  await openGame(page, `${PENTE} p2=human; move 2; resign`.replace("p2=easy ", ""));
  await tap(page, "Review", "Try again", /^Green 1/);
  await expect(remark(page)).toContainText(/Right!.*In the game, you chose to move piece 2\./);
});

test("past games name a theme, and practice retires what was solved", async ({ page }) => {
  await openGame(page, `${PIG} score=13,57; roll`);
  await tap(page, "Hold");
  await ready(page);
  await resign(page);
  await tap(page, "Home", "Practice and past games");
  await expect(page.locator(".past li")).toHaveCount(1);
  await expect(page.locator(".card").first()).toContainText(/hold/i);
  const meetsOwnMistake = async () => {
    await tap(page, "Practise Pig");
    let isMet = false;
    for (await ready(page); !(await page.locator(".closing").isVisible()); ) {
      const title = await page.locator("h1").innerText();
      // A fresh puzzle may have the same scores, but never the same total too.
      const isOwn = `${await scores(page).allInnerTexts()} ${await stake(page).innerText()}` === "13,57 2";
      isMet ||= isOwn;
      if (isOwn) {
        await tap(page, "Roll");
        await expect(remark(page)).toContainText("In the game, you chose to hold.");
      }
      await tap(page, isOwn ? "Next" : "Skip");
      await expect(page.locator("h1")).not.toHaveText(title);
    }
    await tap(page, "Done");
    return isMet;
  };
  expect(await meetsOwnMistake()).toBe(true);
  await page.reload();
  expect(await meetsOwnMistake()).toBe(false);
  await tap(page, "Forget this game", "Forget it");
  await expect(button(page, "Forget this game")).toBeHidden();
});

test("a position that is solved in a second try leaves the round that is under way", async ({ page }) => {
  const openPastGames = async () => {
    await page.goto("about:blank");
    await page.goto(ON_DISK);
    await tap(page, "Practice and past games");
  };
  await openGame(page, `${PIG}; roll`);
  for (const action of ["Hold", "Roll", "Hold"]) {
    await tap(page, action);
    await ready(page);
  }
  await resign(page);
  await page.locator(".verdict").waitFor();
  await openPastGames();
  await tap(page, "Practise Pig", "Skip");
  await expect(stake(page)).toHaveText("5");
  await openPastGames();
  await tap(page, /^Pig: Lost/, "Try both mistakes again", "Skip");
  await expect(stake(page)).toHaveText("5");
  const solved = await scores(page).allInnerTexts();
  await tap(page, "Roll");
  await expect(remark(page)).toContainText("Right!");
  await openPastGames();
  await tap(page, "Go on with the round: 1 of 9 done");
  await ready(page);
  await expect(scores(page)).not.toHaveText(solved);
});

test("the picture of perfect play can be read at any score", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, "Practice and past games", "Where perfect play holds");
  await expect(page.locator(".lead")).toContainText("Holds at 21");
  await page.getByLabel("Your score").fill("41");
  await page.getByLabel("Their score").fill("49");
  await expect(page.locator(".lead")).toContainText("Holds at 22, rolls again at 27");
});

test("the picture of perfect play follows the rules that are chosen", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, "Practice and past games", "Where perfect play holds");
  await page.getByText("Rules: the usual ones").tap();
  await page.getByRole("radio", { name: "Big Pig" }).check();
  await expect(page.locator(".lead")).toContainText("Holds at 27");
});
