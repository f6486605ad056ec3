// Other people's code does no harm, and each limit holds.

import type { Page } from "@playwright/test";
import { choice, failure, HOLD_20, headline, holdClock, openRoom, runPython, setTarget, typePython } from "./lab";
import { NOTHING_REACHED, pythonAskingFor, watchedHost, watchWorkers } from "./reach";
import { button, expect, ON_DISK, pageApart, tap, test } from "./support";

/** `hold20` against perfect play, to 30. */
const TO_30 = /42\.13%/;

const printed = (page: Page) => page.locator(".lab-printed");

async function openEditor(page: Page, address = ON_DISK) {
  await openRoom(page, "Make a strategy", address);
  await setTarget(page, 30);
  await holdClock(page);
}

/** Gives the test the clock of the limits: `pass(seconds)` in the page. */
const OWN_CLOCK = `{
  const ticks = new Map();
  setInterval = (tick, milliseconds) => (ticks.set(tick, milliseconds), tick);
  clearInterval = (tick) => ticks.delete(tick);
  pass = (seconds) => ticks.forEach((every, tick) => Array.from({ length: (1000 * seconds) / every }, tick));
}`;

for (const where of ["from disk", "hosted"]) {
  test(`${where}, the worker reaches no address and no storage`, async ({ browser }) => {
    const server = await watchedHost();
    // A page of its own, as the browser logs what it blocks.
    const page = await pageApart(browser);
    await openEditor(page, where === "hosted" ? server.address : ON_DISK);
    await page.evaluate(watchWorkers(server.address));
    await runPython(page, pythonAskingFor(server.address) + HOLD_20);
    await expect(headline(page)).toHaveText(TO_30);
    await expect(printed(page)).toHaveText("refused refused refused refused");
    await expect.poll(() => page.evaluate("window.reached")).toEqual(NOTHING_REACHED);
    expect(server.heard).toEqual([]);
    await page.close();
    server.close();
  });
}

test("one run leaves nothing for the next", async ({ page }) => {
  await openEditor(page);
  const leaves = "import math, os\nprint(hasattr(math, 'note'), os.path.exists('/tmp/note'))\n";
  for (const run of [1, 2, 3]) {
    await runPython(page, `${leaves}math.note = open('/tmp/note', 'w').write('${run}')\n${HOLD_20}`);
    await expect(headline(page)).toHaveText(TO_30);
    await expect(printed(page)).toHaveText("False False");
  }
});

test("a file that meddles with the adapter fails by itself", async ({ page }) => {
  await openEditor(page);
  await runPython(page, `import json\njson.dumps = lambda _: '{"kind": "done"}'\n${HOLD_20}`);
  await expect(failure(page)).toContainText("broke down");
});

test("Stop ends a loop that never does, and the next run works", async ({ page }) => {
  await openEditor(page);
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.isAsked ||= message.job?.name === "answer";
      post.call(this, message);
    };
  }`);
  const starting = page.waitForEvent("worker", (worker) => worker.url().startsWith("data:"));
  await runPython(page, choice("while True: pass"));
  const worker = await starting;
  await expect.poll(() => page.evaluate("window.isAsked")).toBe(true);
  await Promise.all([worker.waitForEvent("close"), tap(page, "Stop")]);
  await expect(button(page, "Stop")).toBeDisabled();
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText(TO_30);
});

test("a silent function fails after ten seconds, and what it prints is cut short", async ({ page }) => {
  await openEditor(page);
  await page.evaluate(`${OWN_CLOCK} {
    const Real = Worker;
    window.characters = 0;
    Worker = class extends Real {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => { characters += data.kind === "printed" && data.text.length; });
      }
    };
  }`);
  await runPython(page, choice("while True: print('again')"));
  await expect.poll(() => page.evaluate("characters")).toBeGreaterThan(10_000);
  await page.evaluate("pass(10)");
  await expect(button(page, "Stop")).toBeEnabled();
  await page.evaluate("pass(1)");
  await expect(failure(page)).toHaveText("It gave no answer in timeA loop may never end.");
  expect(await page.evaluate("characters")).toBe(10_001);
  expect(await printed(page).textContent()).toBe("again\n".repeat(2000).slice(0, 10_000));
  await expect(page.getByText("Only the first 10,000 characters")).toBeVisible();
  await holdClock(page);
  await runPython(page, choice("print(total, flush=True)", "return total < 20"));
  await expect(headline(page)).toHaveText(TO_30);
});

test("a function that answers, but too slowly, fails when its time is up", async ({ page }) => {
  await openEditor(page);
  // A second passes with each sign of life, however fast the machine is.
  await page.evaluate(`${OWN_CLOCK} {
    const Real = Worker;
    Worker = class extends Real {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.kind === "working" && pass(1));
      }
    };
  }`);
  await runPython(page, `import time\n${choice("time.sleep(0.01)", "return total < 20")}`);
  await expect(failure(page)).toContainText("too slow for this page, which allows 30 seconds");
  await expect(failure(page)).not.toContainText("kyboi");
});

test("memory and files are held to the limit, even if the error is caught", async ({ browser }) => {
  // Pyodide logs a write that is refused.
  const page = await pageApart(browser);
  await openEditor(page);
  const hoards = [
    choice(
      "hoard = []",
      "try:",
      "    while True: hoard.append(bytes(10**8))",
      "except MemoryError:",
      "    return True",
    ),
    `log = open("log", "wb")\nwhile True: log.write(bytes(10**8))\n`,
    `open("log", "wb").truncate(10**9)\n${HOLD_20}`,
  ];
  for (const source of hoards) {
    await runPython(page, source);
    await expect(failure(page)).toContainText("more than the 512 MB");
  }
  await page.close();
});

test("where the interpreter dies, the page owns up, and the next run works", async ({ browser }) => {
  // Pyodide logs its own death.
  const page = await pageApart(browser);
  await openEditor(page);
  const deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef depth(n):\n";
  await runPython(page, `${deep}    return n and 1 + depth(n - 1)\ndepth(50_000)\n${HOLD_20}`);
  await expect(failure(page)).toContainText("a limit of the page, and the code may well be right");
  await runPython(page, `import threading\nthreading.Thread().start()\n${HOLD_20}`);
  await expect(failure(page)).toContainText("a limit of the Python in this page");
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText(TO_30);
  await page.close();
});

test("Python that is too long is neither kept nor run", async ({ page }) => {
  await openEditor(page);
  await typePython(page, `${HOLD_20}#${"x".repeat(500_000)}`);
  await expect(page.getByText("This is over 500 KB")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(10_000);
});
