import { addFiles, choice, HOLD_20, headline, holdClock, openRoom, runClass, runPython } from "./lab";
import { look } from "./look";
import { expect, ON_DISK, tap, test } from "./support";

test("the screens of a strategy are accessible", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, "The Pig lab");
  await look(page, "lab", ".lab-doors");
  await tap(page, /^Make a strategy/);
  await page.getByRole("checkbox", { name: "Risk more when behind" }).check();
  await page.locator(".lab-rules summary").tap();
  await look(page, "lab-controls", ".lab-details:not(.stale) .lab-maps");
  await page.locator(".lab-rules summary").tap();
  await runPython(page, choice("print('total is', total)", "return random.random() < 0.8"));
  await look(page, "lab-python", ".lab-failure");
  await expect(headline(page)).toHaveText("?");
  await tap(page, "All strategies");
  await look(page, "lab-strategies", "dialog .rows", ["light"]);
});

test("the screens of a class are accessible, on a projector too", async ({ page, isMobile }) => {
  await openRoom(page, "Run a class");
  await holdClock(page);
  await addFiles(page, {
    "Ann.py": HOLD_20,
    "Bo Li.py": choice("return total < 9"),
    [`${"Featherstonehaugh".repeat(3)}.py`]: choice("return total < 5"),
    "Di.py": `import random\n${choice("return random.random() < 0.8")}`,
    "limit.txt": "20",
    "notes.pdf": "",
  });
  await runClass(page);
  await page.getByText("No figure: 1").tap();
  await page.getByText("4 entries", { exact: true }).tap();
  await look(page, "lab-class", ".lab-board");
  await tap(page, /^\d Ann/);
  await look(page, "lab-sheet", "dialog .lab-sheet", ["light"]);
  expect(await page.locator(".sheet-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await tap(page, "Close", "Di Di.py");
  await look(page, "lab-code", ".lab-lines mark");
  await tap(page, "Close");
  if (!isMobile) await page.setViewportSize({ width: 1920, height: 1080 });
  await tap(page, "Reveal from the bottom", "Reveal the next", "Reveal the next");
  await look(page, "lab-reveal", ".lab-covered");
  const size = await page
    .locator(".lab-board li .lab-place")
    .first()
    .evaluate((row) => getComputedStyle(row).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(isMobile ? 14 : 54);
});
