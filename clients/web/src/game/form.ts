// The new-game form: its remembered fields, their faults, and the command that they make.

import { levels, options } from "../engine/catalog";
import { Refused } from "../engine/client";
import { all, type ReplyLine } from "../engine/lines";
import { atSpareTable, type Table } from "../engine/table";
import { sentence } from "../notices";
import { changeSettings, settings } from "../store/settings";
import { newGame } from "./commands";
import { HUMAN, SIDES } from "./names";
import { SEATS } from "./scene";
import { isUnusual, type Setting } from "./variant";

type Option = ReplyLine<"option">;
/** What was typed or chosen, by the field's key. */
type Fields = Record<string, string>;

export interface CheckedForm {
  game: string;
  /** The fields that are filled in and right. A wrong one stays on show to be put right, and counts for nothing. */
  right: Fields;
  /** What is wrong with each of the others. */
  problems: Record<string, string>;
  /** How each level plays under these rules. */
  levels: ReplyLine<"level">[];
}

export function emptyForm(game: string): CheckedForm {
  return { game, right: {}, problems: {}, levels: levels(game) };
}

/** The rules, and then how the game begins. */
export function askedOptions(game: string): Option[] {
  return ["rules", "start"].flatMap((part) => options(game).filter((option) => option.part === part));
}

/** A pair has a field for each seat. */
export function keysOf({ game, name, kind }: Option): string[] {
  return kind === "pair" ? SEATS.map((seat) => `${game}.${name}${seat}`) : [`${game}.${name}`];
}

export function field(key: string): string {
  return settings.form[key] ?? "";
}

export function setField(key: string, value: string): void {
  changeSettings({ form: { [key]: value } });
}

export function resetOptions(game: string): void {
  const keys = askedOptions(game).flatMap(keysOf);
  changeSettings({ form: Object.fromEntries(keys.map((key) => [key, ""])) });
}

export function lastOpponent(game: string): string | undefined {
  return field(`${game}.p2`) || levels(game)[0]?.name;
}

function valueIn(fields: Fields, option: Option): string {
  const usual = String(option.default).split(",");
  return keysOf(option)
    .map((key, at) => fields[key] ?? usual[at])
    .join();
}

/** The options that are not as usual, which the form shows even when it is folded. */
export function unusualOptions({ game, right }: CheckedForm): Setting[] {
  return askedOptions(game)
    .map((option) => ({ option, value: valueIn(right, option) }))
    .filter(isUnusual);
}

function names({ name1, name2 }: Fields, opponent: string): string[] | undefined {
  if (opponent === HUMAN) return [name1 ?? SIDES[1], name2 ?? SIDES[2]];
  return name1 ? [name1, "Computer"] : undefined;
}

export function commandOf(form: CheckedForm, opponent: string): string {
  const unusual = Object.fromEntries(unusualOptions(form).map(({ option, value }) => [option.name, value]));
  return newGame(form.game, { ...unusual, p2: opponent, names: names(form.right, opponent) });
}

/** The numbers that an option takes, with the rest of the form as it is. */
export function rangeOf(option: Option, { game, right }: CheckedForm): { min: number; max: number } {
  const bound = options(game).find(({ name }) => name === option.below);
  return { min: Number(option.min), max: bound ? Number(valueIn(right, bound)) - 1 : Number(option.max) };
}

async function refusalOf(table: Table, form: CheckedForm): Promise<string | undefined> {
  try {
    await table.send(commandOf(form, HUMAN));
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return sentence(error);
    throw error;
  }
}

/** These would end the name in a command, so that the engine could not tell what is wrong. */
function nameProblem(typed: string): string | undefined {
  const [sign] = /[,=]/.exec(typed) ?? [];
  return sign && `A name cannot have '${sign}' in it.`;
}

function numberProblem(option: Option, typed: string, form: CheckedForm): string | undefined {
  if (option.values) return undefined;
  const { min, max } = rangeOf(option, form);
  const isRight = /^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max;
  return isRight ? undefined : `Use a whole number from ${min} to ${max}.`;
}

/** Tries each field together with the right ones before it, so that a fault is laid at one field. */
export function checkForm(game: string): Promise<CheckedForm> {
  return atSpareTable(async (table) => {
    const form = emptyForm(game);
    const check = async (key: string, option?: Option) => {
      const typed = field(key).trim().replace(/\s+/g, " ");
      if (!typed) return;
      const right = { ...form.right, [key]: typed };
      const ownProblem = option ? numberProblem(option, typed, form) : nameProblem(typed);
      const problem = ownProblem ?? (await refusalOf(table, { ...form, right }));
      if (problem) form.problems[key] = problem;
      else form.right = right;
    };
    for (const seat of SEATS) await check(`name${seat}`);
    for (const option of askedOptions(game)) {
      for (const key of keysOf(option)) await check(key, option);
    }
    await table.send(commandOf(form, HUMAN));
    return { ...form, levels: all(await table.send("levels"), "level") };
  });
}
