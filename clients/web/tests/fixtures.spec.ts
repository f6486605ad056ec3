// The golden transcripts, against the engine that the page holds.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { instantiate } from "../src/engine/wasm";
import { PAGE, ROOT } from "../tools/paths";

const FOLDER = join(ROOT, "fixtures");
const FLAGS = ["--safe", "--words"];

test("the fixtures that need no file give the same replies in wasm", async () => {
  const packed = /id="engine"[^>]*>([^<]*)/.exec(readFileSync(PAGE, "utf8"))?.[1] ?? "";
  let compared = 0;
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".txt"))) {
    const rows = readFileSync(join(FOLDER, name), "utf8").split("\n");
    const flags = rows[0]?.startsWith("$ kyboi") ? (rows.shift()?.split(" ").slice(2) ?? []) : [];
    const lines = rows.filter((row) => row.startsWith(">")).map((row) => row.slice(1).trimStart());
    const needsFile = !flags.includes("--safe") && lines.some((line) => /\b(save|load) \S/.test(line));
    if (needsFile || flags.some((flag) => !FLAGS.includes(flag))) continue;
    const expected = rows.filter((row) => row && !/^[>#]/.test(row));
    const answer = await instantiate(packed, flags);
    expect(lines.map(answer).join("").trimEnd().split("\n"), name).toEqual(expected);
    compared++;
  }
  expect(compared).toBeGreaterThan(15);
});
