// What the tests of storage share.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, tap } from "./support";

export const PAST = "Practice and past games";

export const released = (name: string) => readFileSync(join(import.meta.dirname, "released", name), "utf8").trim();
export const releasedValues = (name: string): Record<string, string> => JSON.parse(released(name));

/** The export of a storage that holds these. */
export function exportOf(storage: Record<string, string>): string {
  const values = Object.entries(storage).map(([key, text]) => [key.replace("kyboi.", ""), text]);
  return JSON.stringify({ kyboi: "export", version: 1, values: Object.fromEntries(values) });
}

export async function exported(page: Page) {
  const arrival = page.waitForEvent("download");
  await tap(page, "Export everything");
  return readFileSync(await (await arrival).path(), "utf8");
}

/** Fills the real storage, as another page of the same host might. */
export function fillStorage(page: Page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

/** Tries to close the page, expects to be asked, and stays. */
export async function staysWhenAsked(page: Page) {
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const question = await asking;
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
}
