// Whose choices practice counts, and what it says of them.

import type { Page } from "@playwright/test";
import { expect, ON_DISK, openGame, PIG, prefer, ready, scores, tap, test } from "./support";

const NOTHING_YET = "Play the computer, and the coach will see what to work on.";

async function play(page: Page, ...names: string[]) {
  for (const name of names) {
    await tap(page, name);
    await ready(page);
  }
}

async function adviceOnPig(page: Page) {
  await tap(page, "Home", "Practice and past games");
  const card = page.locator(".card").first();
  await expect(card).toContainText("Practise Pig");
  await expect(card).not.toContainText("going through");
  return card.locator("p").innerText();
}

test("a friend's mistakes, in a game from a file, are not this person's", async ({ page }) => {
  await openGame(page, `${PIG}; roll; hold`);
  await play(page, "Roll");
  expect(await adviceOnPig(page)).toBe(NOTHING_YET);
  await tap(page, /^Pig: /);
  await play(page, "Hold");
  expect(await adviceOnPig(page)).toMatch(/habit is holding early/);
  await tap(page, "Practise Pig");
  await expect(scores(page)).toHaveText(["2", "0"]);
});

test("a tutor's warning in a game of two people is not counted", async ({ page }) => {
  await openGame(page, `${PIG} p2=human; roll`);
  await prefer(page, "On");
  await tap(page, "Hold", "Think again");
  await play(page, "Roll");
  expect(await adviceOnPig(page)).toBe(NOTHING_YET);
});

test("a game that two tabs have split counts once", async ({ page, context }) => {
  await openGame(page, PIG);
  await play(page, "Roll", "Hold");
  const other = await context.newPage();
  await other.goto(ON_DISK);
  await tap(other, /^Go on with Pig/);
  await play(other, "Roll", "Roll");
  await page.bringToFront();
  await play(page, "Roll", "Hold");
  await page.reload();
  expect(await adviceOnPig(page)).toContain("3 more games");
  await expect(page.locator(".past li")).toHaveCount(2);
});

test("practice and past games name a variant", async ({ page }) => {
  await openGame(page, `${PIG} target=50 finish=hold; roll`);
  await play(page, "Hold");
  await tap(page, "Home", "Practice and past games", "Practise Pig");
  await expect(page.locator(".latest")).toContainText("Target: 50, Finish: By holding");
  await tap(page, "Back");
  await expect(page.locator(".past li")).toContainText("Target: 50");
});

test("a record that takes many lines to send opens whole", async ({ page }) => {
  const turns = "roll 1; ".repeat(1000);
  await openGame(page, `new pig dice=manual p2=human names=Zoë,Bob; ${turns}roll 6; hold`);
  await expect(scores(page)).toHaveText(["6", "0"]);
  await expect(page.locator(".name").first()).toHaveText("Zoë");
});
