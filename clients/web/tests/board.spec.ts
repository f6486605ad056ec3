// Taps and drags on the boards, and on the review's graph.

import type { Page } from "@playwright/test";
import { middleOf, swipe, touch } from "./hands";
import { BAD_PIG, expect, openGame, PENTE, PIG, ready, remark, scores, stake, tap, test } from "./support";

const piece = (page: Page, name: string) => page.locator(`[data-piece="${name}"]`);
const marker = (page: Page, name: string) => page.locator(".landing", { hasText: name });

const CROWDED = [
  { turn: 1, die: 2, pieces: "1@2,2@2+1,3@2+2,4@2+3,5@0,A@7,B@7+1,C@7+2,D@8,E@9", markers: "15", onLine: "1234" },
  {
    turn: 2,
    die: 5,
    pieces: "1@7,2@7+1,3@7+2,4@7+3,5@7+4,A@7+5,B@7+6,C@7+7,D@7+8,E@2",
    markers: "AE",
    onLine: "12345ABCD",
  },
];

for (const [width, height] of [
  [320, 490],
  [568, 262],
] as const) {
  test(`at ${width} by ${height}, each marker and each piece on a crowded line answers for itself`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const { turn, die, pieces, markers, onLine } of CROWDED) {
      await openGame(page, `new pente seed=1 p2=human turn=${turn} die=${die} pieces=${pieces}`);
      for (const [names, find] of [
        [markers, marker],
        [onLine, piece],
      ] as const) {
        for (const name of names) {
          await touch(page, await middleOf(find(page, name)));
          const isOwn = /\d/.test(name) === (turn === 1);
          if (isOwn) {
            await expect(page.locator(`.player.p${turn} .marks`)).toContainText(`piece ${name}`);
            await tap(page, "Undo");
            await expect(page.locator(".landing")).toHaveCount(markers.length);
            await ready(page);
          } else {
            await expect(remark(page)).toContainText(new RegExp(`piece ${name}`, "i"));
            await tap(page, "Close the remark");
          }
        }
      }
    }
  });

  test(`at ${width} by ${height}, each figure of a hint is whole, and a tap on it plays its own piece`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [position, figures] of [
      ["die=5 pieces=1@2,2@2+1,3@2+2,4@2+3,5@7,A@0,B@9,C@8,D@4,E@3", { 5: "100.0%", 1: "59.1%" }],
      ["die=2 pieces=1@0,2@9,3@7,4@5,5@4,A@2,B@2+1,C@7+1,D@7+2,E@7+3", { 1: "46.5%", 5: "44.5%", 2: "43.8%" }],
    ] as const) {
      for (const [name, chance] of Object.entries(figures)) {
        await openGame(page, `new pente p2=human ${position}`);
        await tap(page, "Hint");
        const figure = page.locator(".table, .dock").getByText(chance);
        await expect(figure).toBeInViewport({ ratio: 1 });
        await touch(page, await middleOf(figure));
        await expect(page.locator(".player.p1 .marks")).toContainText(`piece ${name}`);
      }
    }
  });
}

test("a piece that is dragged to its landing is played, and one that is dropped elsewhere is not", async ({ page }) => {
  await openGame(page, PENTE.replace("easy", "human"));
  await swipe(page, await middleOf(piece(page, "2")), await middleOf(marker(page, "1")));
  await expect(page.locator(".carried")).toHaveCount(0);
  await swipe(page, await middleOf(piece(page, "1")), await middleOf(marker(page, "1")));
  await expect(scores(page).first()).toHaveText("1/5");
  await expect(piece(page, "2")).toHaveAttribute("data-square", "8");
  await tap(page, "Undo");
  await expect(marker(page, "2")).toBeVisible();
  await ready(page);
  const from = await middleOf(piece(page, "2"));
  const to = await middleOf(marker(page, "2"));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expect(piece(page, "2")).toHaveAttribute("data-square", "1");
});

test("a tap on the die rolls it, in both games", async ({ page }) => {
  await openGame(page, PIG);
  await touch(page, await middleOf(page.locator(".die")));
  await expect(stake(page)).toHaveText("2");
  await openGame(page, "new pente seed=42");
  await touch(page, await middleOf(page.locator(".die")));
  await expect(page.locator(".die")).toHaveAttribute("data-face", "2");
});

test("the review's graph follows a finger without the slider's help, as it must on iOS", async ({ page }) => {
  await openGame(page, BAD_PIG);
  await tap(page, "Review");
  await page.addStyleTag({ content: ".plot input { pointer-events: none }" });
  const middle = await middleOf(page.locator(".plot"));
  await swipe(page, middle, { x: 2 * middle.x - 16, y: middle.y });
  await expect(page.locator(".graph")).toContainText("6 of 6");
});
