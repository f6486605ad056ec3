// What can be asked of the wasm crate, as `engine/src/calls.rs` answers it.

import type { KnownLine, Refusal } from "./schema";

/** A player's records, the latest first, and their results in practice. */
export interface Past {
  records: string[];
  results: string;
}

export interface Report {
  title: string;
  against: string;
  result: string;
  cost: number | null;
  luck: number | null;
}

export interface Advice {
  game: string;
  text: string;
}

export interface Round {
  introduction: string;
  /** A `new` line for each exercise. */
  commands: string[];
  /** The last word, by the number that were solved. */
  closings: string[];
}

interface Choice {
  command: string;
  action: string;
}

export interface Calls {
  execute: { given: { line: string }; data: KnownLine[] };
  load: { given: { table: string; record: string }; data: KnownLine[] };
  progress: { given: Past; data: { reports: (Report | null)[]; advice: Advice[] } };
  round: { given: Past & { game: string }; data: Round };
  judge: { given: Choice; data: { isSolved: boolean; text: string; result: string } };
  prevented: { given: Choice; data: string };
  transcript: { given: { flags: string[]; lines: string[] }; data: string[] };
}

export type Request<C extends keyof Calls = keyof Calls> = { call: C } & Calls[C]["given"];
export type Result<C extends keyof Calls = keyof Calls> = { ok: true; data: Calls[C]["data"] } | Refusal;
