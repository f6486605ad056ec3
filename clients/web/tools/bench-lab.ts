// The lab's rows of the benchmark: at a Chromebook's size, and with the processor at its own speed.

import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { PAGE } from "./paths";

export type Timing = [milliseconds: number, name: string];

const CLASS_SIZE = 40;

/** Notes the time from each change or press to the frame that has its figure, and from each tap to its next frame. */
const PROBE = `
  window.figures = { taps: [] };
  const nextFrame = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  let since;
  const shown = () => document.querySelector(".lab-headline b:not(.stale), .lab-board");
  const start = ({ timeStamp }) => { since = timeStamp; figures.wait = undefined; };
  addEventListener("input", (event) => event.target.type === "range" && start(event), true);
  addEventListener("change", ({ target, timeStamp }) => {
    if (target.labels?.[0]?.textContent === "Python") figures.pythonChosenAt = timeStamp;
  }, true);
  addEventListener("click", (event) => {
    if (event.target.textContent === "Run") start(event);
    else nextFrame((now) => figures.taps.push([now - event.timeStamp, event.target.textContent.slice(0, 5)]));
  }, true);
  new MutationObserver(() => {
    if (since === undefined || !shown() ) return;
    const began = since;
    since = undefined;
    nextFrame((now) => { figures.wait = now - began; figures.shownAt = now; });
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });`;

/** The kinds of function that a class hands in, in turn, each with numbers of its own. */
function pupil(number: number): string {
  const limit = 15 + (number >> 2);
  const bodies = [
    `return total < ${limit}`,
    `return total < ${limit} + (theirs - mine) / 8`,
    `if max(mine, theirs) >= ${55 + limit}:\n        return True\n    return total < ${limit}`,
    `if theirs - mine > 30:\n        return "roll" if total < ${2 * limit} else "hold"\n    return "roll" if total < ${limit} else "hold"`,
  ];
  return `def choice(total, mine, theirs):\n    ${bodies[number % bodies.length]}\n`;
}

async function press(page: Page, name: string | RegExp): Promise<void> {
  // Sooner after the last, a tap on a new button would be dropped as an accident.
  await page.waitForTimeout(600);
  await page.getByRole("button", { name, exact: true }).click();
}

async function openRoom(browser: Browser, room: RegExp, rules: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, bypassCSP: true });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(PROBE);
  await page.goto(pathToFileURL(PAGE).href);
  await press(page, "The Pig lab");
  await press(page, room);
  await page.waitForTimeout(600);
  await page.locator(".lab-rules summary").click();
  await page.getByRole("radio", { name: rules, exact: true }).check();
  return page;
}

async function waited(page: Page, name: string): Promise<Timing> {
  await page.waitForFunction("figures.wait");
  return [await page.evaluate<number>("figures.wait"), name];
}

function finished(page: Page): Promise<void> {
  return page.locator(".lab-details:not(.stale) .lab-maps").waitFor();
}

async function strategyRows(browser: Browser, rules: string): Promise<[string, Timing[]][]> {
  const page = await openRoom(browser, /^Make a strategy/, rules);
  const slide = async (name: RegExp, values: number[], label: string) => {
    const timings: Timing[] = [];
    for (const value of values) {
      await page.locator(".lab-headline b:not(.stale)").waitFor();
      // By then the slower figures for the last change are being worked out.
      await page.waitForTimeout(600);
      await page.getByRole("slider", { name }).fill(`${value}`);
      timings.push(await waited(page, `${label} ${value}`));
    }
    return timings;
  };
  const controls = await slide(/^Hold at/, [15, 20, 25], "points");
  await page.getByRole("radio", { name: "Rolls this turn" }).check();
  controls.push(...(await slide(/^Hold after/, [3, 4, 5], "rolls")));
  await page.getByRole("checkbox", { name: /behind/ }).check();
  await page.getByRole("checkbox", { name: /near the end/ }).check();
  controls.push(...(await slide(/within/, [20, 30], "rolls, all on, within")));
  controls.push(...(await slide(/^Hold after/, [12], "all on, rolls")));
  controls.push(...(await slide(/for every/, [1], "12 rolls, one more for every")));
  controls.push(...(await slide(/within/, [1], "the same, within")));
  await page.getByRole("radio", { name: "Points this turn" }).check();
  controls.push(...(await slide(/within/, [20, 30], "points, all on, within")));

  const functions: Timing[] = [];
  await finished(page);
  await page.getByRole("radio", { name: "Python" }).check();
  await page.locator(".lab-python-status").waitFor({ state: "detached" });
  for (const number of [20, 21, 22, 23]) {
    await page.getByRole("textbox", { name: "Your Python" }).fill(pupil(number));
    await press(page, "Run");
    functions.push(await waited(page, `kind ${1 + (number % 4)}`));
    await finished(page);
  }
  await page.close();
  return [
    ["controls", controls],
    ["a later Run", functions],
  ];
}

/** From the choice of Python, in a new page, with Run pressed as soon as it is there. */
async function firstRun(browser: Browser, rules: string, name: string): Promise<Timing> {
  const page = await openRoom(browser, /^Make a strategy/, rules);
  await finished(page);
  await page.getByRole("radio", { name: "Python" }).check();
  await page.getByRole("textbox", { name: "Your Python" }).fill(pupil(21));
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await waited(page, name);
  const wait = await page.evaluate<number>("figures.shownAt - figures.pythonChosenAt");
  await page.close();
  return [wait, name];
}

async function classRows(browser: Browser, rules: string): Promise<[string, Timing[]][]> {
  const page = await openRoom(browser, /^Run a class/, rules);
  const file = (_: unknown, at: number) => ({ name: `${at}.py`, mimeType: "", buffer: Buffer.from(pupil(at)) });
  await page.locator("input[multiple]").setInputFiles(Array.from({ length: CLASS_SIZE }, file));
  await page.getByText(`Added ${CLASS_SIZE} entries`).waitFor();
  await press(page, "Run");
  await page.evaluate("figures.taps = []");
  while (!(await page.evaluate("figures.wait"))) {
    await page.waitForTimeout(1000);
    await page.locator(".lab-rules summary").click();
  }
  const ranked = (await page.locator(".lab-board button").count()).toString();
  const league: Timing = [await page.evaluate<number>("figures.wait"), `${ranked} ranked`];
  const taps = await page.evaluate<Timing[]>("figures.taps");
  await page.close();
  return [
    [`league of ${CLASS_SIZE}`, [league]],
    ["taps meanwhile", taps],
  ];
}

/** `rules` is the label of a choice in the lab's rules. */
export async function labRows(browser: Browser, rules: string): Promise<[string, Timing[]][]> {
  const firsts: Timing[] = [];
  for (const load of [1, 2, 3]) firsts.push(await firstRun(browser, rules, `load ${load}`));
  return [["a first Run", firsts], ...(await strategyRows(browser, rules)), ...(await classRows(browser, rules))];
}
