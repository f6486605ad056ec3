// What goes to a printer. With SHOTS set to a folder, the sheets are saved there.

import { button, expect, ON_DISK, openGame, PENTE, tap, test } from "./support";

test.use({ colorScheme: "dark" });

const pathOf = (name: string) => process.env.SHOTS && `${process.env.SHOTS}/${name}.pdf`;

test("Pente Grammai's sheet is one page, on A4 and on Letter, with room for coins", async ({ page }) => {
  await page.addInitScript("window.print = () => { window.isPrinted = true; }");
  await page.goto(ON_DISK);
  await tap(page, /^Pente/, "How to play", "Print a board");
  expect(await page.evaluate("window.isPrinted")).toBe(true);
  // Firefox and Safari leave half an inch, which is more than Chromium does.
  const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin, path: pathOf(format) });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator(".printout")).toContainText(/form a ring.*piece 1 jumps.*What is ancient/);
  const square = await page.locator(".printout circle").first().boundingBox();
  expect((square?.width ?? 0) * (25.4 / 96)).toBeGreaterThan(26);
});

test("a game in play is printed light, with its lines and no buttons", async ({ page }) => {
  await openGame(page, `${PENTE} dice=manual`);
  await page.pdf({ path: pathOf("in-play") });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator(".line").first()).toHaveCSS("print-color-adjust", "exact");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("the history is one tap from the top of the rules, and Schädler's own are an option", async ({ page }) => {
  await page.goto(ON_DISK);
  await tap(page, /^Pente/, "How to play");
  await expect(button(page, "History")).toBeInViewport();
  await tap(page, "History");
  await expect(page.getByRole("heading", { name: "History" })).toBeInViewport();
  await page.keyboard.press("Escape");
  await tap(page, "Options");
  await page.getByRole("radio", { name: /Schädler/ }).check();
  await expect(page.getByText(/^No move earns another turn/)).toBeVisible();
});
