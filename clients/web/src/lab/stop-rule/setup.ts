// What a pupil has chosen to try, and the engine's study of it.

import { referee } from "../../engine/client";
import type { ReplyLine } from "../../engine/lines";
import { gameArguments, type Rules } from "../rules";

/** The kinds of stop rule, by how their bots' names begin. `drawn` is how far the picture of means goes at least. */
export const KINDS = {
  hold: { label: "Stop at N points", field: "Points", usual: 15, most: 100, drawn: 50, unit: "point", word: "at" },
  rolls: { label: "Stop after N rolls", field: "Rolls", usual: 3, most: 20, drawn: 15, unit: "roll", word: "after" },
} as const;
export type Kind = keyof typeof KINDS;

export interface StopRule {
  kind: Kind;
  limit: number;
}

export interface Setup {
  /** One, or two to compare. */
  stopRules: StopRule[];
  rounds: number;
  rules: Rules;
}

export function usualRule(kind: Kind): StopRule {
  return { kind, limit: KINDS[kind].usual };
}

export function counted(count: number, unit: string): string {
  return `${count.toLocaleString("en")} ${unit}${count === 1 ? "" : "s"}`;
}

/** Such as "Stop after 3 rolls". */
export function nameOfRule({ kind, limit }: StopRule): string {
  return `Stop ${KINDS[kind].word} ${counted(limit, KINDS[kind].unit)}`;
}

export function askSolo({ rules, rounds }: Setup, { kind, limit }: StopRule, options = ""): Promise<ReplyLine[]> {
  return referee.execute(`solo ${gameArguments(rules)} bot=${kind}${limit} rounds=${rounds} ${options}`);
}
