// The rules of Pig that a screen of the lab works under.

import { options } from "../engine/catalog";
import type { ReplyLine } from "../engine/lines";

/** The lab's one game. */
export const GAME = "pig";

/** The options that are not as usual, by name. */
export type Rules = Readonly<Record<string, string>>;

/** The options that make a variant of the game. With a study, only those that it takes. */
export function ruleOptions(study = "new"): ReplyLine<"option">[] {
  const taken = options(GAME, study).map(({ name }) => name);
  return options(GAME).filter(({ name, part }) => part === "rules" && taken.includes(name));
}

/** The game and its rules as a command spells them, such as `pig rules=big bust=6`. */
export function gameArguments(rules: Rules): string {
  const given = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  return [GAME, ...given.sort()].join(" ");
}

export function withRule(rules: Rules, option: ReplyLine<"option">, value: string): Rules {
  const others = Object.entries(rules).filter(([name]) => name !== option.name);
  return Object.fromEntries(value === String(option.default) ? others : [...others, [option.name, value]]);
}

/** Whether something that was stored or sent is safe to put into a command. The engine checks the rest. */
export function isRules(value: unknown): value is Rules {
  if (typeof value !== "object" || value === null) return false;
  const isWord = (text: unknown) => typeof text === "string" && /^[\w-]{1,20}$/.test(text);
  return Object.entries(value).flat().every(isWord);
}
