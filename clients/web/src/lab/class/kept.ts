// A class as it is stored: the files and the results, but not the answers, which would fill the storage.

import { type Fields, isFields } from "../../store/storage";
import { isRules, type Rules } from "../rules";
import { Shelf, type Work } from "../shelf";
import { CALL } from "../strategy/kept";

export interface Entry {
  file: string;
  source: string;
  /** Why the file could not be read as text, in which case it fails without being run. */
  unreadable?: string;
  /** A strategy from a link has the lab's function, whatever the class's call is. */
  isFromLink?: boolean;
}

export interface Row {
  bot: string;
  /** None for perfect play, which is in every league. */
  file?: string;
  rank?: number;
  win?: number;
  perfect?: number;
  /** Why it has no figure. */
  cause?: string;
  /** The command that can judge it, if the terminal may get further than the page. */
  command?: string;
  sheet: string;
}

export interface Results {
  /** Best first, and then those that have no figure. */
  rows: Row[];
  csv: string;
  rules: Rules;
}

export interface Class extends Work {
  call: string;
  rules: Rules;
  /** By file name. */
  entries: Entry[];
  results?: Results;
  /** The entries, the call or the rules have changed since the results were worked out. */
  isStale: boolean;
}

function has(value: unknown, types: Record<string, "string" | "number" | "boolean">): value is Fields {
  if (!isFields(value)) return false;
  return Object.entries(types).every(([key, type]) => {
    const field = value[key.replace("?", "")];
    return typeof field === type || (key.endsWith("?") && field === undefined);
  });
}

function isEntry(value: unknown): boolean {
  return has(value, { file: "string", source: "string", "unreadable?": "string", "isFromLink?": "boolean" });
}

function isRow(value: unknown): boolean {
  const texts = {
    bot: "string",
    sheet: "string",
    "file?": "string",
    "cause?": "string",
    "command?": "string",
  } as const;
  return has(value, { ...texts, "rank?": "number", "win?": "number", "perfect?": "number" });
}

function isResults(value: unknown): boolean {
  return has(value, { csv: "string" }) && isRules(value.rules) && Array.isArray(value.rows) && value.rows.every(isRow);
}

function isClass(fields: Fields): fields is Fields & Class {
  const { rules, entries, results } = fields;
  return (
    has(fields, { name: "string", time: "number", call: "string", isStale: "boolean" }) &&
    isRules(rules) &&
    Array.isArray(entries) &&
    entries.every(isEntry) &&
    (results === undefined || isResults(results))
  );
}

export const classes = new Shelf<Class>("class", isClass, (number) => ({
  name: `Class ${number}`,
  time: 0,
  call: CALL,
  rules: {},
  entries: [],
  isStale: false,
}));

export function callOf(entry: Entry, { call }: Class): string {
  return entry.isFromLink ? CALL : call;
}
