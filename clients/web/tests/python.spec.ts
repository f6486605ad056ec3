// The page's Python is Python, and the file that holds it.

import { copyFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE } from "../tools/paths";
import { PYTHON_FILE_NAME } from "../tools/python-file";
import {
  choice,
  downloaded,
  editor,
  failure,
  HOLD_20,
  headline,
  holdClock,
  openRoom,
  runPython,
  setTarget,
  typePython,
} from "./lab";
import { button, expect, pageApart, tap, test } from "./support";

const TO_30 = "42.13%";
const PYTHON_FILE = join(dirname(PAGE), PYTHON_FILE_NAME);

/** Each holds at 20. */
const HOLDING_AT_20 = {
  "a comment among the parameters": "def choice(total,  # at stake, so far\n  mine, theirs):\n    return total < 20\n",
  "a def within a string": `${HOLD_20}"""\ndef choice(theirs, mine, total):\n"""\n`,
  "a half that is rounded to even": choice("return total < int(f'{20.5:.0f}')"),
  "types and a dataclass": `import dataclasses, typing\n@dataclasses.dataclass\nclass Plan:\n    stop: typing.Final[int] = 20\n${choice("return total < Plan().stop")}`,
  "a dict in its order": choice("for stop in {20: 'z', 3: 'a', 9: 'm'}:", "    return total < stop"),
  "a match": choice("match total < 20:", "    case True: return 'roll'", "return 'hold'"),
  "a game of its own below": `${HOLD_20}print(choice(int(input("At stake? ")), 0, 0))\n`,
  "a file of its own": `import glob, pathlib\npathlib.Path("a.txt").write_text("20")\nSTOP = int(open(glob.glob("*.txt")[0]).read())\n${choice("return total < STOP")}`,
};

test("what Python runs gets Python's figure", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await setTarget(page, 30);
  await holdClock(page);
  for (const [kind, source] of Object.entries(HOLDING_AT_20)) {
    await runPython(page, source);
    await expect(headline(page), kind).toHaveText(TO_30);
  }
});

const MISTAKES: [source: string, told: RegExp, code: string][] = [
  [
    choice("stop = min(20, 30", "return total < stop"),
    /^Line 2: SyntaxError: '\(' was never closed/,
    "    stop = min(20, 30",
  ],
  [
    choice("if total < 20:", "return True"),
    /^Line 3: IndentationError: .* after 'if' statement on line 2/,
    "    return True",
  ],
  [choice("return total\u00a0< 20"), /^Line 2: .*a kind of space .* Type the line again/, "    return total < 20"],
  [choice("if total:", "    return 'False'"), /^Line 3: .*Leave out the quotes/, "        return 'False'"],
  [choice("return totl < 20"), /^Line 2: NameError: name 'totl' is not defined/, "    return totl < 20"],
  [`import maths\n${HOLD_20}`, /^Line 1: ModuleNotFoundError: No module named 'maths'import maths$/, "import maths"],
  [HOLD_20.replace("total, mine", "mine, total"), /the order must be/, "def choice(mine, total, theirs):"],
  [choice("total < 20"), /never says roll/, "def choice(total, mine, theirs):"],
  [choice("return random.random() < 0.8"), /tosses coins.*Take out random/, "    return random.random() < 0.8"],
  [`n = 0\n${choice("global n", "n += 1", "return total < 20 and n % 7 > 0")}`, /remembers.*Take out/, "    global n"],
];

test("a mistake is told at its line, which keeps its indent, and a pupil is sent to no terminal", async ({ page }) => {
  await openRoom(page, "Make a strategy");
  await setTarget(page, 30);
  await holdClock(page);
  for (const [source, told, code] of MISTAKES) {
    await runPython(page, source);
    await expect(failure(page)).toHaveText(told);
    expect(await failure(page).locator("pre").allTextContents()).toEqual([code]);
    await expect(failure(page)).not.toContainText("terminal");
  }
  await expect(editor(page)).toHaveAttribute("autocorrect", "off");
});

test("the page is at most 1 MB, and loads Python only once it is chosen, with a sign of that", async ({ page }) => {
  expect(statSync(PAGE).size).toBeLessThanOrEqual(1_000_000);
  const loads: string[] = [];
  page.on("request", (request) => request.url().endsWith(PYTHON_FILE_NAME) && loads.push(request.url()));
  await openRoom(page, "Make a strategy");
  await expect(headline(page)).toContainText("%");
  expect(loads).toEqual([]);
  await page.getByRole("radio", { name: "Python" }).check();
  await expect(page.getByRole("progressbar", { name: /Python/ })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(loads).toHaveLength(1);
});

test("without Python's file the page says so, all else works, and Try again finds it", async ({ browser }, info) => {
  const alone = info.outputPath("index.html");
  copyFileSync(PAGE, alone);
  const page = await pageApart(browser);
  await openRoom(page, "Make a strategy", pathToFileURL(alone).href);
  await setTarget(page, 30);
  await holdClock(page);
  await runPython(page, HOLD_20);
  await expect(page.locator(".lab-python-status")).toContainText(`Python is missing: the file ${PYTHON_FILE_NAME}`);
  await expect(button(page, "Stop")).toBeDisabled();
  await expect(failure(page)).toBeHidden();
  await page.getByRole("radio", { name: "Controls" }).check();
  await expect(headline(page)).toContainText("%");

  await typePython(page, HOLD_20);
  await expect(button(page, "Try again")).toBeVisible();
  copyFileSync(PYTHON_FILE, info.outputPath(PYTHON_FILE_NAME));
  await tap(page, "Try again", "Run");
  await expect(headline(page)).toHaveText(TO_30);
  await page.close();
});

test("a Python that cannot start is told as that", async ({ browser }) => {
  const page = await pageApart(browser);
  await openRoom(page, "Make a strategy");
  await page.evaluate(`{
    const Real = Worker;
    Worker = function (address, options) {
      return new Real(address.startsWith("data:") ? "data:text/javascript,throw Error('too old')" : address, options);
    };
  }`);
  await runPython(page, HOLD_20);
  await expect(page.locator(".lab-python-status")).toContainText("Python cannot start in this browser");
  await expect(button(page, "Stop")).toBeDisabled();
  await expect(failure(page)).toBeHidden();
  await page.close();
});

test("on an iPad, Python keeps clear of what crashes iOS 18", async ({ page }) => {
  // An iPad calls itself a Mac, and only the page is told of its touch screen.
  const inWorker = `
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => (console.log("garbage-collected types"), compile(bytes));
    WebAssembly.Module = new Proxy(Module, {
      construct(_, [bytes]) {
        if (String.fromCharCode(...bytes).includes("trampoline")) console.log("garbage-collected types");
        return new Module(bytes);
      },
    });`;
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  await openRoom(page, "Make a strategy");
  await setTarget(page, 30);
  await holdClock(page);
  await page.evaluate(`{
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    const Real = Worker;
    Worker = function (address, options) {
      return new Real(address.replace(/^data:.*?,/, ${JSON.stringify(`$&${encodeURIComponent(inWorker)}`)}), options);
    };
  }`);
  for (const source of [HOLD_20, `# From the snapshot.\n${HOLD_20}`]) {
    await runPython(page, source);
    await expect(headline(page)).toHaveText(TO_30);
  }
  expect(logged).toEqual([]);
});

test("the one file has Python and its notices, none of the teacher's work, and needs no network", async ({
  page,
  browser,
}, info) => {
  await openRoom(page, "Make a strategy");
  await typePython(page, `# Mrs Example's own\n${HOLD_20}`);
  await page.goBack();
  await page.reload();
  const { name, text } = await downloaded(page, "Download as one file");
  expect(text).not.toContain("Mrs Example");
  expect(text).toMatch(/<html lang="en"><head>.*<div id="page"><\/div>/s);
  for (const notice of ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "github.com/pyodide", "Preact"]) {
    expect(text.includes(notice), notice).toBe(true);
  }
  writeFileSync(info.outputPath(name), text);

  const pupil = await pageApart(browser);
  const requests: string[] = [];
  pupil.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  const address = pathToFileURL(info.outputPath(name)).href;
  await pupil.goto(address);
  await tap(pupil, "The Pig lab");
  expect((await downloaded(pupil, "Download as one file")).text === text, "a copy of the copy is the same").toBe(true);
  await tap(pupil, /^Make a strategy/);
  await setTarget(pupil, 30);
  await holdClock(pupil);
  await runPython(pupil, HOLD_20);
  await expect(headline(pupil)).toHaveText(TO_30);
  expect(requests).toEqual([address]);
  await pupil.close();
});
