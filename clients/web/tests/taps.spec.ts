// Quick taps and keys: what was meant is played, and nothing else.

import type { Page } from "@playwright/test";
import { middleOf, openStopped, type Point, stopClock, touch } from "./hands";
import {
  button,
  download,
  expect,
  main,
  ON_DISK,
  openGame,
  PENTE,
  PIG,
  prefer,
  ready,
  remark,
  scores,
  stake,
  tap,
  test,
} from "./support";

test.describe("with the clock in hand", () => {
  test.use({ isHasty: false });
  test.beforeEach(({ page }) => page.clock.install());

  async function drum(page: Page, spot: Point, taps = 6) {
    for (let count = 0; count < taps; count++) {
      await page.clock.runFor(200);
      await touch(page, spot);
    }
  }

  async function actionsPlayed(page: Page) {
    await page.clock.runFor(1000);
    await page.clock.resume();
    await ready(page);
    return (await download(page)).match(/^(roll|hold).*/gm);
  }

  async function untilHurryUp(page: Page) {
    await page.keyboard.press("h");
    await expect(scores(page).first()).toHaveText("2");
    await page.clock.runFor(1000);
    await expect(main(page)).toHaveText("Hurry up");
  }

  test("a run of taps on Hurry up does not roll, and a tap after a pause does", async ({ page }) => {
    await openStopped(page, `${PIG}; roll`);
    await untilHurryUp(page);
    const spot = await middleOf(main(page));
    await touch(page, spot);
    await expect(main(page)).toHaveText("Roll");
    await drum(page, spot);
    await expect(main(page)).toHaveAttribute("aria-disabled", "false");
    await expect(page.locator(".player.p1 .marks")).toHaveText("+2");
    await page.clock.runFor(600);
    await touch(page, spot);
    expect(await actionsPlayed(page)).toEqual(["roll 2", "hold", "roll 6", "roll 1", "roll 5"]);
  });

  test("a run of taps or of Enter starts no game over the result", async ({ page }) => {
    for (const way of ["touch", "Enter"]) {
      await openStopped(page, `${PIG} score=0,95; roll`);
      await untilHurryUp(page);
      const spot = await middleOf(main(page));
      for (let count = 0; count < 6; count++) {
        await (way === "touch" ? touch(page, spot) : page.keyboard.press(way));
        await expect(page.locator("main[aria-busy=false] .verdict")).toBeVisible();
        await page.clock.runFor(200);
      }
      expect(await actionsPlayed(page)).toEqual(["roll 2", "hold", "roll 6"]);
    }
  });

  test("a run of taps on Hold does not overrule the tutor", async ({ page }) => {
    await openStopped(page, `${PIG}; roll`, "On");
    const spot = await middleOf(button(page, "Hold"));
    await touch(page, spot);
    await expect(remark(page)).toContainText("Are you sure?");
    await drum(page, spot);
    expect(await actionsPlayed(page)).toEqual(["roll 2"]);
  });

  test("a run of taps on Roll does not roll for the next player", async ({ page }) => {
    await openStopped(page, `${PIG} p2=human; roll; roll`, "Instant");
    const spot = await middleOf(main(page));
    await touch(page, spot);
    await expect(page.locator(".player.p2")).toHaveClass(/active/);
    await drum(page, spot);
    expect(await actionsPlayed(page)).toEqual(["roll 2", "roll 6", "roll 1"]);
  });

  test("a double tap on a game neither picks an opponent nor closes the sheet, as on iOS", async ({ page }) => {
    // There, no click says that it is the second.
    await page.addInitScript("Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 })");
    await page.setViewportSize({ width: 360, height: 800 });
    await page.goto(ON_DISK);
    await expect(page.locator(".games")).toBeVisible();
    await stopClock(page);
    // The sheet's backdrop comes over the first card, and an opponent over the second.
    for (const game of [/^Pig/, /^Pente/]) {
      const spot = await middleOf(button(page, game));
      await touch(page, spot);
      await drum(page, spot, 2);
      await page.clock.runFor(600);
      await expect(page.locator("main[aria-busy=false] .opponents")).toBeVisible();
      await page.keyboard.press("Escape");
    }
  });

  test("with a real die, taps 350 ms apart all count, and a double tap counts once", async ({ page }) => {
    await openStopped(page, "new pig dice=manual p2=human");
    for (const name of ["Rolled a 4", "Rolled a 5", "Rolled a 3", "Rolled a 3", "Hold"]) {
      await touch(page, await middleOf(button(page, name)));
      await page.clock.runFor(350);
    }
    await expect(scores(page).first()).toHaveText("15");
    await page.clock.runFor(1000);
    const six = await middleOf(button(page, "Rolled a 6"));
    await touch(page, six);
    await drum(page, six, 1);
    expect((await actionsPlayed(page))?.slice(-2)).toEqual(["hold", "roll 6"]);
  });

  test("with two real dice, every face counts at 200 ms a tap, and Hold waits for the second", async ({ page }) => {
    await openStopped(page, "new pig rules=no-wipe dice=manual p2=human");
    for (const face of "344566625") {
      await touch(page, await middleOf(button(page, `Rolled a ${face}`)));
      await page.clock.runFor(200);
    }
    await expect(main(page)).toHaveText("Tap the other die");
    await touch(page, await middleOf(button(page, "Hold")));
    await page.keyboard.press("h");
    await page.keyboard.press("3");
    expect(await actionsPlayed(page)).toEqual(["roll 3 4", "roll 4 5", "roll 6 6", "roll 6 2", "roll 5 3"]);
  });

  test("six quick taps on a slider's + move it by six", async ({ page }) => {
    await page.goto(ON_DISK);
    await tap(page, "The Pig lab", /^Make a strategy/);
    const slider = page.getByRole("slider").first();
    const before = Number(await slider.inputValue());
    const plus = page.locator("button", { hasText: "+" }).first();
    await plus.scrollIntoViewIfNeeded();
    await stopClock(page);
    await drum(page, await middleOf(plus));
    await expect(slider).toHaveValue(String(before + 6));
  });

  for (const [way, pause, apart] of [
    ["with two fingers", 200, 60],
    ["every 600 ms", 600, 0],
  ] as const) {
    test(`Hurry up, tapped ${way}, leaves the result on show`, async ({ page }) => {
      await openStopped(page, `${PIG} score=0,95; roll`);
      await untilHurryUp(page);
      const { x, y } = await middleOf(main(page));
      for (let count = 0; count < 6; count++) {
        await touch(page, { x: x + apart * ((count % 2) - 0.5), y });
        await expect(page.locator("main[aria-busy=false] .verdict")).toBeVisible();
        await page.clock.runFor(pause);
      }
      await page.clock.runFor(1000);
      await touch(page, { x, y });
      await page.clock.resume();
      await expect(page.locator(".verdict")).toBeHidden();
    });
  }

  test("with a real die, keys count however fast they come", async ({ page }) => {
    await openStopped(page, "new pig dice=manual");
    await page.keyboard.type("6546h");
    await expect(scores(page).first()).toHaveText("21");
    // A face, then a piece that scores and earns another turn, and again a face and a piece.
    await openStopped(page, "new pente dice=manual p2=human pieces=1@9,2@8,3@7,4@6,5@5,A@0,B@4,C@7+1,D@3,E@7+2");
    await page.keyboard.type("3142");
    await page.clock.resume();
    await expect(scores(page).first()).toHaveText("2/5");
  });
});

test("Escape at the tutor's warning means Think again", async ({ page }) => {
  await openGame(page, `${PIG}; roll`);
  await prefer(page, "On");
  await tap(page, "Hold");
  await expect(main(page)).toHaveText("Think again");
  await page.keyboard.press("Escape");
  await expect(main(page)).toHaveText("Roll");
  await main(page).tap();
  await expect(stake(page)).toHaveText("8");
});

test("keys work on Greek, Russian and French layouts", async ({ page }) => {
  const press = async (key: string, code: string) => {
    await ready(page);
    await page.locator("body").dispatchEvent("keydown", { key, code });
  };
  await openGame(page, `${PIG} p2=human`);
  await press("ρ", "KeyR");
  await expect(stake(page)).toHaveText("2");
  // This Russian letter looks like the one that passes.
  await press("р", "KeyH");
  await expect(scores(page).first()).toHaveText("2");
  await openGame(page, "new pente seed=1 turn=2 die=3");
  await press("ε", "KeyE");
  await expect(scores(page).last()).toHaveText("1/5");
  await openGame(page, PENTE);
  await press("&", "Digit1");
  await expect(scores(page).first()).toHaveText("1/5");
});

test("Back closes one sheet at a time, and then leaves as it would have", async ({ page }) => {
  const sheets = page.locator("dialog");
  const back = () => page.evaluate(() => history.back());
  await page.goto(ON_DISK);
  await tap(page, /^Pig/, "Options");
  await back();
  await expect(sheets).toHaveText([/Play Pig/]);
  await tap(page, /^Easy/, "Menu");
  await back();
  await expect(sheets).toHaveCount(0);
  await expect(main(page)).toHaveText("Roll");
  // A sheet that was closed by its button costs no extra Back.
  await tap(page, "Rules", "Close");
  await expect(sheets).toHaveCount(0);
  await back();
  await expect(page.locator(".games")).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(main(page)).toHaveText("Roll");
});

test("resigning asks first, and says who gave up", async ({ page }) => {
  await openGame(page, `${PIG} p2=human names=Ann,Bob`);
  await tap(page, "Menu", "Resign", "Keep playing");
  await expect(page.locator("dialog, .verdict")).toHaveCount(0);
  await tap(page, "Menu", "Resign", "Bob resigns");
  await expect(page.locator(".verdict")).toHaveText(/Bob resigns.*Ann wins/);
});
