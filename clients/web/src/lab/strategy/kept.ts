// A strategy as it is stored, shared and downloaded.

import { textOf } from "../../store/files";
import { type Fields, fieldsOf, isFields } from "../../store/storage";
import { NAME_CHARACTERS, SOURCE_BYTES } from "../limits";
import { gameArguments, isRules, type Rules } from "../rules";
import { Shelf, type Work } from "../shelf";
import { type Controls, FIRST_CONTROLS, isControls, pythonOf } from "./controls";

export const CALL = "choice(total, mine, theirs)";

/** Of each family of tries, which `familyOf` explains. */
const MOST_TRIES = { python: 30, controls: 8 };
const TRIES_CHARACTERS = 100_000;
/** Notepad and some browsers add the second ending. */
const PYTHON_FILE = /\.py(\.txt)?$/i;
const TOO_LONG = `its Python is over ${SOURCE_BYTES / 1000} KB`;

export type Plan = { kind: "controls"; controls: Controls } | { kind: "python"; source: string };

export interface Try {
  plan: Plan;
  rules: Rules;
  /** Its chance against perfect play. */
  win: number;
  /** Python tries are counted from 1, to tell them apart. */
  number?: number;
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
  if (!isFields(value) || !Number.isInteger(value.number ?? 0)) return false;
  return isPlan(value.plan) && isRules(value.rules) && typeof value.win === "number";
}

function isStrategy(fields: Fields): fields is Fields & Strategy {
  const { controls, source, rules, tries } = fields;
  const hasBoth = isControls(controls) && typeof source === "string";
  const hasTries = Array.isArray(tries) && tries.every(isTry);
  return isPlan(fields) && hasBoth && isRules(rules) && hasTries;
}

function blankStrategy(number: number): Strategy {
  const name = `Strategy ${number}`;
  return { name, time: 0, kind: "controls", controls: FIRST_CONTROLS, source: "", rules: {}, tries: [] };
}

export function isUnnamed({ name }: Strategy): boolean {
  return /^(Strategy \d+)?$/.test(name.trim());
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

/** Whether its Python is a pupil's, and not only what its controls were turned into. */
export function hasOwnPython({ source, controls }: Strategy): boolean {
  return source.trim() !== "" && source !== pythonOf(controls);
}

/** A try makes way only for its own family: under the same rules, in Python or with the same switches. */
function familyOf({ plan, rules }: Try): string {
  const switches = plan.kind === "controls" ? [plan.controls.by, plan.controls.chases, plan.controls.races] : [];
  return [gameArguments(rules), ...switches].join();
}

/** The tries, each in Python with its number. One that was stored without has its place among them. */
export function numbered(tries: Try[]): Try[] {
  let last = 0;
  return tries.map((each) => {
    if (each.plan.kind === "controls") return each;
    last = each.number ?? last + 1;
    return { ...each, number: last };
  });
}

export function hasTried({ tries }: Strategy, plan: Plan, rules: Rules): boolean {
  const signature = signatureOf(plan, rules);
  return tries.some((each) => signatureOf(each.plan, each.rules) === signature);
}

/** When a family has too many its oldest give way, but never its best. */
export function withTry(earlier: Try[], latest: Try): Try[] {
  const tries = numbered([...earlier, latest]);
  const family = tries.filter((each) => familyOf(each) === familyOf(latest));
  const best = family.reduce((best, each) => (each.win > best.win ? each : best));
  const isTooMany = () =>
    family.length > MOST_TRIES[latest.plan.kind] || JSON.stringify(family).length > TRIES_CHARACTERS;
  const dropped: Try[] = [];
  while (family.length > 2 && isTooMany()) dropped.push(...family.splice(family[0] === best ? 1 : 0, 1));
  return tries.filter((each) => !dropped.includes(each));
}

/** A name as any system takes it in a file's. */
export function stemOf(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_").replace(/^_|_$/g, "");
}

export function fileNameOf(name: string): string {
  return `${stemOf(name) || "strategy"}.py`;
}

export interface Shared {
  name: string;
  plan: Plan;
  rules: Rules;
}

export function textOfLink(strategy: Strategy): string {
  return JSON.stringify({ name: strategy.name, plan: planOf(strategy), rules: strategy.rules });
}

export function sharedIn(text: string): Shared {
  const fields = fieldsOf(text);
  if (typeof fields.name !== "string" || !isPlan(fields.plan) || !isRules(fields.rules)) {
    throw new Error("it holds no strategy");
  }
  const plan = planOf({ ...blankStrategy(0), ...fields.plan });
  if (isTooLong(sourceOf(plan))) throw new Error(TOO_LONG);
  return { name: fields.name.slice(0, NAME_CHARACTERS), plan, rules: fields.rules };
}

/** Opens the kept strategy that is the same, or else keeps this one beside the others. Its Python does not run. */
function openOrAdd({ name, plan, rules }: Shared, isSame: (kept: Strategy) => boolean): void {
  const known = strategies.list().find(isSame);
  if (known) strategies.open(known.id);
  else strategies.add({ ...plan, name, rules });
}

export function openShared(text: string): void {
  const shared = sharedIn(text);
  const signature = signatureOf(shared.plan, shared.rules);
  openOrAdd(shared, (kept) => kept.name === shared.name && signatureOf(planOf(kept), kept.rules) === signature);
}

export function isPython(file: File): boolean {
  return PYTHON_FILE.test(file.name);
}

export async function openPython(file: File): Promise<void> {
  if (file.size > SOURCE_BYTES) throw new Error(TOO_LONG);
  const source = (await textOf(file)).replace(/\r\n?/g, "\n");
  if (source.includes("\0")) throw new Error("it is not text");
  const name = file.name.replace(PYTHON_FILE, "").replaceAll("_", " ").slice(0, NAME_CHARACTERS);
  const isSame = (kept: Strategy) => fileNameOf(kept.name) === fileNameOf(name) && sourceOf(planOf(kept)) === source;
  openOrAdd({ name, plan: { kind: "python", source }, rules: {} }, isSame);
}
