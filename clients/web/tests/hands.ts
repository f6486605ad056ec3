// Taps at chosen places and times.

import type { Locator, Page } from "@playwright/test";
import { openGame, prefer } from "./support";

export interface Point {
  x: number;
  y: number;
}

export async function middleOf(thing: Locator): Promise<Point> {
  const box = await thing.boundingBox();
  if (!box) throw new Error(`${thing} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Taps whatever is on top there, ready or not, as a finger does. */
export function touch(page: Page, { x, y }: Point) {
  return page.touchscreen.tap(x, y);
}

/** Drags a finger in a straight line. */
export async function swipe(page: Page, from: Point, to: Point) {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** From here on, the page's time passes only by `page.clock.runFor`. The clock must have been installed. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
}

/** Opens a game with these settings, and stops the clock. */
export async function openStopped(page: Page, script: string, ...settings: string[]) {
  await page.clock.resume();
  await openGame(page, script);
  for (const setting of settings) {
    await page.clock.runFor(1000);
    await prefer(page, setting);
  }
  await stopClock(page);
}
