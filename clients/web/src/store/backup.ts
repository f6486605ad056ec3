// One file that holds all that the page stores, and the way to add such a file to what is here.

import { textOf } from "./files";
import { add, isAllStored, isFields, keysUnder, raw } from "./storage";

const VERSION = 1;
/** Far more than a browser lets a page store, since an export also holds what did not fit. */
const MOST_BYTES = 100_000_000;
const MOST_VALUES = 20_000;
/** How the file begins, however an editor has spaced it. */
const START = /^\s*\{\s*"kyboi"\s*:\s*"export"/;

export function exportAll(): string {
  const values = Object.fromEntries(keysUnder("").map((key) => [key, raw(key)]));
  return `${JSON.stringify({ kyboi: "export", version: VERSION, values }, null, 1)}\n`;
}

export async function isExport(file: Blob): Promise<boolean> {
  return START.test(await textOf(file.slice(0, 200)));
}

/** Adds what the file holds, and says in words how that went. A file that is refused adds nothing. */
export async function importAll(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / 1e6} MB, which is more than an export can be`);
  if (!(await isExport(file))) throw new Error("it was not made by “Export everything”");
  const outcomes = valuesIn(await textOf(file)).map(([key, text]) => add(key, text));
  const leftOut = outcomes.filter((outcome) => outcome === "left out").length;
  const faults = [];
  if (leftOut > 0) faults.push(`This page cannot read ${leftOut} of the things in the file, and has left that out.`);
  if (!isAllStored()) faults.push("There is no room to store it all, so keep the file.");
  if (faults.length > 0) return faults.join(" ");
  return `All that the file holds ${outcomes.includes("added") ? "has been added" : "was here already"}.`;
}

function valuesIn(text: string): [key: string, text: string][] {
  const damaged = new Error("it is damaged, or a part of it was cut off");
  let fields: { version: unknown; values: unknown };
  try {
    fields = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (Number(fields.version) > VERSION) throw new Error("it was made by a later version of this page");
  if (fields.version !== VERSION || !isFields(fields.values)) throw damaged;
  const values = Object.entries(fields.values);
  if (values.length > MOST_VALUES) throw new Error(`it holds over ${MOST_VALUES} things, more than an export can`);
  return values.map(([key, value]) => {
    if (typeof value !== "string") throw damaged;
    return [key, value];
  });
}
