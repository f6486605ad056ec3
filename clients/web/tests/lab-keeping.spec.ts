// No ordinary step loses a strategy, a try or a class, and what the screen shows is of the strategy as it stands.

import type { Page } from "@playwright/test";
import { addFiles, choice, downloaded, editor, HOLD_20, headline, openRoom, runPython, typePython } from "./lab";
import { look } from "./look";
import { exported, exportOf, fillStorage, PAST, released, releasedValues, staysWhenAsked } from "./stored";
import { button, expect, notices, ON_DISK, ready, stallOn, tap, test, upload } from "./support";

const nameField = (page: Page) => page.getByRole("textbox", { name: /^Name of this/ });
const slider = (page: Page) => page.getByRole("slider", { name: /^Hold at/ });
const radio = (page: Page, name: string | RegExp) => page.getByRole("radio", { name });
const tries = (page: Page) => page.locator(".lab-tries li");
const listed = (page: Page) => page.locator("dialog .rows button");
const storedClasses = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (key.includes(".class.") ? text : [])));

async function visitAgain(page: Page, room: "Make a strategy" | "Run a class") {
  await page.goto("about:blank");
  await openRoom(page, room);
}

async function importAnew(page: Page, file: string) {
  await page.goto("about:blank");
  await page.goto(ON_DISK);
  await upload(page, file, "all.json");
  await expect(page.getByText("All that the file holds")).toBeVisible();
}

async function tryPoints(page: Page, points: number) {
  await slider(page).fill(`${points}`);
  await expect(tries(page).first()).toContainText(`Hold at ${points} points`);
}

test("a class stays one through exports and imports, unless its copies have gone different ways", async ({ page }) => {
  const first = exportOf(releasedValues("lab-storage-1.json"));
  await importAnew(page, first);
  await tap(page, "The Pig lab", /^Run a class/, "All classes");
  await listed(page).tap();
  await importAnew(page, first);
  expect(await storedClasses(page)).toHaveLength(1);

  await tap(page, "The Pig lab", /^Run a class/);
  await nameField(page).fill("7B");
  await tap(page, "Back", "Home", PAST);
  const second = await exported(page);
  await importAnew(page, first);
  expect(await storedClasses(page)).toEqual([expect.stringContaining('"7B"')]);

  // Another computer has the first export, and then gets the second.
  await page.evaluate(() => localStorage.clear());
  for (const file of [first, second]) await importAnew(page, file);
  expect(await storedClasses(page)).toEqual([expect.stringContaining('"7B"')]);

  // A third has changed the class by then.
  await page.evaluate(() => localStorage.clear());
  await importAnew(page, first);
  await tap(page, "The Pig lab", /^Run a class/);
  await nameField(page).fill("7C");
  await importAnew(page, second);
  await expect(notices(page).filter({ hasText: "Both are kept" })).toContainText("7B");
  await importAnew(page, second);
  await tap(page, "The Pig lab", /^Run a class/, "All classes");
  await expect(listed(page)).toHaveText([/7C.*version 1/, /7B.*version 2/]);
});

test("a class that is open in two tabs is one class, with the pupils that each added", async ({ page, context }) => {
  await openRoom(page, "Run a class");
  await addFiles(page, { "Ann.py": HOLD_20 });
  const other = await context.newPage();
  await openRoom(other, "Run a class");
  await addFiles(other, { "Late.py": choice("return total < 9") });
  await nameField(other).fill("7B");
  await expect(nameField(page)).toHaveValue("7B");
  await addFiles(page, { "Bo.py": choice("return total < 5") });
  await expect.poll(() => storedClasses(page)).toEqual([expect.stringMatching(/^(?=.*Ann)(?=.*Late)(?=.*Bo\b)/)]);
});

test("a strategy that is open in two tabs is one strategy", async ({ page, context }) => {
  await openRoom(page, "Make a strategy");
  await slider(page).fill("12");
  const other = await context.newPage();
  await openRoom(other, "Make a strategy");
  await tap(other, /^Go on with/);
  await slider(other).fill("20");
  await expect(headline(page)).toHaveText("46.01%");
  await nameField(page).fill("Mine");
  await tap(page, "All strategies");
  await expect(listed(page)).toHaveText([/Mine/]);
});

test("files that storage has no room for are said not to be kept, for as long as that is so", async ({ page }) => {
  await openRoom(page, "Run a class");
  await fillStorage(page);
  await addFiles(page, { "Ann.py": HOLD_20 });
  await expect(notices(page)).toContainText("Not kept: the class “Class 1”");
  await tap(page, "Dismiss");
  await look(page, "lab-not-kept", ".lab-shelf .problem", ["light"]);
  expect(await exported(page)).toContain("Ann");
  await staysWhenAsked(page);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.locator(".lab-shelf .problem")).toBeHidden();
  expect(await storedClasses(page)).toEqual([expect.stringContaining("Ann")]);
});

test("a new visit asks whether to go on or start another, and a reload does not", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await nameField(page).fill("Ann");
  await typePython(page, "# by Ann");
  await visitAgain(page, "Make a strategy");
  await look(page, "lab-welcome", ".lab-welcome");
  await tap(page, "Start another");
  await typePython(page, "# by Bo");
  await visitAgain(page, "Make a strategy");
  await tap(page, /^Go on with Ann/);
  await expect(editor(page)).toHaveValue("# by Ann");
  await page.reload();
  await expect(editor(page)).toHaveValue("# by Ann");
  await tap(page, "Delete this strategy", "Delete");
  await expect(button(page, /^Go on with/)).toHaveText([/Strategy 2/]);
});

test("a downloaded .py file opens again, from the first screen or the strategy's", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await nameField(page).fill("Zoë Li");
  await typePython(page, HOLD_20);
  const { name, text } = await downloaded(page, "Download .py");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(ON_DISK);
  await upload(page, `\ufeff${text.replaceAll("\n", "\r\n")}`, name);
  await expect(editor(page)).toHaveValue(HOLD_20);
  await expect(nameField(page)).toHaveValue("Zoë Li");
  await upload(page, "# another", "other.py");
  await expect(editor(page)).toHaveValue("# another");
  await upload(page, text, name);
  await expect(editor(page)).toHaveValue(HOLD_20);
  await upload(page, "#".repeat(600_000), "long.py");
  await expect(notices(page)).toContainText("over");
  await tap(page, "All strategies");
  await expect(listed(page)).toHaveCount(2);
});

test("turning controls into Python keeps a pupil's own, even if it has been run, and says where", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, HOLD_20);
  await expect(tries(page).first()).toContainText("Python");
  await radio(page, "Controls").check();
  await tap(page, "Turn these into Python");
  await expect(editor(page)).toHaveValue(/total < 10/);
  await expect(notices(page)).toContainText("Strategy 1 (old)");
  await tap(page, "All strategies", /^Strategy 1 \(old\)/);
  await expect(editor(page)).toHaveValue(HOLD_20);
});

test("the Python tab shows the controls as they now are, until a pupil has typed there", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  const pythonAt = async (points: number) => {
    await radio(page, "Controls").check();
    await slider(page).fill(`${points}`);
    await radio(page, "Python").check();
  };
  for (const points of [12, 23]) {
    await pythonAt(points);
    await expect(editor(page)).toHaveValue(new RegExp(`total < ${points}`));
  }
  await editor(page).fill("# mine");
  await pythonAt(30);
  await expect(editor(page)).toHaveValue("# mine");
});

test("a slider pushes out no try in Python, with other switches or under other rules", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  const setRules = (name: RegExp) => radio(page, name).check();
  await page.locator(".lab-rules summary").tap();
  await page.getByRole("textbox", { name: "Target" }).fill("30");
  await setRules(/^Two dice$/);
  await tryPoints(page, 2);
  await setRules(/^One die$/);
  await runPython(page, choice("return total < 3"));
  await expect(tries(page).first()).toContainText("Python");
  await radio(page, "Controls").check();
  await radio(page, "Rolls this turn").check();
  await expect(tries(page).first()).toContainText("Hold after 2 rolls");
  await radio(page, "Points this turn").check();
  for (let points = 11; points < 42; points++) await tryPoints(page, points);
  for (const kept of ["total < 3", "after 2 rolls"]) await expect(tries(page).getByText(kept)).toBeVisible();
  await setRules(/^Two dice$/);
  await expect(tries(page).getByText("Hold at 2 points")).toBeVisible();
});

test("tries in Python that end alike can be told apart", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  for (const [at, limit] of [15, 20].entries()) {
    await runPython(page, choice(`limit = ${limit}`, "return total < limit"));
    await expect(tries(page).filter({ hasText: "Python" })).toHaveCount(at + 1);
  }
  await expect(tries(page).first()).toContainText("Python 2: limit = 20");
});

test("a function whose parameters have other names is shown what each got", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, "def choice(my_score, their_score, turn_total):\n    return turn_total < 20\n");
  await expect(page.locator(".lab-given li")).toHaveText([
    "my_score got the points of this turn",
    "their_score got your score",
    "turn_total got the other player’s score",
  ]);
  await look(page, "lab-given", ".lab-given", ["light"]);
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText("46.01%");
  await expect(page.locator(".lab-given")).toBeHidden();
});

test("a game against a function outlasts its review, and leads back to the strategy", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText("46.01%");
  await tap(page, "Play against it");
  const turns = page.locator(".aside .log");
  const play = async () => {
    await ready(page);
    await tap(page, "Roll");
    await ready(page);
    if (await button(page, "Hold").isEnabled()) await tap(page, "Hold");
    await ready(page);
    return (await turns.textContent()) ?? "";
  };
  const before = await play();
  await tap(page, "Menu", "Review so far", "Back");
  await ready(page);
  await expect(turns).toHaveText(before);
  // The function still has its seat.
  const itsRolls = (log: string) => log.split("computer rolls").length - 1;
  expect(itsRolls(await play())).toBeGreaterThan(itsRolls(before));
  await tap(page, "Back to the strategy");
  await expect(editor(page)).toHaveValue(HOLD_20);
});

test("after a strategy's link, the Back arrow leads into the page", async ({ page }) => {
  await page.goto(ON_DISK + released("strategy-links-1.txt").split("\n")[0]);
  await tap(page, "Back");
  await expect(button(page, "The Pig lab")).toBeVisible();
});

test("after Stop, no table of an earlier strategy is left under the figure", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await expect(page.locator(".lab-rivals")).toBeVisible();
  await stallOn(page, /"grade /);
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText("46.01%");
  await tap(page, "Stop");
  await expect(page.locator(".lab-rivals, .lab-maps")).toHaveCount(0);
});

for (const [width, height] of [
  [320, 490],
  [390, 664],
  [568, 262],
] as const) {
  test(`at ${width} by ${height}, the figure is in sight beside each control`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openRoom(page, "Make a strategy");
    for (const box of await page.getByRole("checkbox").all()) await box.check();
    await expect(page.locator(".lab-slider")).toHaveCount(3);
    for (const more of await button(page, /^More/).all()) {
      await more.evaluate((it) => it.scrollIntoView({ block: "center" }));
      await more.tap();
      await expect(headline(page)).toBeInViewport({ ratio: 1 });
    }
  });
}
