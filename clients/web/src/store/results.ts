// What practice remembers: lines that the engine writes and reads.

import { all, type ReplyLine } from "../engine/lines";
import { type Fields, onClash, read, write } from "./storage";

function isResults(fields: Fields): fields is Fields & { lines: string[] } {
  return Array.isArray(fields.lines) && fields.lines.every((line) => typeof line === "string");
}

export function results(): string[] {
  return read("results", isResults)?.lines ?? [];
}

onClash("results", (_, incoming) => {
  if (!isResults(incoming)) return false;
  const known = new Set(results());
  const added = incoming.lines.filter((line) => !known.has(line));
  if (added.length > 0) write("results", { lines: [...results(), ...added] });
  return added.length > 0;
});

/** Stores what a reply says is to be remembered, if anything. */
export function addResults(reply: ReplyLine[]): void {
  for (const { result } of all(reply, "remember")) write("results", { lines: [...results(), result] });
}
