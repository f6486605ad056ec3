// What a board shows. It follows the engine's events, and so needs no rules.

import { all, one, type ReplyLine } from "../engine/lines";
import type { GameLine, Seat, StateLine } from "../engine/schema";

export const SEATS = [1, 2] as const;
const EVENTS = ["rolled", "busted", "wiped", "held", "moved", "extra-turn", "passed", "resigned", "won"] as const;

export const FACES = [1, 2, 3, 4, 5, 6];

export type GameEvent = ReplyLine<(typeof EVENTS)[number]>;
export type Position = Omit<StateLine, "type" | "legal">;

export interface Scene {
  game: GameLine;
  position: Position;
  /** All that has been shown so far. */
  events: GameEvent[];
  /** Where the player's pieces could land. */
  moves: ReplyLine<"move">[];
  isRolling?: boolean;
  /** A piece on its way, and the square that it is passing. */
  travel?: { piece: string; square: number };
  /** The piece whose move comes next, if it was dragged to its landing. */
  placed?: string;
}

export function eventsOf(lines: ReplyLine[]): GameEvent[] {
  return all(lines, ...EVENTS);
}

/** From a reply that has `game` and `state`. */
export function sceneOf(lines: ReplyLine[], moves: ReplyLine<"move">[] = []): Scene {
  return { game: one(lines, "game"), position: one(lines, "state"), events: eventsOf(lines), moves };
}

export function after(scene: Scene, event: GameEvent): Scene {
  const position = { ...scene.position, ...outcome(scene.position, event) };
  return { game: scene.game, position, events: [...scene.events, event], moves: [] };
}

function outcome({ pieces }: Position, event: GameEvent): Partial<Position> {
  switch (event.type) {
    case "rolled":
      return { turn: event.player, total: event.total };
    case "held":
    case "wiped":
      return { score: event.score, total: 0 };
    case "moved":
      return { score: event.score, pieces: { ...pieces, [event.piece]: event.to } };
    default:
      return {};
  }
}

export function facesOf({ die, dice }: ReplyLine<"rolled">): number[] {
  return dice ?? (die ? [die] : []);
}

/** The dice as they lie. There are no faces before the first roll. */
export function latestThrow({ position, events }: Scene): { faces: number[]; player?: Seat } {
  if (position.die && !events.length) return { faces: [position.die], player: position.turn };
  const roll = events.findLast((event) => event.type === "rolled");
  return { faces: roll ? facesOf(roll) : [], player: roll?.player };
}

/** A side's latest run of events, whether it is over or not. */
export function latestTurn(events: GameEvent[], seat: Seat): GameEvent[] {
  const end = events.findLastIndex((event) => event.player === seat) + 1;
  return events.slice(events.findLastIndex((event, at) => at < end && event.player !== seat) + 1, end);
}

export function turnsOf(events: GameEvent[]): GameEvent[][] {
  const turns: GameEvent[][] = [];
  for (const event of events) {
    const turn = turns.at(-1);
    if (turn?.[0]?.player === event.player) turn.push(event);
    else turns.push([event]);
  }
  return turns;
}

/** Tells the turn on show from every other in the game. */
export function turnMark({ position, events }: Scene): string {
  return `${position.turn} ${events.findLastIndex(({ player }) => player !== position.turn)}`;
}

export function ofSeat<T>(pair: readonly [T, T], seat: Seat): T {
  return seat === 1 ? pair[0] : pair[1];
}

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}
