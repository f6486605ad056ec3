// The page speaks as a page, and takes names as they are typed.

import { button, expect, notices, ON_DISK, openGame, PENTE, PIG, remark, resign, tap, test, upload } from "./support";

/** A quoted command, an option as it is typed, or advice on what to type. */
const TERMINAL = /'[a-z]+( \w+)?'|\w=\w|\btry\b|A,B|\\u\{/i;

test("a refusal gives its cause, and no advice on what to type", async ({ page }) => {
  for (const [script, key, cause] of [
    [PENTE, "5", /piece 2/],
    [PENTE, "a", /piece A/i],
    [PENTE, "r", /\w/],
    [PENTE, "p", /\w/],
    [PIG, "h", /roll/],
    [`${PIG} dice=manual`, "h", /roll/],
    [`${PIG} target=5000 total=2`, "?", /1,?000/],
  ] as const) {
    await openGame(page, script);
    await page.keyboard.press(key);
    await expect(remark(page)).toContainText(cause);
    expect(await remark(page).innerText()).not.toMatch(TERMINAL);
  }
});

test("no key puts a refusal over the result", async ({ page }) => {
  await openGame(page, `${PIG}; resign`);
  await page.keyboard.type("rhp?");
  // The engine answers in order, so any refusal has come by the time that the rules have.
  await tap(page, "Rules");
  await expect(page.locator(".lead")).toBeVisible();
  await expect(remark(page)).toHaveCount(0);
});

test("a photo is said not to be a game", async ({ page }) => {
  await page.goto(ON_DISK);
  await upload(page, Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "cat.png");
  await expect(notices(page)).toContainText("not a kyboi game");
  expect(await notices(page).innerText()).not.toMatch(TERMINAL);
});

test("names with spaces and curly apostrophes are shown as typed, in the next game too", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, /^Pig/, "Options");
  const name = page.getByLabel("Green’s name");
  for (const wrong of ["Ann, Bo", "a=b", "50%"]) {
    await name.fill(wrong);
    await expect(name).toHaveAccessibleDescription(new RegExp(`'${wrong.replace(/[\w ]/g, "")}'`));
  }
  await name.fill("Uncle Bob");
  await page.getByLabel("Red’s name").fill("O’Brien");
  await tap(page, "Done", /^Two people/);
  await resign(page);
  await expect(page.locator(".verdict")).toHaveText(/Uncle Bob resigns.*O’Brien wins/);
  await tap(page, "Play again");
  await expect(button(page, "Roll")).toBeVisible();
  await expect(page.locator(".name")).toHaveText(["Uncle Bob", "O’Brien"]);
});
