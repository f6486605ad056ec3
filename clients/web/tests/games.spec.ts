import type { Page } from "@playwright/test";
import { button, expect, main, ON_DISK, openGame, ready, resign, tap, test } from "./support";

/** What a plain player does next: a move that scores or else one that keeps the goal, and in Pig a hold at 15. */
function choose(page: Page) {
  return page.evaluate(() => {
    if (document.querySelector(".verdict")) return undefined;
    const moves = [...document.querySelectorAll<HTMLElement>("[data-move]")];
    const move =
      moves.find((move) => move.ariaLabel?.endsWith("move to green’s goal line")) ??
      moves.find((move) => !move.ariaLabel?.includes("on green’s goal line"));
    if (move) return `[data-move="${move.dataset.move}"]`;
    if (moves[0]) return `[data-move="${moves[0].dataset.move}"]`;
    const isEnough = Number(document.querySelector(".stake b")?.textContent) >= 15;
    return isEnough && document.querySelector(".dock .other[aria-disabled=false]") ? ".dock .other" : ".dock .main";
  });
}

async function tabTo(page: Page, selector: string, key = "Tab") {
  const hasFocus = () => page.evaluate((it) => document.activeElement?.matches(it), selector);
  for (let presses = 0; !(await hasFocus()); presses++) {
    expect(presses, `the keyboard reaches ${selector}`).toBeLessThan(20);
    await page.keyboard.press(key);
  }
}

const WAYS = {
  touch: (page: Page, selector: string) => page.locator(selector).tap(),
  async keyboard(page: Page, selector: string) {
    await tabTo(page, selector, selector === ".dock .main" ? "Tab" : "Shift+Tab");
    await page.keyboard.press("Enter");
  },
};

for (const game of ["pig", "pente"]) {
  for (const [way, use] of Object.entries(WAYS)) {
    test(`${game} is played to the end by ${way}, and then again`, async ({ page }) => {
      await openGame(page, `new ${game} seed=7 p2=fair`);
      for (let next = await choose(page); next; next = await choose(page)) {
        await use(page, next);
        await ready(page);
      }
      const tally = await page.locator(".tally").innerText();
      expect(tally).toMatch(/You 1, Computer 0|You 0, Computer 1/);
      await expect(page.getByRole("log")).toContainText(/win/);
      await expect(main(page)).toHaveText(/Play again/);
      await use(page, ".dock .main");
      await expect(page.locator(".verdict")).toBeHidden();
      await ready(page);
      await expect(page.locator(".player.p2 .marks .face").first(), "the other side starts").toBeAttached();
      await resign(page);
      await expect(page.locator(".tally")).toContainText(tally.includes("You 1") ? "You 1, Computer 1" : "Computer 2");
    });
  }
}

test("two taps start either game, at any level or for two", async ({ page }) => {
  await page.goto(ON_DISK);
  for (const game of ["Pig", "Pente Grammai"]) {
    for (const opponent of ["Easy", "Fair", "Hard", "Perfect", "Two people"]) {
      await tap(page, new RegExp(`^${game}`));
      if (opponent === "Easy") await expect(button(page, /^Easy/)).toBeFocused();
      await page.getByRole("dialog").getByRole("button", { name: opponent }).first().press("Enter");
      await expect(page.locator("h1")).toHaveText(opponent === "Two people" ? game : `${game} ${opponent}`);
      await expect(main(page)).toHaveText(/Roll/);
      await tap(page, "Home");
    }
  }
});
