// Where things stand on the Pente Grammai board. The style sheet turns this into pixels.

import { goalAt, ownerOf } from "../../engine/catalog";
import type { Seat } from "../../engine/schema";
import type { Scene } from "../../game/scene";

/** A place on the board: how far along its line, in pieces, and how far that line is filled. */
export interface Spot {
  square: number;
  depth: number;
  filled: number;
  /** Which way it steps aside if its line is crowded: 1 or -1. */
  side?: number;
}

/** One side's pieces on one square, which all have the same move. */
export interface Group extends Spot {
  seat: Seat;
  pieces: string[];
  /** From its first piece to its last. */
  span: number;
}

export interface Layout {
  pieces: Map<string, Spot>;
  groups: Group[];
  /** By square, where a piece would land. */
  landings: Map<number, Spot>;
}

export const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A side's own pieces lean on each other along a sacred line. */
const OVERLAP = 0.8;

export function layOut({ position, moves }: Scene): Layout {
  const layout: Layout = { pieces: new Map(), groups: [], landings: new Map() };
  const places = Object.entries(position.pieces ?? {}).sort(([, a], [, b]) => a.spot - b.spot);
  for (const square of SQUARES) {
    const here = places.flatMap(([piece, place]) => (place.square === square ? piece : []));
    const seats: Seat[] = goalAt(square) === 2 ? [2, 1] : [1, 2];
    const groups: Omit<Group, "filled">[] = [];
    let depth = 0;
    for (const seat of seats) {
      const pieces = here.filter((piece) => ownerOf(piece) === seat);
      if (!pieces.length) continue;
      const span = OVERLAP * (pieces.length - 1);
      groups.push({ square, depth, seat, pieces, span });
      depth += span + 1;
    }
    const isLanding = moves.some(({ to }) => to.square === square);
    const filled = isLanding ? depth : depth - 1;
    if (isLanding) layout.landings.set(square, { square, depth, filled, side: (-1) ** here.length });
    let side = -1;
    for (const group of groups) {
      layout.groups.push({ ...group, filled });
      for (const [at, piece] of group.pieces.entries()) {
        side = -side;
        layout.pieces.set(piece, { square, depth: group.depth + OVERLAP * at, filled, side });
      }
    }
  }
  return layout;
}

/** The ring runs to the right along the bottom, and back along the top. */
export function lineOf(square: number): number {
  return square < 5 ? square : 9 - square;
}

/** 1 at the bottom, and -1 at the top. */
export function endOf(square: number): number {
  return square < 5 ? 1 : -1;
}

export function styleOf({ square, depth, filled, side = 0 }: Spot): Record<string, number> {
  return {
    "--line": lineOf(square),
    "--end": endOf(square),
    "--depth": depth,
    "--filled": Math.max(filled, 0.01),
    "--lean": side,
  };
}

export function onRing(square: number): Spot {
  return { square, depth: 0, filled: 0 };
}

/** A square, for someone who cannot see the board. */
export function describe(square: number): string {
  const goal = goalAt(square);
  if (goal) return `${goal === 1 ? "green" : "red"}’s goal line`;
  return square < 5 ? `bottom line ${square + 1}` : `top line ${10 - square}`;
}
