// Writes the commands that the page makes itself.

import { options } from "../engine/catalog";

/** A space would begin another option. */
function optionValue(value: unknown): string {
  return String(value).replaceAll(" ", "%20");
}

/** Those of the fields that are options of `new`. */
export function newGame(game: string, fields: Record<string, unknown>): string {
  const given = options(game).filter(({ name }) => fields[name] !== undefined);
  return [`new ${game}`, ...given.map(({ name }) => `${name}=${optionValue(fields[name])}`)].join(" ");
}

/** The action of a throw of real dice. */
export function rollOf(faces: number[]): string {
  return `roll:${faces.join("+")}`;
}

/** With real dice, each throw is an action of its own, and all are the one choice to roll. */
export function choiceOf(action: string): string {
  return action.startsWith("roll") ? "roll" : action;
}
