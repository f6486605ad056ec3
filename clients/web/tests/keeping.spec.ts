import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { ROOT, WEB } from "../tools/paths";
import {
  button,
  download,
  expect,
  notices,
  ON_DISK,
  openGame,
  PENTE,
  PIG,
  ready,
  resign,
  scores,
  stake,
  tap,
  test,
  upload,
} from "./support";

const released = (name: string) => readFileSync(join(WEB, "tests/released", name), "utf8").trim();
const linkTo = (record: string) => `#game1=${deflateSync(record).toString("base64url")}`;
const actions = (record: string) => record.split("\n").filter((line) => /^(roll|hold|move|pass|resign)/.test(line));

async function openWith(page: Page, storage: Record<string, string>) {
  await page.goto(ON_DISK);
  await expect(page.locator(".games")).toBeVisible();
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  await page.reload();
}

test("a reload or a closed tab loses no action, even one that the engine has not answered", async ({
  page,
  context,
}) => {
  await openGame(page, PIG);
  await tap(page, "Roll");
  await page.reload();
  await ready(page);
  await expect(stake(page)).toHaveText("2");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await tap(page, "Roll");
  const next = await context.newPage();
  await page.close();
  await next.goto(ON_DISK);
  await tap(next, /^Go on with Pig/);
  await expect(stake(next)).toHaveText("8");
});

test("two tabs that go on with one game each keep their own", async ({ page, context }) => {
  await openGame(page, PIG);
  await tap(page, "Roll");
  await ready(page);
  const other = await context.newPage();
  await other.goto(ON_DISK);
  await tap(other, /^Go on with Pig/, "Hold");
  await ready(other);
  await page.bringToFront();
  await tap(page, "Roll");
  await ready(page);
  for (const tab of [page, other]) await tab.reload();
  await expect(stake(page)).toHaveText("8");
  await expect(scores(other)).toHaveText(["2", "0"]);
});

for (const [trouble, script] of Object.entries({
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
})) {
  test(`with storage ${trouble}, it plays on and says so once`, async ({ page }) => {
    await page.addInitScript(script);
    await openGame(page, PIG);
    await tap(page, "Roll");
    await expect(notices(page)).toContainText("blocked or full");
    await tap(page, "Dismiss", "Roll");
    await ready(page);
    await tap(page, "Home", /^Go on with Pig/);
    await expect(stake(page)).toHaveText("8");
    await expect(notices(page)).toHaveCount(0);
  });
}

test("damaged values are set aside and spoken of once, and the rest still opens", async ({ page }) => {
  const damaged = { "kyboi.settings": '{"version":1,"pace":7}', "kyboi.game.x": "{cut of" };
  await openWith(page, { ...JSON.parse(released("storage-1.json")), ...damaged });
  await expect(button(page, /^Go on with Pente/)).toBeVisible();
  await expect(notices(page)).toHaveText([/damaged/]);
  await page.reload();
  await expect(button(page, /^Go on with Pente/)).toBeVisible();
  await expect(notices(page)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("kyboi.damaged.game.x"))).toBe("{cut of");
});

test("what a later version stored is left alone", async ({ page }) => {
  await openWith(page, { "kyboi.settings": '{"version":2}' });
  await expect(notices(page)).toContainText("later version");
  await tap(page, "Dismiss", /^Pig/, /^Hard/);
  await ready(page);
  expect(await page.evaluate(() => localStorage.getItem("kyboi.settings"))).toBe('{"version":2}');
});

test("version 1 of the storage opens whole", async ({ page }) => {
  await openWith(page, JSON.parse(released("storage-1.json")));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await tap(page, /^Pig/);
  await expect(page.getByText("Target: 50")).toBeVisible();
  await tap(page, "Close", /^Go on with Pente/);
  await expect(scores(page)).toHaveText(["0/5", "1/5"]);
  await ready(page);
  await resign(page);
  await expect(page.locator(".tally")).toContainText("Ann 3, Bob 1");
  await tap(page, "Home", "Practice and past games");
  await expect(page.locator(".past li")).toHaveCount(2);
  await tap(page, "Practise Pig");
  await expect(scores(page)).toHaveText(["13", "57"]);
  await expect(notices(page)).toHaveCount(0);
});

test("version 1 of a link opens, and replaces no game in play", async ({ page, hosted }) => {
  await openGame(page, PIG, hosted);
  await tap(page, "Roll");
  await ready(page);
  await page.goto(hosted + released("link-1.txt"));
  await expect(page.locator(".name")).toHaveText(["Ann", "Bob"]);
  await expect(scores(page)).toHaveText(["0/5", "1/5"]);
  await tap(page, "Home", /^Go on with Pig/);
  await expect(stake(page)).toHaveText("2");
});

test("a hosted page makes links to a game and a position, and one on disk offers the file", async ({
  page,
  hosted,
}) => {
  await openGame(page, `${PIG}; roll; roll`, hosted);
  const links = [];
  for (const name of ["Link to this game", "Link to this position"]) {
    await tap(page, "Menu", name);
    links.push(await page.getByRole("textbox").inputValue());
    await tap(page, "Close");
  }
  for (const [at, link] of links.entries()) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(stake(page)).toHaveText("8");
    expect(actions(await download(page))).toEqual(at ? [] : ["roll 2", "roll 6"]);
  }
  await openGame(page, PENTE);
  await tap(page, "Menu");
  await expect(button(page, "Download this game")).toBeVisible();
  await expect(button(page, /^Link/)).toHaveCount(0);
});

test("the terminal's records open and download with the same play, however they were saved", async ({ page }) => {
  const folder = join(ROOT, "fixtures/records");
  const records = readdirSync(folder).filter((name) => name.endsWith(".kyboi"));
  expect(records.length).toBeGreaterThan(5);
  await page.goto(ON_DISK);
  for (const [at, name] of records.entries()) {
    const record = readFileSync(join(folder, name), "utf8");
    const fromWindows = `\ufeffMy game\n\n${record}`.replaceAll("\n", "\r\n");
    await upload(page, [record, fromWindows, Buffer.from(fromWindows, "utf16le")][at % 3] ?? "");
    expect(actions(await download(page))).toEqual(actions(record));
    await tap(page, "Home");
  }
});

test("a bad or huge file or link gets a clear message, in which text stays text", async ({ page }) => {
  await page.goto(ON_DISK);
  const files = [
    ["new pig\nroll\n<b>jump</b>\nhold", /<i>x.*line 3/i],
    ["# kyboi record 1\nnew pig\nroll", /cut off|end/],
    ["#".repeat(600_000), /over 500 KB/],
  ] as const;
  for (const [content, message] of files) {
    await upload(page, content, "<i>x</i>");
    await expect(notices(page)).toContainText(message);
    await tap(page, "Dismiss");
  }
  const links = [
    [linkTo(PIG).slice(0, -5), /cut off/],
    [linkTo(" ".repeat(50_000_000)), /over 2 MB/],
    ["#game2=abc", /later version/],
    ["#%", /no game/],
  ] as const;
  for (const [link, message] of links) {
    await page.goto(ON_DISK + link);
    await expect(notices(page)).toContainText(message);
    await tap(page, "Dismiss");
  }
});
