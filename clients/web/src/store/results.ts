// What practice remembers: lines that the engine writes and reads.

import { type Fields, read, write } from "./storage";

function isResults(fields: Fields): fields is Fields & { lines: string[] } {
  return Array.isArray(fields.lines) && fields.lines.every((line) => typeof line === "string");
}

export function results(): string[] {
  return read("results", isResults)?.lines ?? [];
}

export function addResult(line: string): void {
  write("results", { lines: [...results(), line] });
}
