// The kept games, each under a key of its own.

import type { Pair } from "../engine/schema";
import { type Fields, isFields, keysUnder, raw, read, remove, setAside, write } from "./storage";

/** The games that follow each other by "Play again". */
export interface Series {
  /** The `new` line for the next, without who starts. */
  command: string;
  /** Before this game. */
  wins: Pair;
}

export interface KeptGame {
  record: string;
  /** A command that was given, and whose outcome is not yet in the record. */
  pending?: string;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
  isOver: boolean;
  /** For the first screen, which should not wait for games to be replayed. */
  game: string;
  standing: string;
  series: Series;
}

export type ListedGame = KeptGame & { id: string };

const GAME = "game.";

function isSeries(series: unknown): series is Series {
  if (!isFields(series) || !Array.isArray(series.wins)) return false;
  return typeof series.command === "string" && series.wins.length === 2 && series.wins.every(Number.isInteger);
}

function isKeptGame(fields: Fields): fields is Fields & KeptGame {
  return (
    [fields.record, fields.pending ?? "", fields.game, fields.standing].every((text) => typeof text === "string") &&
    typeof fields.time === "number" &&
    !Number.isNaN(new Date(fields.time).getTime()) &&
    typeof fields.isOver === "boolean" &&
    isSeries(fields.series)
  );
}

/** The latest first. */
export function keptGames(): ListedGame[] {
  const games = keysUnder(GAME).flatMap((key) => {
    const game = read(key, isKeptGame);
    return game ? [{ ...game, id: key.slice(GAME.length) }] : [];
  });
  return games.sort((a, b) => b.time - a.time);
}

export function forgetGame(id: string): void {
  remove(GAME + id);
}

export function setGameAside(id: string): void {
  setAside(GAME + id);
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

/** Where one tab keeps one game. If another tab has gone on with it, this one moves to a place of its own. */
export class Slot {
  readonly found: KeptGame | undefined;
  private seen: string | undefined;

  constructor(
    private id: string,
    private readonly onMove: (id: string) => void,
  ) {
    this.found = read(GAME + id, isKeptGame);
    this.seen = this.found && raw(GAME + id);
  }

  keep(game: KeptGame): void {
    if (raw(GAME + this.id) !== this.seen) {
      this.id = freshId();
      this.onMove(this.id);
    }
    write(GAME + this.id, game);
    this.seen = raw(GAME + this.id);
  }
}
