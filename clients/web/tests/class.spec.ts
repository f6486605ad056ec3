import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tools/paths";
import { addFiles, choice, countSandboxes, downloaded, HOLD_20, openRoom, places, runClass, setTarget } from "./lab";
import { button, expect, ON_DISK, tap, test } from "./support";

/** The program's tests hold the terminal to this folder's `league.csv`. */
const CLASS = join(ROOT, "fixtures/class");
const HAND_INS = join(CLASS, "hand-ins");

const holdAt = (total: number) => choice(`return total < ${total}`);
const THREE = { "Ann.py": HOLD_20, "Bo.py": holdAt(4), "Cy.py": holdAt(10) };

/** The rows of a league's CSV, less each failure's words. The page's add the position and the terminal's command. */
function figuresOf(csv: string): Record<string, string>[] {
  const cellsOf = (row: string) => row.replace(/"([^"]|"")*"/g, "quoted").split(",");
  const [heads = [], ...rows] = csv.trim().split("\n").map(cellsOf);
  const records = rows.map((cells) => Object.fromEntries(heads.map((head, at) => [head, cells[at] ?? ""])));
  return records.map((record) => ({ ...record, cause: record.cause ? "told" : "" }));
}

for (const where of ["from disk", "hosted"]) {
  test(`${where}, a folder gets the terminal's figures and verdicts`, async ({ page, hosted }) => {
    await openRoom(page, "Run a class", where === "hosted" ? hosted : ON_DISK);
    await page.locator("input[webkitdirectory]").setInputFiles(HAND_INS);
    await expect(page.locator(".lab-news")).toContainText(`Added ${readdirSync(HAND_INS).length - 2} files`);
    await expect(page.locator(".lab-news")).toContainText("README.md");
    await expect(page.locator(".lab-news")).toContainText("desktop.ini");
    await runClass(page);
    await expect(places(page).filter({ hasText: "46.01%" })).toHaveCount(3);

    const terminal = figuresOf(readFileSync(join(CLASS, "league.csv"), "utf8"));
    const needsEnum = terminal.find(({ bot }) => bot === "enumerated");
    if (needsEnum) needsEnum.reason = "unjudged";
    expect(figuresOf((await downloaded(page, "CSV")).text)).toEqual(terminal);
    await page.getByText("No figure: 5").tap();
    const causes = [/input\(\)/, /module enum/, /returns None/, /returns None/, /returned \(True, /];
    for (const cause of causes) await expect(page.locator(".lab-unjudged")).toContainText(cause);
  });
}

test("a late entry asks nobody else again, and a reload keeps files and results", async ({ page }) => {
  const sandboxes = countSandboxes(page);
  await openRoom(page, "Run a class");
  await setTarget(page, 30);
  await addFiles(page, THREE);
  expect(sandboxes()).toBe(0);
  await runClass(page);
  await addFiles(page, { "Ann.py": holdAt(2), "Bo.py": THREE["Bo.py"] });
  await expect(page.getByText("The class has changed")).toBeVisible();
  await runClass(page);
  const ranking = [/Perfect play/, /Ann \d/, /Cy/, /Bo/, /Ann \(2\)/];
  await expect(places(page)).toHaveText(ranking);
  expect(sandboxes()).toBe(4);

  const csv = await downloaded(page, "CSV");
  await page.reload();
  await expect(places(page)).toHaveText(ranking);
  expect(await downloaded(page, "CSV")).toEqual(csv);
  expect(sandboxes()).toBe(4);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(30_000);
  await page.getByText("4 files").tap();
  await tap(page, "Remove Cy.py");
  await runClass(page);
  await expect(places(page)).toHaveCount(4);
});

test("the board is revealed from the bottom, each row opens its sheet, and sheets print one to a page", async ({
  page,
}) => {
  await openRoom(page, "Run a class");
  await addFiles(page, { ...THREE, "Di.py": choice("return totl < 20") });
  await page.getByRole("checkbox", { name: /^Cover the results/ }).check();
  await tap(page, "Run");
  await expect(places(page)).toHaveText(["? 4 to come"], { timeout: 240_000 });
  await tap(page, "Show all");
  await button(page, "Reveal from the bottom").press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(places(page)).toHaveText(["? 2 to come", /^3 Cy/, /^4 Bo/]);
  await tap(page, "Show all", /Ann/);
  await expect(page.locator(".lab-sheet")).toContainText("46.0");
  await expect(page.locator(".lab-sheet")).not.toContainText(/\b(Bo|Cy|Di)\b/);
  const pages = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  expect(await pages()).toBe(1);
  await tap(page, "Close");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await pages()).toBe(4);
  await page.getByText("No figure: 1").tap();
  await tap(page, /^Di/);
  await expect(page.locator(".lab-sheet")).toContainText("return totl < 20");
});

test("links, dropped files and files as editors save them go by the teacher's call", async ({ page }) => {
  const links = readFileSync(join(import.meta.dirname, "released/strategy-links-1.txt"), "utf8");
  const stop = "# café\ndef stop(theirs, total):\n    return total >= 20\n";
  await openRoom(page, "Run a class");
  await setTarget(page, 30);
  await page.getByRole("textbox", { name: "The call" }).fill("not stop(theirs, total)");
  await addFiles(page, {
    "windows.PY": `\ufeff${stop.replaceAll("\n", "\r\n")}`,
    "latin.py": Buffer.from(`# coding: latin-1\n${stop}`, "latin1"),
    "wide.py": Buffer.from(`\ufeff${stop}`, "utf16le"),
    "work.ipynb": "{}",
  });
  await expect(page.locator(".lab-news")).toContainText("work.ipynb (a notebook");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "dropped"));
    return dropped;
  }, stop);
  await page.locator(".lab-drop").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("4 files")).toBeVisible();
  await tap(page, "Links");
  await page.locator("dialog textarea").fill(`Here is mine: ${links.replace("\n", ". And ")} #strategy1=cut`);
  await tap(page, "Add them");
  await expect(page.locator(".lab-news")).toContainText(/Added 2 files.*link 3 \(it is damaged/);
  await runClass(page);
  await expect(places(page).filter({ hasText: /42\.13%$/ })).toHaveText([/Grüße/, /dropped/, /latin/, /windows/]);
  await expect(places(page).filter({ hasText: "Five rolls" })).toHaveCount(1);
  await expect(page.locator(".lab-unjudged")).toContainText("save it as UTF-8");
});

test("too many files, or too large, are refused at once", async ({ page }) => {
  const many = (count: number, source: string) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.py`, source]));
  await openRoom(page, "Run a class");
  await addFiles(page, many(101, HOLD_20));
  await expect(page.locator(".lab-news")).toContainText(
    "Nothing was added. That makes 101 files, and this page takes 100",
  );
  await addFiles(page, many(11, "#".repeat(49_000)));
  await expect(page.locator(".lab-news")).toContainText("over 500 KB in all");
  await addFiles(page, many(1, "#".repeat(50_001)));
  await expect(page.locator(".lab-news")).toContainText("0.py (over 50 KB");
  await tap(page, "Run");
  await expect(page.getByText("Add the pupils’ files or links first")).toBeVisible();
});

test("Stop ends a class's run, and the answers that are in are used by the next", async ({ page }) => {
  const sandboxes = countSandboxes(page);
  await openRoom(page, "Run a class");
  await setTarget(page, 30);
  await page.evaluate("setInterval = () => 0");
  await addFiles(page, { ...THREE, "Di.py": choice("while True: pass") });
  await tap(page, "Run");
  await expect(page.getByText("Asked 3 of 4")).toBeVisible({ timeout: 120_000 });
  await tap(page, "Stop");
  await expect.poll(() => page.workers().filter((worker) => worker.url().startsWith("data:"))).toEqual([]);
  await page.getByText("4 files", { exact: true }).tap();
  await tap(page, "Remove Di.py");
  await runClass(page);
  await expect(places(page)).toHaveCount(4);
  expect(sandboxes()).toBe(4);
});
