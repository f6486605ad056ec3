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

export interface Exercise {
  /** The `new` line of its position. */
  command: string;
  /** What the person chose there in a game, if they have been there. */
  played: string | null;
}

export interface Round {
  introduction: string;
  exercises: Exercise[];
  /** The last word, by the number that were solved. */
  closings: string[];
}

export interface Calls {
  execute: { given: { line: string }; data: KnownLine[] };
  load: { given: { table: string; record: string }; data: KnownLine[] };
  progress: { given: Past; data: { reports: (Report | null)[]; advice: Advice[] } };
  round: { given: Past & { game: string }; data: Round };
  judge: { given: Exercise & { action: string }; data: { isSolved: boolean; text: string; result: string } };
  prevented: { given: { command: string; action: string }; data: string };
  transcript: { given: { flags: string[]; lines: string[] }; data: string[] };
}

export type Request<C extends keyof Calls = keyof Calls> = { call: C } & Calls[C]["given"];
export type Result<C extends keyof Calls = keyof Calls> = { ok: true; data: Calls[C]["data"] } | Refusal;
