// From a school's download to a class's entries.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { addFiles, choice, downloaded, HOLD_20, hasRead, holdAt, news, openClass, places, runClass } from "./lab";
import { look } from "./look";
import { released } from "./stored";
import { button, expect, tap, test } from "./support";

type Tree = Record<string, string>;

const names = (page: Page) => page.locator(".lab-files button.lab-entry > :first-child");
const notebook = (...cells: string[]) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source: [source] })) });

function zipOf(tree: Tree, level: 0 | 6 = 6): Buffer {
  const files = Object.entries(tree).map(([path, text]) => [path, Buffer.from(text)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level }));
}

/** Where a field of a zip's first file is, in the list at its end. */
const FIELDS = { flags: 8, method: 10, size: 24 };
/** Where they are again, before its content. */
const FIRST_FILES_OWN_FLAGS = 6;

function withField(zip: Buffer, field: keyof typeof FIELDS, value: number): Buffer {
  const changed = Buffer.from(zip);
  changed.writeUIntLE(value, zip.indexOf("PK\x01\x02") + FIELDS[field], field === "size" ? 4 : 2);
  return changed;
}

/** Writes the files, and has the browser drop what lies at `dropped`, as a person would. */
async function drop(page: Page, tree: Tree, ...dropped: string[]) {
  const root = test.info().outputPath(`${Math.random()}`);
  for (const [path, text] of Object.entries(tree)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: dropped.map((path) => join(root, path)), dragOperationsMask: 1 };
  const before = await page.locator(".lab-news > *").elementHandles();
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
  await before[0]?.waitForElementState("hidden");
  await hasRead(page);
}

function inFolder(folder: string, tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).map(([path, text]) => [`${folder}/${path}`, text]));
}

async function startAnother(page: Page) {
  await tap(page, "All classes", "New class");
}

const LAYOUTS: [names: string[], files: Tree][] = [
  [
    ["Ida Berg", "Noël Ruiz"],
    { "Ida Berg_7_assignsubmission_file/a.py": HOLD_20, "Noël Ruiz_8_assignsubmission_file/a.py": holdAt(9) },
  ],
  [["bergida", "ruiznoel"], { "bergida_7_5001_a.py": HOLD_20, "ruiznoel_LATE_8_5002_a-1.py": holdAt(9) }],
  [
    ["iberg", "nruiz"],
    {
      "Task 2_iberg_attempt_2026-03-01-09-00-00_a.py": HOLD_20,
      "Task 2_iberg_attempt_2026-03-01-09-00-00.txt": "A receipt",
      "Task 2_nruiz_attempt_2026-03-01-09-00-00_a.py": holdAt(9),
    },
  ],
  [
    ["iberg", "nruiz"],
    { "pig-iberg/a.py": HOLD_20, "pig-iberg/.git/HEAD": "", "pig-nruiz/a.py": holdAt(9), "pig-nruiz/.git/HEAD": "" },
  ],
  [["Ida Berg", "Noël Ruiz"], { "Ida Berg.ipynb": notebook("!pip list", HOLD_20), "Noe\u0308l Ruiz.py": holdAt(9) }],
];

test("each school's layout gives its pupils' names, as a zip and as a folder dropped from disk", async ({ page }) => {
  await openClass(page);
  for (const [pupils, files] of LAYOUTS) {
    await addFiles(page, { "download.zip": zipOf(files) });
    await expect(names(page)).toHaveText(pupils);
    await startAnother(page);
    await drop(page, inFolder("download", files), "download");
    await expect(names(page)).toHaveText(pupils);
    await startAnother(page);
  }
});

test("a folder is read where the browser has no handles", async ({ page, hosted }) => {
  await page.addInitScript("delete DataTransferItem.prototype.getAsFileSystemHandle");
  await openClass(page, hosted);
  await drop(page, { "7B/Ida/a.py": HOLD_20, "7B/Noel/code/a.py": HOLD_20 }, "7B");
  await expect(names(page)).toHaveText(["Ida", "Noel"]);
});

test("modules and data go with their entry, also a table of 3 MB, and all else is named", async ({ page }) => {
  const table = `${"20\n".repeat(1_000_000)}`;
  await openClass(page);
  await addFiles(page, {
    "all.zip": zipOf(
      inFolder("7B", {
        "Ida Berg_7_assignsubmission_file/a.py": `from mine import LIMIT\n${choice("return total < LIMIT")}`,
        "Ida Berg_7_assignsubmission_file/mine.py": "LIMIT = int(open('data/table.txt').readline())",
        "Ida Berg_7_assignsubmission_file/data/table.txt": table,
        "Ida Berg_9_assignsubmission_file/a.py": `import given\n${choice("return total < given.LIMIT")}`,
        "Jo Tan_10_assignsubmission_file/Pig.java": "class Pig {}",
      }),
    ),
  });
  await expect(news(page)).toContainText(/Added 3 entries.*Jo Tan.*Pig\.java.*not Python/);
  await addFiles(page, { "given.py": "LIMIT = 4" });
  await expect(news(page)).toContainText("Every entry can use: given.py");
  await drop(page, { "Late Kim/a.py": holdAt(9) }, "Late Kim");
  await page.reload();
  await runClass(page);
  const ranking = [/^1 Ida Berg \(7\).*42\.13%$/, /^2 Late Kim/, /^3 Ida Berg \(9\)/, /^ Perfect play/];
  await expect(places(page)).toHaveText(ranking);
  expect((await downloaded(page, "CSV")).text).toMatch(/\n,Jo_Tan,,,start,.*Pig\.java' is not Python/);
});

test("a zip that is damaged, locked, too large or leads outside adds nothing, and is told why", async ({ page }) => {
  const sound = zipOf({ "Ida.py": HOLD_20 }, 0);
  const refusals: [Buffer, string][] = [
    [sound.subarray(0, 100), "is damaged"],
    [Buffer.from(sound.toString("latin1").replace("< 20", "< 21"), "latin1"), "is damaged"],
    [withField(zipOf({ "Ida.py": "#".repeat(5_000_000) }), "size", 100), "is damaged"],
    [withField(sound, "flags", 1), "is locked with a password"],
    [withField(sound, "method", 9), "is packed in a way that is not read here"],
    [withField(sound, "size", 300 << 20), "holds over 256 MiB"],
    [zipOf({ "Ida.py": HOLD_20, "a/../../Jo.py": HOLD_20 }), "has a path that leads outside it"],
    [zipOf({ "C:\\Jo.py": HOLD_20 }), "has a path that leads outside it"],
    [zipOf({ "/Jo.py": HOLD_20 }), "has a path that leads outside it"],
  ];
  await openClass(page);
  for (const [zip, why] of refusals) {
    await addFiles(page, { "all.zip": zip });
    await expect(news(page)).toContainText(`Nothing was added. The zip ${why}`);
  }
  await addFiles(page, { "all.zip": zipOf({ "notes.pdf": "" }) });
  await expect(news(page)).toContainText(/there is no entry.*notes\.pdf/);
  await tap(page, "Run");
  await expect(page.getByText("Add the pupils’ files or links first")).toBeVisible();

  // As a Mac writes a name: in UTF-8, without the flag for that.
  const unflagged = withField(zipOf({ "Noël.py": HOLD_20 }), "flags", 0);
  unflagged.writeUInt16LE(0, FIRST_FILES_OWN_FLAGS);
  await addFiles(page, { "all.zip": unflagged });
  await expect(names(page)).toHaveText(["Noël"]);
});

test("a second file for a pupil asks what to do, and none is dropped in silence", async ({ page }) => {
  const school = (ida: string) => ({ "ida_7_5001_a.py": ida, "jo_8_5002_a.py": HOLD_20 });
  await openClass(page);
  await drop(page, { "Ann/pig.py": HOLD_20, "Bo/pig.py": HOLD_20 }, "Ann/pig.py", "Bo/pig.py");
  await expect(names(page)).toHaveText([/^pig \(\d\)$/, "pig"]);
  await addFiles(page, { "pig.py": HOLD_20 }, "Keep both");
  await expect(names(page)).toHaveCount(3);
  await addFiles(page, { "pig.py": HOLD_20 }, "Leave it out");
  await expect(news(page)).toContainText("Left out: pig.");

  await startAnother(page);
  await addFiles(page, school(HOLD_20));
  await page.getByText("2 entries", { exact: true }).tap();
  await tap(page, /^ida /);
  await page.getByRole("textbox", { name: "The pupil’s name" }).fill("Ida Berg");
  await tap(page, "Close");
  await page
    .locator("input[multiple]")
    .setInputFiles({ name: "a.zip", mimeType: "", buffer: zipOf(school(holdAt(9))) });
  await expect(page.getByRole("heading", { name: "Ida Berg is here already" })).toBeVisible({ timeout: 120_000 });
  await look(page, "lab-replace", "dialog", ["light"]);
  await tap(page, "Replace");
  await expect(news(page)).toContainText("Replaced: Ida Berg.Here already, and unchanged: jo.");
  await tap(page, /^Ida Berg/);
  await expect(page.locator(".lab-lines")).toContainText("total < 9", { timeout: 120_000 });
});

test("a pupil's file that comes by another way than the school's is known by its name", async ({ page }) => {
  const school = (id: number) => ({ "all.zip": zipOf({ [`Ida Berg_${id}_assignsubmission_file/a.py`]: HOLD_20 }) });
  await openClass(page);
  await addFiles(page, school(7));
  await addFiles(page, { "ida_berg.py": holdAt(9) }, "Replace");
  await addFiles(page, { "Ida Berg (1).py": holdAt(8) }, "Replace");
  await addFiles(page, school(7), "Leave it out");
  await expect(names(page)).toHaveText(["Ida Berg"]);
  await addFiles(page, school(9));
  await expect(news(page)).toHaveText("Added 1 entry: Ida Berg (9).");
});

test("links are found however a redirect has escaped them, and each that is none is named", async ({ page }) => {
  const [controls = "", python = ""] = released("strategy-links-1.txt").split("\n");
  const redirect = (address: string) => `https://mail.invalid/go?to=${encodeURIComponent(address)}&from=1`;
  const escaped = redirect(redirect(`https://school.invalid/${python}`));
  await openClass(page);
  await tap(page, "Links");
  const text = `Mine: ${controls}. And ${escaped}\n#strategy1=cut https://school.invalid/\n${controls}`;
  await page.locator("dialog textarea").fill(text);
  await tap(page, "Add them");
  await expect(news(page)).toContainText(/Added 3 entries.*link 3 of 5\. It is damaged.*link 4 of 5\. It holds no/);
  await expect(names(page)).toHaveText(["Five rolls", "Five rolls (2)", /Grüße/]);
});

test("files wait for a call that fits them, and a link keeps its own", async ({ page }) => {
  const stop = "# café\ndef stop(theirs, total):\n    return total >= 20\n";
  await openClass(page);
  await addFiles(page, {
    "windows.PY": `\ufeff${stop.replaceAll("\n", "\r\n")}`,
    "latin.py": Buffer.from(`# coding: latin-1\n${stop}`, "latin1"),
    "wide.py": Buffer.from(`\ufeff${stop}`, "utf16le"),
    bare: stop,
  });
  await expect(news(page)).toContainText("Not added yet");
  await page.getByRole("textbox", { name: "The call" }).fill("not stop(theirs, total)");
  await tap(page, "Add them");
  await expect(button(page, "Add them")).toBeHidden();
  await hasRead(page);
  await tap(page, "Links");
  await page.locator("dialog textarea").fill(released("strategy-links-1.txt"));
  await tap(page, "Add them");
  await runClass(page);
  await expect(places(page).filter({ hasText: /42\.13%$/ })).toHaveText([/Grüße/, /bare/, /latin/, /windows/]);
  await expect(page.locator(".lab-unjudged")).toContainText(/wide.*UTF-8/);
});

test("what is past a limit is named, and a large picture takes no pupil's room", async ({ page }) => {
  const noise = (bytes: number) => Buffer.from(Array.from({ length: bytes }, () => Math.floor(256 * Math.random())));
  await openClass(page);
  await addFiles(page, Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`${at}.py`, HOLD_20])));
  await expect(news(page)).toContainText("Nothing was added. That makes 101 entries, and this page takes 100");
  await addFiles(page, {
    "ida_7_5001_a.py": HOLD_20,
    "ida_7_5002_screen.png": noise(3_500_000),
    "jo_8_5003_a.py": holdAt(9),
    "kim_9_5004_a.py": "#".repeat(10_000_001),
  });
  await expect(news(page)).toContainText(/Added 2 entries.*no more room: screen\.png of ida.*kim.* is over 10 MB/);
  await runClass(page);
  await expect(places(page).first()).toContainText("It ran without screen.png");
});
