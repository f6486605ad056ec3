// Pig's other rules.

import { middleOf, openStopped, touch } from "./hands";
import { look } from "./look";
import { button, download, expect, main, ON_DISK, openGame, remark, scores, stake, tap, test } from "./support";

const faces = (dice: Element[]) => dice.map((die) => die.getAttribute("data-face"));

test("the rules are offered by their everyday names, and reach the game", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, /^Pig/, "Options");
  const rules = page.getByRole("group", { name: "Rules" });
  await expect(rules.locator("label")).toHaveText(["One die", "Two dice", "Two dice, safe score", "Big Pig"]);
  await rules.getByRole("radio", { name: "Big Pig" }).check();
  await expect(rules).toContainText("25");
  await page.getByRole("radio", { name: "6" }).check();
  await tap(page, "Done");
  await expect(page.getByRole("dialog", { name: "Play Pig" })).toContainText(/Big Pig.*6/);
  // Under these rules, Fair is another bot than usual.
  await expect(button(page, /^Fair/)).toContainText(/\d/);
  await expect(button(page, /^Fair/)).not.toContainText("20");
  await tap(page, /^Fair/);
  await expect(page.locator("h1")).toHaveText("Pig Fair");
  await expect(page.locator(".die")).toHaveCount(2);
  await expect(page.locator(".variant")).toContainText(/Big Pig.*6/);
  expect(await download(page)).toMatch(/rules=big .*bust=6/);
});

test("a roll shows both faces, on the table, under the name and in the review", async ({ page }) => {
  await openGame(page, "new pig seed=42 rules=two-dice p2=human");
  await tap(page, "Roll");
  await expect(stake(page)).toHaveText("8");
  expect(await page.locator(".die").evaluateAll(faces)).toEqual(["2", "6"]);
  await expect(page.locator(".player.p1 .marks .face")).toHaveCount(2);
  await tap(page, "Menu", "Review so far");
  await expect(page.locator(".counts").first()).toHaveText(/1: 0.*2: 1.*3: 0.*4: 0.*5: 0.*6: 1/);
});

test("a wiped score is shown as that, and stays in sight through the other side's turn", async ({ page }) => {
  await openGame(page, "new pig rules=two-dice dice=manual p2=human score=47,20 total=9");
  await tap(page, "Rolled a 1", "Rolled a 1");
  await expect(scores(page)).toHaveText(["0", "20"]);
  await expect(page.locator(".stake")).toHaveText("47 score wiped out");
  await look(page, "wiped", ".stake.blow", ["light"]);
  await page.keyboard.type("34");
  await expect(stake(page)).toHaveText("7");
  await expect(page.locator(".lane.p1")).toContainText("All 47 lost");
  await tap(page, "Menu", "Review so far");
  await expect(page.locator(".graph")).toContainText("of 2");
});

test("the pictures of the rules are played by the rules in play", async ({ page }) => {
  const stakes = page.locator("figure .stake");
  for (const [rules, pictured] of [
    ["bust=5", ["13 at stake", "+13 banked", "13 lost"]],
    ["rules=two-dice", ["15 at stake", "+15 banked", "15 lost", "30 score wiped out", "6 at stake"]],
    ["rules=big bust=6", ["11 at stake", "+11 banked", "11 lost", "36 at stake", "8 at stake"]],
  ] as const) {
    await openGame(page, `new pig ${rules}`);
    await tap(page, "Rules");
    await expect(stakes).toHaveText(pictured);
  }
});

test.describe("with the clock in hand", () => {
  test.use({ isHasty: false });

  test("real dice are entered one after the other, and the first can be taken back", async ({ page }) => {
    await page.clock.install();
    await openStopped(page, "new pig rules=no-wipe dice=manual p2=human");
    const press = async (name: string, milliseconds: number) => {
      await touch(page, await middleOf(button(page, name)));
      await page.clock.runFor(milliseconds);
    };
    await press("Rolled a 2", 600);
    await expect(main(page)).toHaveText("Tap the other die");
    expect(await page.locator(".die").evaluateAll(faces)).toEqual(["2", null]);
    await press("Undo", 600);
    await expect(main(page)).toHaveText("Tap both dice");
    await press("Rolled a 4", 150);
    await press("Rolled a 4", 600);
    await expect(stake(page)).toHaveText("8");
    await page.keyboard.type("6523h");
    await expect(scores(page).first()).toHaveText("24");
    await expect(remark(page)).toBeHidden();
  });
});
