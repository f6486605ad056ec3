// What practice remembers: lines that the engine writes and reads.

import { all, type ReplyLine } from "../engine/lines";
import { addKind, type Fields, read, write } from "./storage";

function isResults(fields: Fields): fields is Fields & { lines: string[] } {
  return Array.isArray(fields.lines) && fields.lines.every((line) => typeof line === "string");
}

export function results(): string[] {
  return read("results", isResults)?.lines ?? [];
}

addKind({ prefix: "results", isWhole: isResults, nameOf: () => "your results in practice", merge });

function merge(_: string, incoming: { lines: string[] }): boolean {
  const known = new Set(results());
  const added = incoming.lines.filter((line) => !known.has(line));
  if (added.length > 0) write("results", { lines: [...results(), ...added] });
  return added.length > 0;
}

/** Stores what a reply says is to be remembered, if anything. */
export function addResults(reply: ReplyLine[]): void {
  for (const { result } of all(reply, "remember")) write("results", { lines: [...results(), result] });
}
