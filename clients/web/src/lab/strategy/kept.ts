// A strategy as it is stored, shared and downloaded.

import { type Fields, isFields } from "../../store/storage";
import { terminalCommand } from "../failure";
import { NAME_CHARACTERS, SOURCE_BYTES } from "../limits";
import { isRules, type Rules } from "../rules";
import { Shelf, type Work } from "../shelf";
import { type Controls, FIRST_CONTROLS, isControls, pythonOf } from "./controls";

export const CALL = "choice(total, mine, theirs)";

const MOST_TRIES = 30;
const TRIES_CHARACTERS = 100_000;

export type Plan = { kind: "controls"; controls: Controls } | { kind: "python"; source: string };

export interface Try {
  plan: Plan;
  rules: Rules;
  /** Its chance against perfect play. */
  win: number;
}

export interface Strategy extends Work {
  /** Which of the next two is in use. The other is kept, so that switching loses nothing. */
  kind: Plan["kind"];
  controls: Controls;
  source: string;
  rules: Rules;
  /** The earliest first. */
  tries: Try[];
}

export function isTooLong(source: string): boolean {
  return new TextEncoder().encode(source).length > SOURCE_BYTES;
}

function isPlan(plan: unknown): plan is Plan {
  if (!isFields(plan)) return false;
  return plan.kind === "controls"
    ? isControls(plan.controls)
    : plan.kind === "python" && typeof plan.source === "string";
}

function isTry(value: unknown): value is Try {
  return isFields(value) && isPlan(value.plan) && isRules(value.rules) && typeof value.win === "number";
}

function isStrategy(fields: Fields): fields is Fields & Strategy {
  const { name, time, controls, source, rules, tries } = fields;
  const hasBoth = isControls(controls) && typeof source === "string";
  const hasTries = Array.isArray(tries) && tries.every(isTry);
  return (
    typeof name === "string" && typeof time === "number" && isPlan(fields) && hasBoth && isRules(rules) && hasTries
  );
}

export function blankStrategy(number: number): Strategy {
  const name = `Strategy ${number}`;
  return { name, time: 0, kind: "controls", controls: FIRST_CONTROLS, source: "", rules: {}, tries: [] };
}

export const strategies = new Shelf<Strategy>("strategy", isStrategy, blankStrategy);

export function planOf({ kind, controls, source }: Strategy): Plan {
  return kind === "controls" ? { kind, controls } : { kind, source };
}

export function sourceOf(plan: Plan): string {
  return plan.kind === "python" ? plan.source : pythonOf(plan.controls);
}

/** The same for two plans that play alike under the same rules because they say the same. */
export function signatureOf(plan: Plan, rules: Rules): string {
  return JSON.stringify([plan.kind, sourceOf(plan), Object.entries(rules).sort()]);
}

/** The oldest give way when there are too many, but never the best. */
export function withTry(tries: Try[], latest: Try): Try[] {
  const signature = signatureOf(latest.plan, latest.rules);
  if (tries.some(({ plan, rules }) => signatureOf(plan, rules) === signature)) return tries;
  const kept = [...tries, latest];
  const best = kept.reduce((best, each) => (each.win > best.win ? each : best));
  while (kept.length > 2 && (kept.length > MOST_TRIES || JSON.stringify(kept).length > TRIES_CHARACTERS)) {
    kept.splice(kept[0] === best ? 1 : 0, 1);
  }
  return kept;
}

export function fileNameOf(name: string): string {
  return `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_").replace(/^_|_$/g, "") || "strategy"}.py`;
}

export function commandFor({ name, rules }: Strategy): string {
  return terminalCommand(fileNameOf(name), CALL, rules);
}

export interface Shared {
  name: string;
  plan: Plan;
  rules: Rules;
}

export function textOfLink(strategy: Strategy): string {
  return JSON.stringify({ name: strategy.name, plan: planOf(strategy), rules: strategy.rules });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function sharedIn(text: string): Shared {
  const fields = parsed(text);
  if (!isFields(fields) || typeof fields.name !== "string" || !isPlan(fields.plan) || !isRules(fields.rules)) {
    throw new Error("it holds no strategy");
  }
  const plan = planOf({ ...blankStrategy(0), ...fields.plan });
  if (isTooLong(sourceOf(plan))) throw new Error(`its Python is over ${SOURCE_BYTES / 1000} KB`);
  return { name: fields.name.slice(0, NAME_CHARACTERS), plan, rules: fields.rules };
}

/** Opens a link's strategy beside one's own. Its Python does not run. */
export function openShared(text: string): void {
  const { name, plan, rules } = sharedIn(text);
  const isSame = (kept: Strategy) =>
    kept.name === name && signatureOf(planOf(kept), kept.rules) === signatureOf(plan, rules);
  const known = strategies.list().find(isSame);
  if (known) strategies.open(known.id);
  else strategies.add({ ...plan, name, rules });
}
