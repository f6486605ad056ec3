// Other people's code does no harm, and gets no false figure.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import {
  addFiles,
  choice,
  failure,
  HOLD_20,
  headline,
  openRoom,
  places,
  runClass,
  runPython,
  setTarget,
  typePython,
} from "./lab";
import { test as base, button, expect, ON_DISK, pageApart, tap } from "./support";

/** `hold20` against perfect play, to 30. */
const TO_30 = /42\.13%/;

const test = base.extend<{ listener: { address: string; heard: string[] } }>({
  /** The only address that any test here aims at. */
  listener: async ({ watch: _ }, use) => {
    const heard: string[] = [];
    const server = createServer(({ url = "" }, response) => response.end(`${heard.push(url)}`));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use({ address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, heard });
    server.close().closeAllConnections();
  },
});

for (const where of ["from disk", "hosted"]) {
  test(`${where}, the worker has no network and no storage, and Stop ends it`, async ({
    browser,
    hosted,
    listener,
  }) => {
    // A page of its own, as the browser logs what it blocks.
    const page = await pageApart(browser);
    await openRoom(page, "Make a strategy", where === "hosted" ? hosted : ON_DISK);
    await setTarget(page, 30);
    await runPython(page, `import js\njs.fetch("${listener.address}")\n${HOLD_20}`);
    await expect(failure(page)).toContainText("needs the module js");

    // This worker is held before it gets any order, so that it can be looked at.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.kind === "start") Worker.prototype.postMessage = post;
        else post.call(this, message);
      };
    });
    const starting = page.waitForEvent("worker", (worker) => worker.url().startsWith("data:"));
    await runPython(page, HOLD_20);
    const worker = await starting;
    const reached = await worker.evaluate(async (address) => {
      const attempts = [
        () => fetch(address, { mode: "no-cors" }),
        () => indexedDB.open("x"),
        () => caches.open("x"),
        () => localStorage,
      ];
      const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
      return [origin, ...outcomes.map(({ status }) => status)];
    }, listener.address);
    expect(reached).toEqual(["null", "rejected", "rejected", "rejected", "rejected"]);
    await Promise.all([worker.waitForEvent("close"), tap(page, "Stop")]);
    expect(listener.heard).toEqual([]);
    await page.close();
  });
}

test("Stop ends a loop that never does, and the next run works", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await setTarget(page, 30);
  // With its clock held, no limit can end the loop before Stop does.
  await page.evaluate("setInterval = () => 0");
  const starting = page.waitForEvent("worker", (worker) => worker.url().startsWith("data:"));
  await runPython(page, choice("while True: pass"));
  const worker = await starting;
  await expect(page.getByText("Working it out…").first()).toBeVisible();
  await Promise.all([worker.waitForEvent("close"), tap(page, "Stop")]);
  await expect(button(page, "Stop")).toBeDisabled();
  await runPython(page, HOLD_20);
  await expect(headline(page)).toHaveText(TO_30);
});

test("endless printing is cut short and fails, and a line for each question does no harm", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await setTarget(page, 30);
  await runPython(page, choice("while True: print('again')"));
  // Its garbage fills the memory sooner than its time runs out, if the machine is fast.
  await expect(failure(page)).toContainText("a loop never ends", { timeout: 120_000 });
  expect(await page.locator(".lab-printed").textContent()).toBe("again\n".repeat(2000).slice(0, 10_000));
  await expect(page.getByText("Only the first 10,000 characters")).toBeVisible();
  await runPython(page, choice("print(total, flush=True)", "return total < 20"));
  await expect(headline(page)).toHaveText(TO_30);
});

test("a function that answers, but too slowly, fails when its time is up", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  // The clock ticks with each slice of answers, however fast the machine is.
  await page.evaluate(`{
    const ticks = [], Real = Worker;
    setInterval = (tick) => ticks.push(tick);
    Worker = class extends Real {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => data.kind === "working" && ticks.forEach((tick) => tick()));
      }
    };
  }`);
  await runPython(page, choice("for step in range(20000): pass", "return total < 20"));
  await expect(failure(page)).toContainText("too slow", { timeout: 120_000 });
  await expect(failure(page)).toContainText(
    "kyboi league pig --functions './Strategy_1.py=choice(total, mine, theirs)'",
  );
});

test("Python that is too long is neither kept nor run", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await typePython(page, `${HOLD_20}#${"x".repeat(50_000)}`);
  await expect(page.getByText("This is over 50 KB")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(10_000);
});

const LIMITS = "LIMITS = {'low': 10, 'high': 20}\n";
const PAIRS = "PAIRS = [(1, 20), (0, 1), (1, 2), (0, 3), (1, 4)]\n";

/** Each holds at 20 in Python, in a way that MicroPython by itself would get wrong or that needs a guard's care. */
const AS_IN_PYTHON = {
  looks_up: LIMITS + choice("return total < LIMITS['high'] and 'low' in LIMITS and total not in {20, 21}"),
  sorts_keys: LIMITS + choice("return total < sorted(LIMITS.items())[0][1]"),
  sorts_stably: `${PAIRS}LIMIT = sorted(PAIRS, key=lambda pair: pair[0])[2][1]\n${choice("return total < LIMIT")}`,
  rounds: `LIMIT = 20 if round(2.675, 2) == 2.67 else 2\n${choice("return total < LIMIT")}`,
  true_is_int: `LIMIT = 20 if isinstance(True, int) else 2\n${choice("return total < LIMIT")}`,
  caches: `seen = {}\n${choice("try:", "    return seen[total]", "except KeyError:", "    return seen.setdefault(total, total < 20)")}`,
  own_game: `import os, random, sys, time\n${HOLD_20}if __name__ == '__main__':\n    input(random.random())\n`,
  litters: choice("for step in range(3): junk = bytes(2000)", "return total < 20"),
  a_leaves_a_note: `random.left = 2\n${HOLD_20}`,
};

const NO_FIGURE: Record<string, [source: string, cause: RegExp]> = {
  loops: [choice("while True: pass"), /no answer for 5 seconds/],
  hoards: [choice("hoard = []", "while True: hoard.append(bytes(100000))"), /over 128 MB/],
  recurses: [choice("return choice(total, mine, theirs)"), /recursion/],
  tosses: [`import random\n${choice("return random.random() < 0.8")}`, /tosses coins/],
  picks_a_plan: [`from random import choice as pick\nN = pick([4, 20])\n${choice("return total < N")}`, /tosses coins/],
  remembers: [`calls = 0\n${choice("global calls", "calls += 1", "return total < 20 and calls % 7 > 0")}`, /remember/],
  goes_by_order: [LIMITS + choice("for name in LIMITS: return total < LIMITS[name]"), /another order/],
  takes_from_a_set: [choice("return total < {20, 4}.pop()"), /another order/],
  sorts_in_place: [`${PAIRS}PAIRS.sort(key=lambda pair: pair[0])\n${HOLD_20}`, /sort\(\) with a key/],
  hides_a_lack: [choice("try:", "    return total.bit_length() < 5", "except:", "    return False"), /may hide/],
  hides_an_import: [`try:\n    import statistics\nexcept ImportError:\n    pass\n${HOLD_20}`, /module statistics/],
  matches: [choice("match total:", "    case 2: return True"), /SyntaxError/],
  z_looks_for_the_note: [choice("return total < random.left"), /needs random.left/],
  reads_a_file: [`open('limit.txt')\n${HOLD_20}`, /needs open\(\)/],
  "it's; <b>$(here)": [`import time\n${choice("return time.time() > 0")}`, /needs a clock/],
};

test("in a class, each limit and each doubt fails that entry alone, with the command that can judge it", async ({
  page,
}) => {
  await openRoom(page, "Run a class");
  await setTarget(page, 30);
  const failing = Object.entries(NO_FIGURE).map(([name, [source]]) => [name, source] as const);
  const sources = [...Object.entries(AS_IN_PYTHON), ...failing];
  await addFiles(page, Object.fromEntries(sources.map(([name, source]) => [`${name}.py`, source])));
  await runClass(page);
  await expect(places(page)).toHaveText([/Perfect play/, ...Object.keys(AS_IN_PYTHON).map(() => TO_30)]);
  await page.getByText(`No figure: ${failing.length}`).tap();
  for (const [name, [, cause]] of Object.entries(NO_FIGURE)) {
    const row = page.locator(".lab-unjudged li", { has: page.getByText(name.replaceAll("_", " "), { exact: true }) });
    await expect.soft(row, name).toContainText(cause);
    const file = name.replace("'", "'\\''");
    await expect.soft(row, name).toContainText(`kyboi league pig target=30 --functions './${file}.py=choice(`);
  }
});
