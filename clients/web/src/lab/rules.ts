// The rules of Pig that a screen of the lab works under.

import { options } from "../engine/catalog";
import type { Told } from "../engine/lines";

/** The lab's one game. */
export const GAME = "pig";

/** The options that are not as usual, by name. */
export type Rules = Readonly<Record<string, string>>;

/** The options that a study shares with `new` are the rules. */
export function ruleOptions(study: string): Told<"option">[] {
  const ofNew = options(GAME).map(({ name }) => name);
  return options(GAME, study).filter(
    ({ name, kind }) => ofNew.includes(name) && (kind === "choice" || kind === "integer"),
  );
}

/** The game and its rules as a command spells them, such as `pig rules=big bust=6`. */
export function spelt(rules: Rules): string {
  const given = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  return [GAME, ...given.sort()].join(" ");
}

export function withRule(rules: Rules, option: Told<"option">, value: string): Rules {
  const others = Object.entries(rules).filter(([name]) => name !== option.name);
  return Object.fromEntries(value === String(option.default) ? others : [...others, [option.name, value]]);
}

/** Whether something that was stored or sent is safe to put into a command. The engine checks the rest. */
export function isRules(value: unknown): value is Rules {
  if (typeof value !== "object" || value === null) return false;
  const isWord = (text: unknown) => typeof text === "string" && /^[\w-]{1,20}$/.test(text);
  return Object.entries(value).flat().every(isWord);
}
