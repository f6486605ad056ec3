// Every screen, in both themes.

import { look } from "./look";
import {
  BAD_PIG,
  expect,
  ON_DISK,
  openGame,
  PENTE,
  PIG,
  prefer,
  ready,
  remark,
  resign,
  tap,
  test,
  upload,
} from "./support";

test("the first screen and its sheets are accessible", async ({ page }) => {
  await page.goto(ON_DISK);
  await look(page, "home", ".games");
  for (const game of ["Pig", "Pente"]) {
    await tap(page, new RegExp(`^${game}`));
    await look(page, `new-${game}`, ".opponents");
    await tap(page, "Options");
    await look(page, `options-${game}`, ".segments");
    await tap(page, "Done", "How to play");
    await look(page, `rules-${game}`, ".examples");
    await page.keyboard.press("Escape");
    await tap(page, "Close");
  }
  await upload(page, "not a game");
  await look(page, "notice", ".notice");
});

test("the screens of a game are accessible", async ({ page }) => {
  await openGame(page, PENTE);
  await tap(page, "Hint");
  await look(page, "pente-hint", ".remark");
  await tap(page, "Menu");
  await look(page, "menu", ".segments");
  await tap(page, "Close", /^Green 2/);
  await ready(page);
  await tap(page, /^Roll/);
  await ready(page);
  await look(page, "pente", ".pente");
  await tap(page, "Menu", "All turns");
  await look(page, "turns", "dialog .log");
  await openGame(page, "new pig seed=42 score=40,55 total=9");
  await prefer(page, "On");
  await tap(page, "Hold");
  await look(page, "pig-tutor", ".remark");
  await openGame(page, "new pig dice=manual score=90,55; roll 6");
  await look(page, "pig-real-die", ".faces");
  await tap(page, "Rolled a 5");
  await look(page, "pig-won", ".verdict");
});

test("the screens for learning are accessible", async ({ page }) => {
  await openGame(page, PENTE);
  await tap(page, /^Green 2/);
  await ready(page);
  await resign(page);
  await tap(page, "Review", "See why");
  await look(page, "review-pente", ".slipped");
  await openGame(page, BAD_PIG);
  await tap(page, "Review");
  await page.getByText("How to check the dice").tap();
  await look(page, "review-pig", ".slipped");
  await tap(page, "Try again", /^Roll/);
  await look(page, "retry", ".remark");
  await tap(page, "Next");
  await look(page, "closing", ".closing");
  await page.goto("about:blank");
  await page.goto(ON_DISK);
  await look(page, "home-again", ".games");
  await tap(page, "Practice and past games");
  await look(page, "progress", ".past li:has-text('mistakes')");
  await tap(page, "Practise Pente Grammai");
  await look(page, "practice", ".pente");
  await tap(page, "Back", "Where perfect play holds");
  await look(page, "policy", ".map");
});

test("a turn fits the smallest phone, upright and on its side, and its buttons stay put", async ({
  page,
  isMobile,
}) => {
  test.skip(!isMobile);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const [name, script] of Object.entries({ pig: `${PIG}; roll`, pente: PENTE, real: `${PENTE} dice=manual` })) {
      await openGame(page, script);
      const places = () => Promise.all([".stage", ".dock .main"].map((part) => page.locator(part).boundingBox()));
      const before = await places();
      await tap(page, "Hint");
      await expect(remark(page)).toBeInViewport({ ratio: 1 });
      await look(page, `${name}-hint`, ".remark", ["light"]);
      expect(await places()).toEqual(before);
      await page.keyboard.press(name === "pig" ? "h" : "2");
      await expect(remark(page)).toBeHidden();
      await ready(page);
      await look(page, name, ".stage", ["dark"]);
      expect(await places()).toEqual(before);
    }
  }
});
