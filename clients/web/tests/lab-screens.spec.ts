import { addFiles, choice, HOLD_20, headline, runClass, runPython, setTarget } from "./lab";
import { look } from "./look";
import { expect, ON_DISK, tap, test } from "./support";

test.use({ contextOptions: { reducedMotion: "reduce" } });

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
  await page.goto(ON_DISK);
  await tap(page, "The Pig lab", /^Run a class/);
  await setTarget(page, 50);
  await addFiles(page, {
    "Ann.py": HOLD_20,
    "Bo Li.py": choice("return total < 9"),
    [`${"Featherstonehaugh".repeat(3)}.py`]: choice("return total < 5"),
    "Di.py": `import statistics\n${HOLD_20}`,
    "notes.txt": "",
  });
  await runClass(page);
  await page.getByText("No figure: 1").tap();
  await page.getByText("4 files", { exact: true }).tap();
  await look(page, "lab-class", ".lab-board");
  await tap(page, /^\d Ann/);
  await look(page, "lab-sheet", ".lab-sheet", ["light"]);
  await tap(page, "Close");
  if (!isMobile) await page.setViewportSize({ width: 1920, height: 1080 });
  await tap(page, "Reveal from the bottom", "Reveal the next", "Reveal the next");
  await look(page, "lab-reveal", ".lab-covered");
  const size = await page
    .locator(".lab-board button")
    .first()
    .evaluate((row) => getComputedStyle(row).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(isMobile ? 14 : 54);
});
