import { expect } from "@playwright/test";
import { choice, HOLD_20 } from "./lab";
import { NOTHING_REACHED, pythonAskingFor, watchedHost, watchWorkers } from "./reach";
import { test } from "./webkit";

test("a function gets its figure in WebKit, after one that never ends, and reaches nothing", async ({ webkit }) => {
  const shows = (selector: string, text: string) =>
    expect.poll(() => webkit.text(selector), { timeout: 120_000 }).toContain(text);
  const server = await watchedHost();
  await webkit.open(server.address);
  await webkit.run(watchWorkers(server.address));
  await webkit.press("The Pig lab", /^Make a strategy/, "Turn these into Python");
  await webkit.fill("Your Python", choice("while True: pass"));
  await webkit.press("Run");
  await shows(".lab-failure", "A loop may never end");
  // A busy machine must not fail the next.
  await webkit.run("setInterval = () => 0");
  await webkit.fill("Your Python", pythonAskingFor(server.address) + HOLD_20);
  await webkit.press("Run");
  await shows(".lab-headline", "46.01%");
  await shows(".lab-maps", "Holds at 20");
  await shows(".lab-printed", "refused refused refused refused");
  expect(await webkit.run("return window.reached")).toEqual(NOTHING_REACHED);
  expect(server.heard).toEqual([]);
  server.close();
});
