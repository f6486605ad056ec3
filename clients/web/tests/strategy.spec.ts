import type { Page } from "@playwright/test";
import {
  choice,
  countSandboxes,
  downloaded,
  editor,
  failure,
  HOLD_20,
  headline,
  openRoom,
  rival,
  runPython,
  setTarget,
  typePython,
} from "./lab";
import { released } from "./stored";
import { button, download, expect, main, ON_DISK, pageApart, ready, resign, stallOn, tap, test } from "./support";

const slider = (page: Page, name: RegExp) => page.getByRole("slider", { name });
const tries = (page: Page) => page.locator(".lab-tries li");

for (const where of ["from disk", "hosted"]) {
  test(`${where}, controls and Python get the known figures`, async ({ page, hosted }) => {
    const sandboxes = countSandboxes(page);
    await openRoom(page, "Make a strategy", where === "hosted" ? hosted : ON_DISK);
    await slider(page, /^Hold at/).fill("20");
    await expect(headline(page)).toHaveText("46.01%");
    await expect(rival(page, "hold20")).toContainText("50.00%");
    await page.getByRole("radio", { name: "Rolls this turn" }).check();
    await slider(page, /^Hold after/).fill("5");
    await expect(rival(page, "hold20")).toContainText("47.78%");
    expect(sandboxes()).toBe(0);

    await runPython(page, HOLD_20);
    await expect(headline(page)).toHaveText("46.01%");
    await expect(rival(page, "hold20")).toContainText("50.00%");
    await runPython(page, "def choice(total, mine, theirs, rolls):\n    return rolls < 5\n");
    await expect(rival(page, "hold20")).toContainText("47.78%", { timeout: 120_000 });
  });
}

test("the Python that is made of the controls gets their figure, under other rules too", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await setTarget(page, 40);
  await page.getByRole("checkbox", { name: "Risk more when behind" }).check();
  await slider(page, /more for every/).fill("7");
  await page.getByRole("checkbox", { name: "Go for the win near the end" }).check();
  await page.locator(".lab-rules summary").tap();
  const figures = new Set<string>();
  for (const choices of [[], ["Rolls this turn"], [/^Two dice$/, /^By holding$/], ["Points this turn"]]) {
    await page.getByRole("radio", { name: "Controls" }).check();
    for (const name of choices) await page.getByRole("radio", { name }).check();
    const figure = await headline(page).innerText();
    figures.add(figure);
    await tap(page, "Turn these into Python");
    await expect(headline(page)).toBeHidden();
    await tap(page, "Run");
    await expect(headline(page)).toHaveText(figure);
  }
  expect([...figures].filter((figure) => /^\d\d\.\d\d%$/.test(figure))).toHaveLength(4);
});

test("a run tells where the strategy loses, maps it, and joins the earlier tries", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, choice("return total < 4"));
  await expect(page.locator(".lab-details:not(.stale) .lab-cause")).toContainText(/hold/);
  await expect(page.locator(".lab-details:not(.stale) .lab-habits li").first()).toContainText(
    /of the games by holding/,
  );
  await runPython(page, HOLD_20);
  await expect(page.locator(".lab-maps figcaption")).toHaveText([/^Holds at 20$/, /^Holds at 21/]);
  await expect(tries(page).first()).toHaveText("46.01% Python 2: return total < 20 Best");
  await tap(page, /return total < 4$/);
  await expect(editor(page)).toHaveValue(/total < 4/);
});

test("an error is shown at its line, with the position and what was printed", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, `print("<b>hello</b>")\n${choice("gap = theirs - 7", "return total < 20 + 1 / gap")}`);
  await expect(failure(page)).toContainText("Line 4: ZeroDivisionError");
  await expect(failure(page)).toContainText("with 2 at stake, at 0 to 7");
  await expect(page.locator(".lab-editor")).toHaveCSS("--wrong", "4");
  await expect(page.locator(".lab-printed")).toHaveText("<b>hello</b>");
  await expect(headline(page)).toHaveText("?");
});

test("a strategy is made and run by keyboard alone, in an editor that indents and lets go", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (target: ReturnType<Page["locator"]>) => {
    for (let tabs = 0; tabs < 30 && !(await target.evaluate((it) => it.matches(":focus"))); tabs++) {
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await page.goto(ON_DISK);
  for (const name of ["The Pig lab", /^Make a strategy/]) {
    await tabTo(button(page, name));
    await keyboard.press("Enter");
  }
  await tabTo(page.getByRole("radio", { name: "Controls" }));
  await keyboard.press("ArrowRight");
  await tabTo(button(page, "Run"));
  await keyboard.press("Shift+Tab");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Control+a");
  await keyboard.type("def choice(total, mine, theirs):\nif total < 20:\nreturn True\n");
  await keyboard.press("Backspace");
  await keyboard.press("Tab");
  await keyboard.type("return False");
  await expect(editor(page)).toHaveValue(choice("if total < 20:", "    return True", "return False").trimEnd());
  await keyboard.press("Control+Enter");
  await expect(headline(page)).toHaveText("46.01%");
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  await expect(button(page, "Stop")).toBeFocused();
});

test("a function with the call's names in another order gets no figure", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, "def choice(mine, theirs, total):\n    return total < 20\n");
  await expect(failure(page)).toContainText("the order must be (total, mine, theirs)");
  await expect(headline(page)).toHaveText("?");
});

test("a game against the controls is kept like any other", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  const without = await headline(page).innerText();
  await page.getByRole("checkbox", { name: "Go for the win near the end" }).check();
  await expect(headline(page)).not.toHaveText(without);
  await tap(page, "Play against it");
  await ready(page);
  await tap(page, "Roll");
  await ready(page);
  await page.reload();
  await ready(page);
  expect(await download(page)).toMatch(/roll \d\n[^#]*seat 2 hold10\+race25/);
});

test("a figure that takes long holds up no function", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await expect(headline(page)).toContainText("%");
  await stallOn(page, /odds .*p1=hold12 /);
  await slider(page, /^Hold at/).fill("12");
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText("46.01%");
});

test("a pupil plays against the strategy, again and again", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, choice("return False"));
  await expect(headline(page)).toContainText("%");
  await tap(page, "Play against it");
  await ready(page);
  await resign(page);
  await ready(page);
  await tap(page, "Play again");
  // It starts this game, and its turn is one roll.
  await expect(main(page)).toContainText("Roll");
  await ready(page);
  await tap(page, "Menu", "All turns");
  expect((await page.locator("dialog .log").innerText()).match(/computer rolls/g)).toHaveLength(1);
  await expect(page.locator("h1")).toContainText("Strategy_1");
  await page.reload();
  await expect(editor(page)).toHaveValue(/return False/);
});

test("what is typed is kept before it is run, and an earlier try does not replace it", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, HOLD_20);
  await expect(tries(page).first()).toContainText("Python");
  await editor(page).fill("# half typed");
  await page.reload();
  await expect(editor(page)).toHaveValue("# half typed");
  await tap(page, /Python 1/);
  await expect(editor(page)).toHaveValue(HOLD_20);
  await tap(page, "All strategies", /\(old\)/);
  await expect(editor(page)).toHaveValue("# half typed");
});

test("a strategy travels as a file, a link and an export, and runs only after Run", async ({
  page,
  browser,
  hosted,
}) => {
  await openRoom(page, "Make a strategy", hosted);
  await page.getByRole("textbox", { name: "Name of this strategy" }).fill("Zoë / <i>");
  await typePython(page, HOLD_20);
  expect(await downloaded(page, "Download .py")).toEqual({ name: "Zoë_i.py", text: HOLD_20 });
  await tap(page, "Share a link");
  const link = await page.locator("dialog input").inputValue();

  const friend = await pageApart(browser);
  const sandboxes = countSandboxes(friend);
  await friend.goto(link);
  await expect(editor(friend)).toHaveValue(HOLD_20);
  await expect(friend.getByRole("textbox", { name: "Name of this strategy" })).toHaveValue("Zoë / <i>");
  await expect(friend.getByText("Press Run to find out")).toBeVisible();
  expect(sandboxes()).toBe(0);
  await friend.close();

  await page.goto("about:blank");
  await page.goto(hosted);
  await tap(page, "Practice and past games");
  const { text } = await downloaded(page, "Export everything");
  await page.goto(ON_DISK);
  await page.locator("input[type=file]").setInputFiles({ name: "all.json", mimeType: "", buffer: Buffer.from(text) });
  await expect(page.getByText("has been added")).toBeVisible();
  await tap(page, "The Pig lab", /^Make a strategy/, /^Go on with Zoë/);
  await expect(editor(page)).toHaveValue(HOLD_20);
});

test("the released links and storage of the lab open whole", async ({ page }) => {
  const [controls, python] = released("strategy-links-1.txt").split("\n");
  await page.goto(ON_DISK);
  await page.evaluate((values) => Object.assign(localStorage, values), JSON.parse(released("lab-storage-1.json")));
  await tap(page, "The Pig lab", /^Run a class/);
  await expect(page.locator(".lab-board li").last()).toContainText("Bo");
  await tap(page, /Ann/);
  await expect(page.getByRole("region", { name: "The pupil’s sheet" })).toContainText("Ann");
  await page.goto("about:blank");
  await openRoom(page, "Make a strategy");
  await tap(page, /^Go on with Strategy 1/);
  await expect(editor(page)).toHaveValue(HOLD_20);
  await expect(tries(page)).toHaveText([/46\.01% Python/, /Hold at 10 points/]);

  await page.goto(ON_DISK + controls);
  await expect(rival(page, "hold20")).toContainText("47.78%");
  await page.goto(ON_DISK + python);
  await expect(editor(page)).toHaveValue(/Grüße/);
  await expect(page.locator(".lab-rules summary")).toContainText("30");
});

test("a link that is cut off or holds no strategy says so", async ({ page }) => {
  const [link = ""] = released("strategy-links-1.txt").split("\n");
  await page.goto(ON_DISK + link.slice(0, 40));
  await expect(page.getByText("a part of it was cut off")).toBeVisible();
  await page.goto(ON_DISK + released("link-1.txt").replace(/.*#game/, "#strategy"));
  await expect(page.getByText("It holds no strategy")).toBeVisible();
});

test("an error comes into sight, clear of the figure's bar", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await runPython(page, choice('return "True"'));
  await expect(failure(page)).toBeInViewport({ ratio: 1, timeout: 120_000 });
  const [note, bar] = [await failure(page).boundingBox(), await page.locator(".lab-headline").boundingBox()];
  expect(note && note.y + note.height).toBeLessThanOrEqual(bar?.y ?? 0);
});

test("a link without its pupil's name says so", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await tap(page, "Share a link");
  await expect(page.locator("dialog")).toContainText("give it your name");
  await tap(page, "Close");
  await page.getByRole("textbox", { name: "Name of this strategy" }).fill("Ida");
  await tap(page, "Share a link");
  await expect(page.locator("dialog")).not.toContainText("give it your name");
});
