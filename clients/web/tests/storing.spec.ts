// Full storage, games that split, rounds that are kept, and the export of everything.

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { exported, exportOf, fillStorage, PAST, released, releasedValues, staysWhenAsked } from "./stored";
import { button, expect, notices, ON_DISK, openGame, PIG, ready, scores, stake, tap, test, upload } from "./support";

const linkTo = (script: string) => `#game1=${deflateSync(script.replaceAll("; ", "\n")).toString("base64url")}`;
const storedGames = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("kyboi.game.")).length);

async function play(page: Page, ...names: string[]) {
  for (const name of names) {
    await tap(page, name);
    await ready(page);
  }
}

test("a write that failed on full storage is made when there is room", async ({ page }) => {
  await openGame(page, PIG);
  await fillStorage(page);
  await play(page, "Roll");
  expect(await storedGames(page)).toBe(0);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect.poll(() => storedGames(page)).toBe(1);
  await page.reload();
  await expect(stake(page)).toHaveText("2");
});

test("a game that splits says so, and its versions can be told apart", async ({ page, context }) => {
  await openGame(page, PIG);
  await play(page, "Roll");
  const other = await context.newPage();
  await other.goto(ON_DISK);
  await tap(other, /^Go on with Pig/);
  await play(other, "Hold");
  await page.bringToFront();
  await tap(page, "Roll");
  await expect(notices(page)).toContainText("Both are kept");
  await other.bringToFront();
  await tap(other, "Home");
  await expect(other.locator(".resume")).toHaveText([/You 0.*version 2/, /You 2.*version 1/]);
  await tap(other, PAST);
  await expect(other.locator(".past li")).toHaveText([/version 2/, /version 1/]);
});

test("a link says that your own game is waiting only if it is", async ({ page }) => {
  await page.goto(ON_DISK + linkTo(PIG));
  await play(page, "Roll");
  await page.goto(ON_DISK + linkTo(`${PIG} score=7,7`));
  await expect(scores(page)).toHaveText(["7", "7"]);
  await ready(page);
  expect(await notices(page).count()).toBe(0);
  await tap(page, "Home", /^Pig/, /^Easy/);
  await play(page, "Roll");
  await page.goto(ON_DISK + linkTo(PIG));
  await expect(notices(page)).toContainText("Your own game is waiting");
});

test("a round of practice outlasts a reload, Play on and the way home", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, PAST, "Practise Pig", "Skip");
  await expect(page.locator("h1")).toContainText("2 of 10");
  const second = await scores(page).allInnerTexts();
  await page.reload();
  await expect(page.locator("h1")).toContainText("2 of 10");
  await expect(scores(page)).toHaveText(second);
  await tap(page, "Answer", "Play on");
  await expect(button(page, "Menu")).toBeVisible();
  await page.goBack();
  await expect(page.locator("h1")).toContainText("3 of 10");
  await tap(page, "Back", "Home", PAST, /^Go on with the round/);
  await expect(page.locator("h1")).toContainText("3 of 10");
  await tap(page, "Back", "New round");
  await expect(page.locator("h1")).toContainText("1 of 10");
});

test("a mistake that is solved in Try again is not set in practice", async ({ page }) => {
  await openGame(page, `${PIG} score=13,57; roll`);
  await play(page, "Hold");
  await tap(page, "Home", PAST, "Practise Pig");
  await expect(scores(page)).toHaveText(["13", "57"]);
  await tap(page, "Back", /^Pig: /, "Menu", "Review so far", "Try again");
  await play(page, "Roll");
  const other = await page.context().newPage();
  await other.goto(ON_DISK);
  await tap(other, PAST, "Practise Pig");
  await expect(other.locator(".latest")).toContainText("No mistakes of yours are waiting");
  // The second try, too, outlasts a reload.
  await page.bringToFront();
  await page.reload();
  await expect(page.getByText("1 of 1 solved")).toBeVisible();
});

test("an export holds everything, and an import adds it once and loses nothing", async ({ page }) => {
  const stored = { ...JSON.parse(released("storage-1.json")), "kyboi.lab.other.1": '{"version":1}' };
  const storage = () => page.evaluate(() => ({ ...localStorage }));
  await page.goto(ON_DISK);
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await tap(page, PAST);
  const file = await exported(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText("None yet.")).toBeVisible();
  await upload(page, file, "all.json");
  await expect(page.locator(".past li")).toHaveCount(2);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await storage()).toEqual(stored);

  // One game goes on here. The export's older copy of it is then no news.
  await page.reload();
  await tap(page, /^Pente Grammai: /);
  await expect(scores(page)).toHaveText(["0/5", "1/5"]);
  await tap(page, "Home");
  const later = await storage();
  await upload(page, `\ufeff${file.replaceAll("\n", "\r\n")}`, "all.json");
  await expect(page.getByText("was here already")).toBeVisible();
  expect(await storage()).toEqual(later);

  await upload(page, file.replace("roll 3", "roll 4").replace("move:E", "move:D"), "all.json");
  await expect(page.locator(".resume")).toHaveText([/version 1/, /version 2/]);
});

test("a file that is no whole export is refused, and adds nothing", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, PAST);
  await expect(button(page, "Import")).toBeVisible();
  const files = [
    [PIG, /not made by/],
    [released("export-1.json").slice(0, -40), /cut off/],
    ['{"kyboi":"export","version":2}', /later version/],
    ['{"kyboi":"export","version":1,"values":{"results":"{}","x":7}}', /damaged/],
  ] as const;
  for (const [at, [content, message]] of files.entries()) {
    await upload(page, content, `file${at}`);
    await expect(notices(page).filter({ hasText: `file${at}` })).toContainText(message);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("version 1 of an export opens whole, with its round and its split game", async ({ page }) => {
  await page.goto(ON_DISK);
  await upload(page, released("export-1.json"), "all.json");
  await expect(page.locator(".resume")).toHaveText([/version 2/, /version 1/]);
  await tap(page, PAST, "Go on with the round: 1 of 2 done");
  await expect(scores(page)).toHaveText(["13", "57"]);
  await tap(page, "Roll", "Next");
  await expect(page.getByText("1 of 2 solved")).toBeVisible();
});

test("an import that does not fit names what was not kept, and the page asks before it is left", async ({ page }) => {
  await page.goto(ON_DISK);
  await fillStorage(page);
  await upload(page, exportOf({ ...releasedValues("storage-1.json"), ...releasedValues("lab-storage-1.json") }));
  await expect(notices(page).filter({ hasText: "no room" })).toBeVisible();
  await expect(notices(page).filter({ hasText: "Not kept" })).toContainText(/a game of Pig.*the class “Class 1”/);
  await expect(page.getByText("has been added")).toBeHidden();
  await tap(page, PAST);
  expect(await exported(page)).toContain("lab.class.");
  await staysWhenAsked(page);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(notices(page).filter({ hasText: "Not kept" })).toBeHidden();
  page.on("dialog", () => expect("asked again").toBe("not asked"));
  await page.reload();
  await expect(page.locator(".past li")).toHaveCount(2);
});

test("a damaged value in an import replaces nothing, and the rest is added", async ({ page }) => {
  const { "kyboi.settings": settings = "", ...others } = releasedValues("storage-1.json");
  await page.goto(ON_DISK);
  await upload(page, exportOf({ "kyboi.settings": settings }));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await upload(page, exportOf({ ...others, "kyboi.settings": '{"version":1,"pace":7}' }));
  await expect(button(page, /^Go on with Pente/)).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("kyboi.settings"))).toBe(settings);
  await expect(page.getByText("cannot read 1 of the things")).toBeVisible();
});
