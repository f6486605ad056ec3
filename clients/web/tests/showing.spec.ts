// What is on the screen is true, whole and in view.

import type { Page } from "@playwright/test";
import { openStopped, stopClock } from "./hands";
import {
  button,
  download,
  expect,
  main,
  notices,
  ON_DISK,
  openGame,
  PENTE,
  PIG,
  ready,
  remark,
  resign,
  scores,
  tap,
  test,
  upload,
} from "./support";

test("Play again keeps the head start", async ({ page }) => {
  await openGame(page, `${PIG} p2=human score=30,0; roll; resign 2`);
  await tap(page, "Play again");
  await expect(page.locator(".verdict")).toBeHidden();
  await expect(scores(page)).toHaveText(["30", "0"]);
});

test("the tally survives going Home before the next game's first move", async ({ page }) => {
  await openGame(page, `${PIG} p2=human; roll; resign 2`);
  await tap(page, "Play again");
  await expect(page.locator(".verdict")).toBeHidden();
  await tap(page, "Home", /^Go on with Pig/);
  await resign(page);
  await expect(page.locator(".tally")).toContainText("Player 1 2, Player 2 0");
});

test("a translated page goes on changing, and nothing piles up in it", async ({ page }) => {
  // Chrome puts two <font> elements in the place of each text node. This translation is into capitals.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector("main") ?? document, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts.filter((text) => text.data.trim() && !text.parentElement?.closest("font"))) {
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).append(text.data.toUpperCase());
        text.replaceWith(outer);
      }
    });
  const screensOf = async (script: string, keys: string, between?: () => Promise<void>) => {
    await openGame(page, script);
    const screens = [];
    for (const key of keys) {
      await between?.();
      await page.keyboard.press(key);
      await (key === "?" ? remark(page).waitFor() : ready(page));
      screens.push((await page.locator("main").textContent())?.toUpperCase());
    }
    return screens;
  };
  for (const [script, keys] of [
    [`${PIG} target=12`, "r?hurr"],
    [PENTE, "?1r"],
  ] as const) {
    expect(await screensOf(script, keys, translate)).toEqual(await screensOf(script, keys));
  }
});

test("an option is checked at its field, and a bad one never replaces the rules", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, /^Pig/, "Options");
  const target = page.getByLabel("Target", { exact: true });
  const headStart = page.getByLabel("Red’s head start");
  const name = page.getByLabel("Green’s name");
  await expect(target).toHaveAccessibleDescription(/1 to 10000/);
  await target.fill("50");
  for (const [field, typed, problem] of [
    [headStart, "50", /whole number from 0 to 49/],
    [name, "Ann!", /!/],
    [target, "5 seed=1", /whole number from 1 to 10000/],
  ] as const) {
    await field.fill(typed);
    await expect(field).toHaveAttribute("aria-invalid", "true");
    await expect(field).toHaveAccessibleDescription(problem);
    await tap(page, "Done");
    await expect(field).toBeFocused();
    if (field !== target) await field.clear();
  }
  await page.keyboard.press("Escape");
  await tap(page, "How to play");
  await expect(page.locator(".lead")).toContainText("100");
  await page.keyboard.press("Escape");
  await tap(page, /^Easy/);
  await expect(target).toBeFocused();
  await target.fill(" 60 ");
  await tap(page, "Done", /^Easy/);
  expect(await download(page)).toContain("target=60");
});

test("where there is no clipboard, a link comes into view, selected", async ({ page, hosted }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await page.setViewportSize({ width: 360, height: 490 });
  await openGame(page, PIG, hosted);
  await tap(page, "Menu", "Link to this game");
  await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("Pente Grammai's rules begin on the first screen, and picture the opening, a blocked piece and a pass", async ({
  page,
}) => {
  await openGame(page, PENTE);
  await tap(page, "Rules");
  await expect(page.locator(".prose li").first()).toBeInViewport({ ratio: 1 });
  const figure = (title: string) => page.getByRole("figure").filter({ hasText: title });
  await expect(figure("The opening").locator("[data-piece=A]")).toHaveAttribute("data-square", "0");
  await expect(figure("A blocked piece").locator(".refused")).toHaveText("5");
  await expect(figure("A blocked piece")).toContainText(/piece 2 stands/);
  await expect(figure("A pass")).toContainText(/Green.*pass/);
});

test("on a phone, a review opens with its summary, and See why shows the whole reason and the board", async ({
  page,
}) => {
  await openGame(page, PENTE);
  await tap(page, /^Green 2/);
  await ready(page);
  await resign(page);
  await tap(page, "Review");
  await expect.soft(page.getByText(/You made 1 mistake/).first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(/You gave away/)).toBeInViewport({ ratio: 1 });
  await tap(page, "See why");
  await expect(page.locator(".moment p")).toContainText("piece 1");
  await expect(page.locator(".moment p")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".stage")).toBeInViewport({ ratio: 1 });
});

test("with real dice, there is no hint in the computer's turn", async ({ page }) => {
  await openGame(page, "new pig dice=manual; roll 3; hold");
  await expect(button(page, "Hint")).toBeDisabled();
  await page.keyboard.type("?");
  await expect(remark(page)).toBeHidden();
  await tap(page, "Rolled a 1");
  await ready(page);
  await tap(page, "Hint");
  await expect(remark(page)).toBeVisible();
});

/** The texts that are not whole: cut by a box that holds them, or too wide for their button. */
function cutOff(page: Page) {
  return page.evaluate(() => {
    const boxes = [
      ...document.querySelectorAll<HTMLElement>(".arena :is(.name, .commentary, .commentary *, .action, .tool)"),
    ];
    const isCut = (box: HTMLElement) =>
      box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;
    const cut = boxes.filter((box) => box.clientWidth && isCut(box)).map((box) => box.textContent);
    return document.documentElement.scrollWidth > innerWidth ? [...cut, "the page"] : cut;
  });
}

for (const [width, height, font] of [
  [390, 664, 16],
  [568, 262, 16],
  [390, 664, 24],
] as const) {
  test(`nothing is cut off at ${width} by ${height}, with a font of ${font} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: font } });
    const check = async () => {
      expect(await cutOff(page)).toEqual([]);
      await expect(main(page)).toBeInViewport({ ratio: 1 });
    };
    for (const script of [`${PENTE.replace("easy", "human")} dice=manual`, `${PIG} score=72,22 total=11`]) {
      await openGame(page, `${script} names=Maria-Antonietta,Konstantinos`);
      await tap(page, "Hint");
      await expect(remark(page)).toBeInViewport({ ratio: 1 });
      await check();
      await page.keyboard.press(script.includes("pig") ? "h" : "1");
      await expect(remark(page)).toBeHidden();
      await ready(page);
      await check();
    }
  });
}

test("in forced colours, the lines, the track and whose turn it is can be seen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  /** Whether the screen looks any different without a thing, or a class. */
  const matters = async (selector: string, name: string) => {
    const before = await page.screenshot();
    await page.locator(selector).evaluateAll((all, name) => all.map((it) => it.classList.remove(name)), name);
    return !before.equals(await page.screenshot());
  };
  await openGame(page, PENTE);
  expect(await matters(".line:not(.sacred)", "line")).toBe(true);
  await openGame(page, `${PIG} score=40,20`);
  expect(await matters(".banked", "banked")).toBe(true);
  expect(await matters(".player", "active")).toBe(true);
});

test.describe("with the clock in hand", () => {
  test.use({ isHasty: false });
  test.beforeEach(({ page }) => page.clock.install());

  test("a link that is made while a move is shown holds a position of the game", async ({ page, hosted }) => {
    await openGame(page, PENTE.replace("easy", "human"), hosted);
    await stopClock(page);
    await page.keyboard.press("2");
    await expect(page.locator(".travelling")).toBeVisible();
    // The piece arrives, and the turn has not yet been seen to pass.
    await tap(page, "Menu");
    await page.clock.runFor(50);
    await button(page, "Link to this position").dispatchEvent("click");
    const link = await page.getByRole("textbox").inputValue();
    await page.clock.resume();
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.locator(".player.p2")).toHaveClass(/active/);
    await expect(page.locator("[data-piece='2']")).toHaveAttribute("data-square", "1");
  });

  test("a notice covers no control, and goes by itself", async ({ page }) => {
    await openStopped(page, `${PIG} target=5000; roll`, "On");
    await page.keyboard.press("h");
    await expect(notices(page)).toBeInViewport();
    expect(await underNotices(page)).toEqual([]);
    await page.clock.runFor(5000);
    await expect(notices(page)).toBeVisible();
    await page.clock.runFor(20_000);
    await expect(notices(page)).toBeHidden();
  });
});

test("a notice on the first screen covers no control", async ({ page }) => {
  await page.goto(ON_DISK);
  await upload(page, "not a game");
  await expect(notices(page)).toBeInViewport();
  expect(await underNotices(page)).toEqual([]);
});

function underNotices(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("button:not(.notice *)")].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".notice") ? control.outerHTML : [];
    }),
  );
}
