// A class's league, and what the teacher hands on.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../tools/paths";
import {
  addFiles,
  choice,
  downloaded,
  HOLD_20,
  hasRead,
  holdAt,
  holdClock,
  news,
  openClass,
  openRoom,
  places,
  runClass,
} from "./lab";
import { releasedValues } from "./stored";
import { button, expect, notices, ON_DISK, tap, test } from "./support";

/** The program's tests hold the terminal to this folder's `league.csv`. */
const CLASS = join(ROOT, "fixtures/class");

const THREE = { "Ann.py": HOLD_20, "Bo.py": holdAt(4), "Cy.py": holdAt(10) };

const callField = (page: Page) => page.getByRole("textbox", { name: "The call" });
const outOfDate = (page: Page) => page.locator(".lab-league > .problem");
const sheet = (page: Page) => page.locator("dialog .lab-sheet");

/** Counts the entries that are run from now on. */
async function countRuns(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(`{
    window.runs = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...parts) {
      if (parts[0].job?.name === "load") runs++;
      postMessage.apply(this, parts);
    };
  }`);
  return () => page.evaluate<number>("runs");
}

async function printedPages(page: Page) {
  return (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("the class of the fixtures gets the terminal's CSV, causes included", async ({ page }) => {
  test.slow();
  await openRoom(page, "Run a class");
  await page.locator("input[webkitdirectory]").setInputFiles(join(CLASS, "hand-ins"));
  await hasRead(page);
  await expect(news(page)).toContainText("README.md");
  await runClass(page);
  const terminal = readFileSync(join(CLASS, "league.csv"), "utf8");
  const forExcel = terminal.replaceAll("\n", "\r\n").replace("8,perfect-2,", '8,"=""perfect-2""",');
  expect((await downloaded(page, "CSV")).text).toBe(`\ufeff${forExcel}`);
});

test("a late entry asks nobody else again, and a reload keeps files and results", async ({ page, hosted }) => {
  await openClass(page, hosted);
  const runs = await countRuns(page);
  await addFiles(page, THREE);
  expect(await runs()).toBe(0);
  await runClass(page);
  await addFiles(page, { "007.py": holdAt(2) });
  await runClass(page);
  const ranking = [/^1 Ann/, /^2 Cy/, /^3 Bo/, /^4 007/, /^ Perfect play/];
  await expect(places(page)).toHaveText(ranking);
  expect(await runs()).toBe(4);

  const csv = await downloaded(page, "CSV");
  expect(csv.text).toContain('\r\n4,"=""007""",');
  await page.reload();
  await expect(places(page)).toHaveText(ranking);
  expect(await downloaded(page, "CSV")).toEqual(csv);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(30_000);
});

test("a sheet has its pupil's name, class and date, and none that is out of date is handed on", async ({ page }) => {
  await openClass(page);
  await page.getByRole("textbox", { name: "Name of this class" }).fill("7B");
  await addFiles(page, { ...THREE, "Di.py": choice("limit = 20", "return totl < limit") });
  await runClass(page);
  expect(await printedPages(page)).toBe(4);
  await tap(page, /^1 Ann/);
  await expect(sheet(page)).toContainText(new RegExp(`^Ann7B · .*${new Date().getFullYear()}.*Rank 1 of 3`, "s"));
  await expect(sheet(page)).not.toContainText(/\b(Bo|Cy|Di)\b/);
  expect(await printedPages(page)).toBe(1);

  await tap(page, "Name and code");
  const name = page.getByRole("textbox", { name: "The pupil’s name" });
  await name.clear();
  await name.pressSequentially("bo");
  await expect(page.getByText("Another entry has that name")).toBeVisible();
  await expect(page.locator(".lab-entry > :first-child")).toHaveText(["Ann", "Bo", "Cy", "Di"]);
  await name.fill("Chloé O’Brien");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toContainText("out of date");
  await tap(page, "Close");
  await expect(button(page, /^(CSV|Print)/)).toHaveCount(0);
  await expect(page.locator(".lab-printout")).toHaveText(/^The class has changed/);

  await runClass(page);
  const csv = await downloaded(page, "CSV");
  expect(csv.name).toMatch(/^7B-[\d-]+\.csv$/);
  expect(csv.text).toMatch(/\n1,Chloé_O_Brien,.*,Chloé O’Brien,Ann\.py/);
  await tap(page, /^1 Chloé O’Brien/);
  await expect(sheet(page)).not.toContainText("Chloé_O");
  await tap(page, "Close");

  await page.getByText("No figure: 1").tap();
  await tap(page, /^Di NameError/, "Name and code");
  await expect(page.locator(".lab-lines li").nth(2).locator("mark")).toHaveText("    return totl < limit");
});

test("a class that another tab changes during a run has results that are out of date", async ({ page, context }) => {
  await openClass(page);
  await addFiles(page, THREE);
  const other = await context.newPage();
  await openRoom(other, "Run a class");
  // The league's own command waits until the other tab has made its change.
  await page.evaluate(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...parts) {
      const send = () => postMessage.apply(this, parts);
      if (parts[0].startsWith?.("league")) addEventListener("storage", send, { once: true }, (window.isHeld = true));
      else send();
    };
  }`);
  await tap(page, "Run");
  await page.waitForFunction(() => "isHeld" in window, undefined, { timeout: 240_000 });
  await other.getByText("3 entries", { exact: true }).tap();
  await tap(other, "Remove Cy");
  await expect(places(page)).toHaveCount(4);
  await expect(outOfDate(page)).toBeVisible();
});

test("a bad call is refused at its field, and the last results stay", async ({ page }) => {
  await openClass(page);
  await expect(callField(page)).toHaveAttribute("autocorrect", "off");
  await addFiles(page, { "Ann.py": HOLD_20 });
  await runClass(page);
  const csv = await downloaded(page, "CSV");
  for (const [call, flaw] of [
    ["choice(total mine, theirs", /not Python/],
    ["choice(totl, mine, theirs)", /totl/],
  ] as const) {
    await callField(page).fill(call);
    await tap(page, "Run");
    await expect(page.getByText("Nothing was run")).toBeVisible({ timeout: 120_000 });
    await expect(callField(page)).toHaveAccessibleDescription(flaw);
    await expect(places(page)).toHaveText([/^1 Ann/, /Perfect play/]);
  }
  await callField(page).fill("choice(total, mine, theirs)");
  expect(await downloaded(page, "CSV")).toEqual(csv);
});

test("the terminal's command is on the teacher's screen alone, for what a terminal could judge", async ({ page }) => {
  await openClass(page);
  await addFiles(page, {
    "Coin.py": `import random\n${choice("return random.random() < 0.8")}`,
    "Typo.py": `import maths\n${HOLD_20}`,
  });
  await tap(page, "Run");
  await expect(page.getByText("Nobody has a figure. Check the call")).toBeVisible({ timeout: 240_000 });
  await expect(page.locator(".lab-unjudged code")).toHaveText([/^kyboi league .*Coin\.py/]);
  await expect(page.locator(".lab-printout")).toContainText("random");
  await expect(page.locator(".lab-printout")).not.toContainText("kyboi league");
});

test("no reload, old board or click too many spoils the reveal, and the winner comes last", async ({ page }) => {
  await openClass(page);
  await addFiles(page, { ...THREE, "Di.py": holdAt(7) });
  await runClass(page);
  await addFiles(page, { "Ed.py": holdAt(2) });
  await page.getByRole("checkbox", { name: /^Cover the results/ }).check();
  await expect(places(page)).toHaveCount(0);
  await tap(page, "Run");
  await expect(places(page)).toHaveText(["? 5 to come"], { timeout: 240_000 });
  for (const key of ["Space", "Enter", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await page.reload();
  await expect(places(page)).toHaveText(["? 3 to come", /^4 Bo/, /^5 Ed/]);
  await tap(page, "Show all", "Keep it covered");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(places(page)).toHaveText(["? 1 to come", /^2 Cy/, /^3 Di/, /^4 Bo/, /^5 Ed/]);
  await expect(page.locator(".lab-league")).not.toContainText("Ann");
  await button(page, "Reveal the next").click({ clickCount: 3 });
  await page.keyboard.press("Enter");
  await expect(places(page)).toHaveText([/^1 Ann/, /^2/, /^3/, /^4/, /^5/]);
  await tap(page, "End the reveal");
  await expect(button(page, "CSV")).toBeVisible();
});

test("Stop ends a class's run, and the answers that are in are used by the next", async ({ page }) => {
  await openClass(page);
  const runs = await countRuns(page);
  await addFiles(page, { ...THREE, "Di.py": choice("while True: pass") });
  await tap(page, "Run");
  await expect(page.getByText("Asked 3 of 4")).toBeVisible({ timeout: 240_000 });
  await expect.poll(runs).toBe(4);
  await tap(page, "Stop");
  await page.getByText("4 entries", { exact: true }).tap();
  await tap(page, "Remove Di");
  await runClass(page);
  await expect(places(page)).toHaveCount(4);
  expect(await runs()).toBe(4);
});

test("released classes open whole, and run again to the same figures", async ({ page }) => {
  const stored = releasedValues("lab-storage-1-classes.json");
  const { results } = JSON.parse(Object.values(stored).find((text) => text.includes('"7B"')) ?? "");
  await page.goto(ON_DISK);
  await page.evaluate((values) => Object.assign(localStorage, values), stored);
  await tap(page, "The Pig lab", /^Run a class/, "All classes", /^7A/);
  await expect(outOfDate(page)).toBeVisible();
  await tap(page, "All classes", /^7B/);
  await holdClock(page);
  const pupils = [/latin .*42\.82%/, /Five rolls .*42\.24%/, /Bo Li .*32\.60%/, /Bo Li \(2\) .*16\.33%/];
  await expect(places(page)).toHaveText([/^1 Perfect play/, ...pupils]);
  expect((await downloaded(page, "CSV")).text).toBe(`\ufeff${results.csv}`);
  await tap(page, /^2 latin/);
  expect(await sheet(page).locator("pre").textContent()).toBe(results.rows[1].sheet);
  await tap(page, "Name and code");
  await expect(page.locator(".lab-lines")).toContainText("len('é')");
  await page.keyboard.press("Escape");
  await tap(page, "Close");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);

  await runClass(page);
  await expect(places(page)).toHaveText([...pupils, /^ Perfect play/]);
  await expect(page.locator(".lab-unjudged")).toContainText(/wide.*UTF-8/);
  await addFiles(page, { "Bo_Li.py": "def stop(theirs, total):\n    return True\n" }, "Replace");
  await expect(news(page)).toContainText("Replaced: Bo Li.");
  await expect(notices(page)).toHaveCount(0);
});
