// What the tests of the lab share.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, ON_DISK, tap } from "./support";

export const HOLD_20 = "def choice(total, mine, theirs):\n    return total < 20\n";

export const headline = (page: Page) => page.locator(".lab-headline b:not(.stale)");
export const failure = (page: Page) => page.locator(".lab-failure");
export const editor = (page: Page) => page.getByRole("textbox", { name: "Your Python" });
export const rival = (page: Page, bot: string) =>
  page.locator(".lab-details:not(.stale) .lab-rivals tr", { hasText: bot });
export const places = (page: Page) => page.locator(".lab-board li");
export const news = (page: Page) => page.locator(".lab-news");

/** A function of the usual three, with these lines as its body. */
export function choice(...lines: string[]): string {
  return `def choice(total, mine, theirs):\n${lines.map((line) => `    ${line}\n`).join("")}`;
}

export const holdAt = (total: number) => choice(`return total < ${total}`);

export async function openRoom(page: Page, room: "Make a strategy" | "Run a class", address = ON_DISK) {
  await page.goto(address);
  await tap(page, "The Pig lab", new RegExp(`^${room}`));
  await expect(page.getByRole("heading", { name: room })).toBeVisible();
}

/** A low target makes a test quick. */
export async function setTarget(page: Page, target: number) {
  await page.locator(".lab-rules summary").tap();
  await page.getByRole("textbox", { name: "Target" }).fill(`${target}`);
  await page.locator(".lab-rules summary").tap();
}

/** Stops the clock of Python's limits, so that a busy machine fails no function. */
export async function holdClock(page: Page) {
  await page.evaluate("setInterval = () => 0");
}

export async function typePython(page: Page, source: string) {
  await page.getByRole("radio", { name: "Python" }).check();
  await editor(page).fill(source);
}

export async function runPython(page: Page, source: string) {
  await typePython(page, source);
  await tap(page, "Run");
}

/** A class that plays to 30, in which a busy machine fails no function. */
export async function openClass(page: Page, address = ON_DISK) {
  await openRoom(page, "Run a class", address);
  await holdClock(page);
  await setTarget(page, 30);
}

/** Waits until a class has said what became of the files that it was given. */
export async function hasRead(page: Page) {
  await expect(news(page)).not.toBeEmpty({ timeout: 240_000 });
  await expect(page.locator(".lab-reading")).toBeHidden();
}

/** `answer` is the button to press, if the class is to ask about a pupil whom it has already. */
export async function addFiles(page: Page, files: Record<string, string | Buffer>, answer?: string) {
  const picked = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  await page.locator("input[type=file][multiple]").setInputFiles(picked);
  if (answer) await button(page, answer).tap({ timeout: 240_000 });
  await hasRead(page);
}

export async function runClass(page: Page) {
  await tap(page, "Run");
  await expect(page.locator(".lab-reading")).toBeHidden({ timeout: 240_000 });
  await expect(button(page, "Stop")).toBeDisabled({ timeout: 800_000 });
  await expect(button(page, "CSV")).toBeVisible();
}

export async function downloaded(page: Page, name: string) {
  const arrival = page.waitForEvent("download");
  await tap(page, name);
  const file = await arrival;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Counts the workers that have been started for Python. */
export function countSandboxes(page: Page): () => number {
  let count = 0;
  page.on("worker", (worker) => {
    if (worker.url().startsWith("data:")) count++;
  });
  return () => count;
}
