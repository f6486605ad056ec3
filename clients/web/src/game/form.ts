// The new-game form: its remembered fields, and the command that they make.

import { levels, options } from "../engine/catalog";
import type { Told } from "../engine/lines";
import { changeSettings, settings } from "../store/settings";
import { newGame } from "./commands";
import { HUMAN } from "./names";

/** The options that set up a position or a seat, which the form has no field for. */
const UNASKED = ["p1", "p2", "seed", "names", "total", "die", "pieces"];

export function askedOptions(game: string): Told<"option">[] {
  const offered = options(game);
  // Where there are pieces, the score follows from them.
  const hasPieces = offered.some(({ name }) => name === "pieces");
  return offered.filter(({ name }) => !UNASKED.includes(name) && !(hasPieces && name === "score"));
}

export function field(key: string): string {
  return settings.form[key] ?? "";
}

export function setField(key: string, value: string): void {
  changeSettings({ form: { [key]: value } });
}

export function lastOpponent(game: string): string | undefined {
  return field(`${game}.p2`) || levels(game)[0]?.name;
}

/** A space would begin another option. */
function word(key: string): string {
  return field(key).trim().replace(/\s+/g, "-");
}

function given(game: string, { name, kind }: Told<"option">): string | undefined {
  const key = `${game}.${name}`;
  if (kind !== "pair") return word(key) || undefined;
  const pair = [word(`${key}1`), word(`${key}2`)];
  return pair.some(Boolean) ? pair.map((side) => side || "0").join() : undefined;
}

function names(opponent: string): string | undefined {
  if (opponent === HUMAN) return `${word("name1") || "Green"},${word("name2") || "Red"}`;
  return word("name1") ? `${word("name1")},Computer` : undefined;
}

/** The options that are not as usual, which the form shows even when it is folded. */
export function unusualOptions(game: string): { name: string; value: string }[] {
  return askedOptions(game).flatMap((option) => {
    const value = given(game, option);
    return value && value !== String(option.default) ? [{ name: option.name, value }] : [];
  });
}

export function resetOptions(game: string): void {
  const keys = Object.keys(settings.form).filter((key) => key.startsWith(`${game}.`) && key !== `${game}.p2`);
  changeSettings({ form: Object.fromEntries(keys.map((key) => [key, ""])) });
}

export function commandOfForm(game: string, opponent?: string): string {
  const unusual = Object.fromEntries(unusualOptions(game).map(({ name, value }) => [name, value]));
  return newGame(game, { ...unusual, p2: opponent, names: opponent && names(opponent) });
}
