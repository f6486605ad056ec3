import type { Page } from "@playwright/test";
import { openStopped } from "./hands";
import {
  button,
  download,
  expect,
  main,
  ON_DISK,
  openGame,
  PENTE,
  PIG,
  ready,
  remark,
  scores,
  stake,
  tap,
  test,
} from "./support";

test("options reach the game, and are remembered", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, /^Pig/, "Options");
  await page.getByLabel("Green’s name").fill(" Mary Ann ");
  await page.getByLabel("Target", { exact: true }).fill("50");
  await page.getByLabel("Green’s head start").fill("10");
  for (const name of ["Red", "By holding", "Real dice"]) await page.getByRole("radio", { name }).check();
  await page.reload();
  await tap(page, /^Pig/, /^Two people/);
  const record = await download(page);
  for (const option of ["names=Mary%20Ann,Red", "target=50", "score=10,0", "turn=2", "finish=hold", "dice=manual"]) {
    expect(record).toContain(option);
  }
  await tap(page, "Rolled a 4");
  await expect(stake(page)).toHaveText("4");
  await tap(page, "Home", /^Pente/, "Options");
  await page.getByLabel("Room on a sacred line").fill("99");
  await expect(page.locator(".note.problem").last()).toContainText("5 to 10");
  await page.getByLabel("Room on a sacred line").fill("6");
  await page.getByRole("radio", { name: "None" }).check();
  await tap(page, "Done", /^Two people/);
  expect(await download(page)).toContain("spots=6 extra=none");
});

test("the board shows what can move and where, and says why a piece cannot", async ({ page }) => {
  await openGame(page, PENTE);
  await expect(page.locator(".movable")).toHaveText(["1", "2"]);
  await expect(page.locator(".landing")).toHaveCount(2);
  await tap(page, /^Green 5/);
  await expect(remark(page)).toContainText(/piece 2/i);
  await page.locator(".landing", { hasText: "1" }).tap();
  await expect(scores(page).first()).toHaveText("1/5");
  await expect(page.locator("[data-piece='1']")).toHaveAttribute("data-square", "2");
  const [home, away] = await Promise.all(["1", "C"].map((it) => page.locator(`[data-piece="${it}"]`).boundingBox()));
  expect(home?.y).toBeGreaterThan(away?.y ?? Number.NaN);
});

test("Pig's track shows what is banked and what is at stake", async ({ page }) => {
  await openGame(page, `${PIG} score=40,0 total=20`);
  const width = (part: string) => page.locator(`.lane.p1 ${part}`).evaluate((bar) => bar.clientWidth);
  expect((await width(".banked")) / (await width(".track"))).toBeCloseTo(0.4, 1);
  expect((await width(".staked")) / (await width(".track"))).toBeCloseTo(0.6, 1);
});

test("a forced move or pass takes one tap", async ({ page }) => {
  await openGame(page, "new pente seed=1 turn=2 die=3");
  await tap(page, "Move piece E");
  await expect(page.locator("[data-piece=E]")).toHaveAttribute("data-square", "7");
  await openGame(page, "new pente seed=1 die=1 pieces=1@2,2@2+1,3@2+2,4@2+3,5@8,A@3,B@9,C@7,D@7+1,E@0");
  await tap(page, "Pass");
  await expect(page.locator(".player.p2")).toHaveClass(/active/);
});

test("the computer's turn is heard, marked and listed, and undo and the rules lose nothing", async ({ page }) => {
  await openGame(page, `${PIG}; roll`);
  await tap(page, "Hold");
  await ready(page);
  await expect(page.getByRole("log")).toContainText(/computer.*6.*computer.*1/is);
  await expect(page.locator(".player.p2 .marks .face")).toHaveCount(2);
  await tap(page, "Rules");
  await expect(page.getByRole("dialog").getByRole("figure")).toHaveCount(3);
  await expect(page.getByRole("dialog")).toContainText("modern version");
  await tap(page, "Close", "Menu", "All turns");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await tap(page, "Close");
  await expect(scores(page)).toHaveText(["2", "0"]);
  await tap(page, "Undo");
  await expect(scores(page)).toHaveText(["0", "0"]);
  await expect(stake(page)).toHaveText("2");
});

test("the pictures of Pig's rules race to the game's own target", async ({ page }) => {
  for (const target of ["100", "30", "3"]) {
    await openGame(page, `${PIG} target=${target}`);
    await tap(page, "Rules");
    await expect(page.locator(".prose .lead")).toContainText(target);
    await expect(page.locator("figure .finish")).toHaveText([target, target, target]);
  }
});

test("each visit has fresh dice", async ({ page }) => {
  const seeds = new Set();
  for (const _ of [1, 2]) {
    await page.goto("about:blank");
    await page.goto(ON_DISK);
    await tap(page, /^Pig/);
    await expect(button(page, /^Easy/)).toBeFocused();
    await page.keyboard.press("Enter");
    seeds.add(/seed=\d+/.exec(await download(page))?.[0]);
  }
  expect(seeds.size).toBe(2);
});

test.describe("with the clock in hand", () => {
  test.use({ isHasty: false, contextOptions: { reducedMotion: "no-preference" } });
  test.beforeEach(({ page }) => page.clock.install());

  const kept = (page: Page) => expect.poll(() => page.evaluate(() => Object.values(localStorage).join()));
  const press = (page: Page) => main(page).tap({ force: true });

  test("nothing gives the die away before it lands", async ({ page }) => {
    const screens = [];
    for (const [seed, face] of [
      [42, 2],
      [1, 6],
    ]) {
      await openStopped(page, `new pig seed=${seed}`);
      await press(page);
      await kept(page).toMatch(new RegExp(`seed=${seed} [^"]*roll \\d`));
      await expect(page.locator(".cube")).toBeVisible();
      screens.push(await page.locator("main").innerHTML());
      await page.clock.runFor(600);
      await expect(page.locator(".die")).toHaveAttribute("data-face", String(face));
    }
    expect(screens[0]).toBe(screens[1]);
  });

  test("a piece goes round the ring square by square", async ({ page }) => {
    await openStopped(page, PENTE);
    await tap(page, /^Green 1/);
    for (const square of ["0", "1", "2"]) {
      await expect(page.locator("[data-piece='1']")).toHaveAttribute("data-square", square);
      await page.clock.runFor(140);
    }
  });

  test("a double tap plays once, even at the instant pace", async ({ page }) => {
    await openStopped(page, PIG, "Instant");
    await press(page);
    await expect(stake(page)).toHaveText("2");
    await page.clock.runFor(280);
    await press(page);
    await page.clock.resume();
    await ready(page);
    expect((await download(page)).match(/^roll/gm)).toHaveLength(1);
  });

  test("taps during the computer's turn hurry it, and play nothing", async ({ page }) => {
    await openStopped(page, `${PIG}; roll`);
    await tap(page, "Hold");
    await expect(scores(page).first()).toHaveText("2");
    await page.clock.runFor(1000);
    await tap(page, "Hurry up");
    await expect(button(page, "Roll")).toBeVisible();
    await press(page);
    await page.keyboard.press("r");
    await page.clock.resume();
    await ready(page);
    expect(await download(page)).toContain("hold\nroll 6\nroll 1\nseat");
  });

  test("reduced motion leaves nothing moving", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openStopped(page, PIG);
    await press(page);
    await expect(page.locator(".die.rolling")).toBeVisible();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});
