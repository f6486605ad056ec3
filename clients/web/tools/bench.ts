// Measures the page in Chromium at a phone's size, with the processor slowed four times.

import { statSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { labRows, type Timing } from "./bench-lab";
import { chromiumPath, PAGE } from "./paths";

const LOADS = 5;
/** In milliseconds. After a shorter one, the page would not let a tap reach a button that is new. */
const PAUSE = 600;
const browser = await chromium.launch({ executablePath: chromiumPath() });

/** Notes the frame that has the first screen, how long each tap took to its next frame, and each wait for the engine. */
const PROBE = `
  window.figures = { taps: [], waits: [] };
  const nextFrame = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".games")) return;
    observer.disconnect();
    nextFrame((now) => { figures.first = now; });
  }).observe(document, { childList: true, subtree: true });
  addEventListener("click", ({ timeStamp, target }) => {
    const name = (target.closest("button")?.ariaLabel ?? target.closest("button")?.textContent ?? "").slice(0, 24);
    nextFrame((now) => figures.taps.push([now - timeStamp, name]));
  }, true);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (line) {
    if (this.asked) this.asked.push([performance.now(), line.replace(/^table \\S+ /, "").slice(0, 24)]);
    else {
      this.asked = [];
      this.addEventListener("message", () => {
        const [since, name] = this.asked.shift();
        figures.waits.push([performance.now() - since, name]);
      });
    }
    post.call(this, line);
  };`;

async function open(): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
    bypassCSP: true,
  });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(PROBE);
  await page.goto(pathToFileURL(PAGE).href);
  await page.waitForFunction("figures.first");
  return page;
}

async function tour(page: Page, game: string): Promise<void> {
  const tap = async (...names: string[]): Promise<void> => {
    for (const name of names) {
      await page.waitForTimeout(PAUSE);
      await page.getByRole("button", { name }).last().tap();
    }
  };
  await page.locator(".game", { hasText: game }).tap();
  await tap("Perfect");
  for (let action = 0; action < 8; action++) {
    await page.locator(".main[aria-disabled=false]", { hasNotText: "Hurry" }).waitFor();
    if (action % 4 === 1) await tap("Hint");
    const choice = page.locator("[data-move], .other[aria-disabled=false]").first();
    await page.waitForTimeout(PAUSE);
    await ((await choice.count()) ? choice : page.locator(".main")).tap();
  }
  await page.locator(".main[aria-disabled=false]", { hasNotText: "Hurry" }).waitFor();
  await tap("Rules", "Close", "Menu", "Resign", "Yes, I resign");
  await page.locator(".verdict").waitFor();
  await tap("Review", "Step forward", "Step back");
  await page.goBack();
  await tap("Home", "Practice and past games", `Practise ${game}`, "Answer", "Next", "Back", "Home");
}

function summary(timings: Timing[]): string {
  const sorted = timings.toSorted((a, b) => a[0] - b[0]);
  const slowest = sorted.slice(-4).map(([time, name]) => `${time.toFixed(0)} ms (${name.trim()})`);
  const median = sorted[sorted.length >> 1]?.[0].toFixed(0);
  return `median ${median} ms of ${sorted.length}; slowest ${slowest.reverse().join(", ")}`;
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
console.log(`size          ${Math.ceil(statSync(PAGE).size / 1000)} KB`);
const firsts: Timing[] = [];
for (let load = 1; load <= LOADS; load++) {
  const page = await open();
  firsts.push([await page.evaluate<number>("figures.first"), `load ${load}`]);
  await page.close();
}
console.log(`first screen  ${summary(firsts)}`);
const page = await open();
await page.waitForFunction(`figures.waits.filter(([, name]) => name === "hint").length === 2`);
console.log(`solving ahead ${summary(await page.evaluate<Timing[]>("figures.waits.splice(0).slice(1)"))}`);
for (const game of ["Pig", "Pente Grammai"]) await tour(page, game);
console.log(`tap to frame  ${summary(await page.evaluate<Timing[]>("figures.taps"))}`);
console.log(`engine        ${summary(await page.evaluate<Timing[]>("figures.waits"))}`);
await page.close();
for (const rules of ["One die", "Two dice"]) {
  console.log(`The lab, with no slowing: ${rules}`);
  for (const [row, timings] of await labRows(browser, rules)) console.log(`${row.padEnd(14)} ${summary(timings)}`);
}
await browser.close();
