// Writes `new` lines from the engine's own fields.

import { options } from "../engine/catalog";
import type { GameLine, Place } from "../engine/schema";
import type { Position, Scene } from "./scene";

function place({ square, spot }: Place): string {
  return spot ? `${square}+${spot}` : `${square}`;
}

/** A space would begin another option. */
function spelt(value: unknown): string {
  return String(value).replaceAll(" ", "-");
}

/** Those of the fields that are options of `new`. */
export function newGame(game: string, fields: Record<string, unknown>): string {
  const given = options(game).filter(({ name }) => fields[name] !== undefined);
  return [`new ${game}`, ...given.map(({ name }) => `${name}=${spelt(fields[name])}`)].join(" ");
}

/** A game with the same rules and players and with fresh dice, from its usual start or from a position. */
export function gameLike(game: GameLine, position?: Position): string {
  const pieces = position?.pieces && Object.entries(position.pieces).map(([piece, at]) => `${piece}@${place(at)}`);
  return newGame(game.name, { ...game, ...position, pieces, seed: undefined });
}

/** The game for "Play again", without who starts. Scores that were set before a turn began are a head start. */
export function gameAgain({ game, position }: Scene): string {
  const isHeadStart = !position.pieces && !position.total;
  return gameLike(game, isHeadStart ? { score: position.score } : undefined);
}

/** With a real die, each face is an action of its own, and all are the one choice to roll. */
export function choiceOf(action: string): string {
  return action.startsWith("roll") ? "roll" : action;
}
