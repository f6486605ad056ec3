import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { look } from "./look";
import { button, expect, ON_DISK, tap, test } from "./support";

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const headings = (page: Page) => page.locator(".dot-plot").getByRole("status");

async function enter(page: Page, address = ON_DISK) {
  await page.goto(address);
  await tap(page, "The Pig lab", /^Try a stop rule/);
}

async function run(page: Page, press: string, total: string) {
  await tap(page, `Run ${press}`);
  await expect(headings(page).last()).toContainText(`Average of ${total}`);
}

async function downloadRows(page: Page) {
  const arrival = page.waitForEvent("download");
  await tap(page, "Download as CSV");
  const csv = readFileSync(await (await arrival).path(), "utf8");
  return csv
    .trimEnd()
    .split("\n")
    .map((row) => row.split(","));
}

/** The dots that are drawn in each column of the first plot, by the size of their blocks on the screen. */
function dotsDrawn(page: Page) {
  return page.locator(".dot-plot.rule-0 .place").evaluateAll((places) =>
    places.map((place) =>
      [...place.querySelectorAll(".dots:not(.newest)")].reduce((sum, block) => {
        const [across = 0, up = 0] = getComputedStyle(block).backgroundSize.split(" ").map(Number.parseFloat);
        const { width, height } = block.getBoundingClientRect();
        return sum + Math.round(width / across) * Math.round(height / up);
      }, 0),
    ),
  );
}

test("one trial shows dice that follow the rule and add up to its score", async ({ page }) => {
  await enter(page);
  await page.getByRole("radio", { name: "Stop after N rolls" }).check();
  await field(page, "Rounds").fill("20");
  await run(page, "1 trial", "1 trial");

  const rounds = await page.getByRole("img", { name: /^Round \d/ }).all();
  expect(rounds).toHaveLength(20);
  let score = 0;
  for (const round of rounds) {
    const faces = (await round.getAttribute("aria-label"))?.split(": ")[1]?.split(", ").map(Number) ?? [];
    const isBust = faces.at(-1) === 1;
    const points = isBust ? 0 : faces.reduce((sum, face) => sum + face);
    expect(isBust ? faces.length <= 3 : faces.length === 3).toBe(true);
    await expect(round.locator("svg")).toHaveCount(faces.length);
    await expect(round.locator("..")).toHaveText(isBust ? "Bust" : `+${points}`);
    score += points;
  }
  await expect(page.locator(".sum")).toHaveText(`Score ${score}`);
  await expect(headings(page)).toContainText(`${score}.00`);
});

test("trials pile up, and the dots, the average and the CSV are of the same ones", async ({ page, hosted }) => {
  await enter(page, hosted);
  await field(page, "Rounds").fill("1");
  await run(page, "20 trials", "20 trials");
  const early = await downloadRows(page);
  await run(page, "1,000 trials", "1,020 trials");

  const [header, ...rows] = await downloadRows(page);
  expect(header?.slice(0, 4)).toEqual(["rule", "trial", "score", "after round 1"]);
  expect(rows.slice(0, 20)).toEqual(early.slice(1));
  expect(rows.map((row) => Number(row[1]))).toEqual(Array.from({ length: 1020 }, (_, index) => index + 1));
  const scores = rows.map((row) => Number(row[2]));
  const average = Number(await headings(page).locator("b").innerText());
  expect(Math.abs(average - scores.reduce((sum, score) => sum + score) / 1020)).toBeLessThan(0.0051);
  const counts = Array.from({ length: 21 }, (_, score) => scores.filter((each) => each === score).length);
  expect(await dotsDrawn(page)).toEqual(counts);
});

test("the exact figures come only when they are asked for", async ({ page }) => {
  await enter(page);
  await field(page, "Points").fill("20");
  await run(page, "20 trials", "20 trials");
  await page.getByText("The scores as a table").tap();
  await expect(page.locator("main")).not.toContainText(/Exact (mean|chance)|Best is/);
  await expect(page.locator(".expected, .marker.mean")).toHaveCount(0);

  await tap(page, "Show the exact chances");
  await expect(headings(page)).toContainText("Exact mean 40.71");
  await field(page, "Rounds").fill("1");
  await expect(headings(page)).toHaveText(/points\s*Exact mean 8.14$/);
  await expect(page.locator(".expected")).toHaveCount(7);
  const chances = ["62.5%", "10.0%", "9.5%", "7.4%", "5.4%", "3.5%", "1.7%"];
  await expect(page.locator("td:last-child")).toHaveText(chances);
});

test("two rules are compared, and the best N of each is found, under any rules", async ({ page }) => {
  await enter(page);
  await field(page, "Rounds").fill("1");
  await tap(page, "Compare two rules", "Find the best N");
  const best = page.locator(".means").getByRole("status");
  await expect(best).toHaveText([/N = 20 or 21 with a mean of 8.14/, /N = 5 or 6 with a mean of 8.04/]);
  // More would run together on a phone.
  await expect(page.locator(".means .ticks").last().locator("span")).toHaveText(["2", "4", "6", "8", "10", "12", "14"]);
  await run(page, "20 trials", "20 trials");
  const names = (await downloadRows(page)).slice(1).map(([name]) => name);
  expect(names).toEqual([...Array(20).fill("Stop at 15 points"), ...Array(20).fill("Stop after 3 rolls")]);

  await page.getByText(/^Rules:/).tap();
  await page.getByRole("radio", { name: /^Big/ }).check();
  await expect(best).toHaveText([/N = 27 with a mean of 11.87/, /N = 3 with a mean of 11.52/]);
  await expect(page.locator("main")).not.toContainText("Average");
  await run(page, "1 trial", "1 trial");
  await expect(page.locator(".one-throw").first().locator("svg")).toHaveCount(2);
});

test("a wiped score is told apart from a bust", async ({ page }) => {
  // A fixed seed, so that the trial is known to have a wipe.
  await page.addInitScript("crypto.getRandomValues = (array) => array");
  await enter(page);
  await field(page, "Points").fill("100");
  await field(page, "Rounds").fill("20");
  await page.getByText(/^Rules:/).tap();
  await page.getByRole("radio", { name: /^Two.dice$/ }).check();
  await run(page, "1 trial", "1 trial");
  const wipe = page.getByRole("img", { name: /1 and 1$/ }).first();
  await expect(wipe.locator("..")).toHaveText("All lost");
});

test("quick presses lose no trial, and the trials end at their limit", async ({ page }) => {
  await enter(page);
  await button(page, "Run 1,000 trials").evaluate((it: HTMLElement) => {
    for (let presses = 0; presses < 12; presses++) it.click();
  });
  await expect(headings(page)).toContainText("Average of 10,000 trials");
  await expect(button(page, "Run 1 trial")).toBeDisabled();
  await tap(page, "Clear");
  await run(page, "1 trial", "1 trial");
});

test("a number out of range is told at its field, and loses no trial", async ({ page }) => {
  await enter(page);
  await run(page, "20 trials", "20 trials");
  for (const wrong of ["0", "101", "2.5", "15 games=9"]) {
    await field(page, "Points").fill(wrong);
    await expect(page.getByText("from 1 to 100")).toBeVisible();
  }
  await tap(page, "Back", /^Try a stop rule/);
  await expect(headings(page)).toContainText(/Stop at 15 points\s*Average of 20 trials/);
});

test("a rule keeps its trials when another joins it, and when it is come back to", async ({ page }) => {
  await enter(page);
  await run(page, "20 trials", "20 trials");
  const alone = await downloadRows(page);
  await tap(page, "Compare two rules");
  await expect(headings(page)).toHaveText([/at 15 points\s*Average of 20 trials/, /3 rolls\s*Average of 20 trials/]);
  expect((await downloadRows(page)).slice(0, 21)).toEqual(alone);
  await tap(page, "Try one rule only");
  await field(page, "Points").fill("16");
  await expect(headings(page)).toHaveText("Stop at 16 points");
  await field(page, "Points").fill("15");
  await expect(headings(page)).toContainText("Average of 20 trials");
  expect(await downloadRows(page)).toEqual(alone);
});

test("the first digit of a number that is too large is neither kept nor run", async ({ page }) => {
  await enter(page);
  await page.getByRole("radio", { name: "Stop after N rolls" }).check();
  await run(page, "20 trials", "20 trials");
  await field(page, "Rolls").selectText();
  await page.keyboard.type("25");
  await tap(page, "Run 1 trial");
  await expect(field(page, "Rolls")).toBeFocused();
  await expect(page.getByText("It is still 3.")).toBeVisible();
  await expect(headings(page)).toHaveText(/Stop after 3 rolls\s*Average of 20 trials/);
});

test("the CSV names the game's rules, and has the rolls that gave each score", async ({ page }) => {
  await enter(page);
  await field(page, "Rounds").fill("1");
  await page.getByText(/^Rules:/).tap();
  await page.getByRole("radio", { name: /^Two.dice$/ }).check();
  await run(page, "20 trials", "20 trials");
  const [header = [], ...rows] = await downloadRows(page);
  expect(rows).toHaveLength(20);
  for (const row of rows) {
    const cell = (title: string) => row[header.indexOf(title)] ?? "";
    expect([cell("rules"), cell("bust")]).toEqual(["two-dice", "1"]);
    const rolls = cell("rolls in round 1").split(" ");
    const faces = rolls.flatMap((roll) => roll.split("+").map(Number));
    expect(faces).toHaveLength(2 * Number(cell("number of rolls")));
    expect(Number(cell("score"))).toBe(faces.includes(1) ? 0 : faces.reduce((sum, face) => sum + face));
  }
});

test("it works by keyboard alone", async ({ page }) => {
  await enter(page);
  const reach = async (target: ReturnType<Page["locator"]>) => {
    for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(20);
      await page.keyboard.press("Tab");
    }
  };
  await reach(page.getByRole("radio", { name: "Stop at N points" }));
  for (const key of ["ArrowRight", "Tab", "5"]) await page.keyboard.press(key);
  for (const name of ["Run 20 trials", "Show the exact chances", "Find the best N"]) {
    await reach(button(page, name));
    await page.keyboard.press("Enter");
    await expect(button(page, name)).toBeFocused();
  }
  await expect(headings(page)).toHaveText(/Stop after 5 rolls.*Average of 20 trials.*Exact mean 40.19/);
  await expect(page.locator(".means")).toContainText("N = 5 or 6");
});

test("it is accessible, and fits a phone, a Chromebook and a projector", async ({ page }) => {
  await enter(page);
  await look(page, "stop-rule-empty", ".piles");
  await tap(page, "Compare two rules", "Show the exact chances", "Find the best N");
  await run(page, "1,000 trials", "1,000 trials");
  await page.getByText("The scores as a table").tap();
  await expect(page.locator(".highest")).toHaveCount(4);
  for (const [width, height] of [
    [320, 568],
    [1366, 650],
    [1920, 1080],
  ] as const) {
    await page.setViewportSize({ width, height });
    await look(page, "stop-rule", ".expected");
  }
});
