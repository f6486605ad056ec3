// The rules that a game is played by, read from its `game` line with the help of `capabilities`.

import { options, valuesOf } from "../engine/catalog";
import type { ReplyLine } from "../engine/lines";
import type { GameLine } from "../engine/schema";
import { SIDES } from "./names";
import { SEATS } from "./scene";

/** An option, and what it is set to. */
export interface Setting {
  option: ReplyLine<"option">;
  value: string;
}

export function rulesIn(game: GameLine): Setting[] {
  const named: Record<string, unknown> = { ...game };
  const rules = options(game.name).filter(({ part }) => part === "rules");
  return rules.map((option) => ({ option, value: String(named[option.name] ?? option.default) }));
}

export function isUnusual({ option, value }: Setting): boolean {
  return value !== String(option.default);
}

/** What the engine says of the value, if it is one of a choice. */
export function chosen({ option, value }: Setting): ReplyLine<"value"> | undefined {
  return valuesOf(option).find(({ name }) => name === value);
}

/** Where the value is a seat, its colour: the form knows the seats by those. */
export function colourOf({ option, value }: Setting): string | undefined {
  const seat = SEATS.find((each) => option.name === "turn" && String(each) === value);
  return seat && SIDES[seat];
}

export function valueLabel(setting: Setting): string {
  return colourOf(setting) ?? chosen(setting)?.label ?? setting.value.replace(",", " and ");
}

export function summaryOf(setting: Setting): string {
  return `${setting.option.label}: ${valueLabel(setting)}`;
}

/** How many dice a roll throws. */
export function diceIn(game: GameLine): number {
  return Math.max(1, ...rulesIn(game).map((rule) => chosen(rule)?.dice ?? 1));
}
