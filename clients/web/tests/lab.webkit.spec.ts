import { expect } from "@playwright/test";
import { choice, HOLD_20 } from "./lab";
import { test } from "./webkit";

test("a function gets its figure in WebKit, after one that never ends", async ({ webkit }) => {
  const shows = (selector: string, text: string) =>
    expect.poll(() => webkit.text(selector), { timeout: 120_000 }).toContain(text);
  await webkit.open();
  await webkit.press("The Pig lab", /^Make a strategy/, "Turn these into Python");
  await webkit.fill("Your Python", choice("while True: pass"));
  await webkit.press("Run");
  await shows(".lab-failure", "no answer for 5 seconds");
  await webkit.fill("Your Python", HOLD_20);
  await webkit.press("Run");
  await shows(".lab-headline", "46.01%");
  await shows(".lab-maps", "Holds at 20");
});
