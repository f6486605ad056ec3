// What every screen must pass. With SHOTS set to a folder, each is also saved there as a picture.

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

function smallTargets(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("button, input, summary")]
      .filter((target) => target.checkVisibility())
      .filter((target) => Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < 43.9)
      .map((target) => target.outerHTML),
  );
}

function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, document.querySelector(".arena") ? scrollHeight - clientHeight : 0];
  });
}

export async function look(page: Page, name: string, sign: string, themes: ("light" | "dark")[] = ["light", "dark"]) {
  await expect(page.locator(sign).first()).toBeVisible();
  if (!(await page.evaluate("window.axe?.version"))) await page.evaluate(axe.source);
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const path = `${process.env.SHOTS}/${page.viewportSize()?.width}-${colorScheme}-${name}.png`;
    if (process.env.SHOTS) await page.screenshot({ path, fullPage: true });
    const faults = "axe.run().then((r) => r.violations.map((v) => [v.id, ...v.nodes.map((node) => node.html)]))";
    expect.soft(await page.evaluate(faults), `${name}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await smallTargets(page), name).toEqual([]);
  expect.soft(await overflow(page), name).toEqual([0, 0]);
}
