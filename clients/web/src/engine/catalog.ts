// What the engine offers, from `capabilities`.

import { coach, referee } from "./client";
import { all, type ReplyLine } from "./lines";
import type { Seat } from "./schema";

let lines: ReplyLine[] = [];
/** Kept apart, since every drawing of the board looks here for each piece. */
let sides: ReplyLine<"side">[] = [];

export async function readCatalog(): Promise<void> {
  lines = await referee.execute("capabilities");
  sides = all(lines, "side");
}

export function games(): ReplyLine<"game-type">[] {
  return all(lines, "game-type");
}

export function levels(game: string): ReplyLine<"level">[] {
  return all(lines, "level").filter((level) => level.game === game);
}

export function options(game: string, command = "new"): ReplyLine<"option">[] {
  return all(lines, "option").filter((option) => option.game === game && option.command === command);
}

/** The values of a choice that a form asks for, with their everyday names. */
export function valuesOf(option: ReplyLine<"option">): ReplyLine<"value">[] {
  return all(lines, "value").filter((value) => value.game === option.game && value.option === option.name);
}

export function actions(): ReplyLine<"action">[] {
  return all(lines, "action");
}

export function ownerOf(piece: string): Seat {
  return sides.find((side) => side.pieces.includes(piece))?.player ?? 1;
}

/** Whose goal line begins at this square, if anyone's. */
export function goalAt(square: number): Seat | undefined {
  return sides.find((side) => side.goal === square)?.player;
}

export function piecesOf(game: string, seat: Seat): string[] {
  return sides.find((side) => side.game === game && side.player === seat)?.pieces ?? [];
}

/** Solves the standard games before anyone asks. Their tables stay open, which keeps the solutions. */
export async function solveAhead(): Promise<void> {
  for (const { name } of games()) {
    await coach.execute(`table ${name} new ${name}`);
    await coach.execute(`table ${name} hint`);
  }
}
