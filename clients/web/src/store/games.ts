// The kept games, each under a key of its own.

import type { Pair, Seat } from "../engine/schema";
import { titleOf } from "../game/names";
import { Collection, type Kept, type Listed } from "./collection";
import { type Fields, isFields } from "./storage";

/** The games that follow each other by "Play again". */
export interface Series {
  /** The `new` line for the next, without who starts. */
  command: string;
  /** Before this game. */
  wins: Pair;
}

export interface KeptGame extends Kept {
  record: string;
  /** A command that was given, and whose outcome is not yet in the record. */
  pending?: string;
  isOver: boolean;
  /** For the first screen, which should not wait for games to be replayed. */
  game: string;
  standing: string;
  series: Series;
  /** Whether it was opened from a link or a file. */
  isVisitor?: boolean;
  /** In a game by link, the side that is played on this device. */
  side?: Seat;
}

export type ListedGame = Listed<KeptGame>;

function isSeries(series: unknown): series is Series {
  if (!isFields(series) || !Array.isArray(series.wins)) return false;
  return typeof series.command === "string" && series.wins.length === 2 && series.wins.every(Number.isInteger);
}

function isKeptGame(fields: Fields): fields is Fields & KeptGame {
  return (
    [fields.record, fields.pending ?? "", fields.game, fields.standing].every((text) => typeof text === "string") &&
    typeof fields.isOver === "boolean" &&
    (fields.side === undefined || fields.side === 1 || fields.side === 2) &&
    isSeries(fields.series)
  );
}

/** Whether a record is an earlier one with more lines put in at one place, as happens when the game goes on. */
function goesOnFrom(later: string, earlier: string): boolean {
  const lines = earlier.split("\n");
  const laterLines = later.split("\n");
  const shared = lines.findIndex((line, at) => line !== laterLines[at]);
  if (shared < 0) return true;
  return laterLines.length > lines.length && later.endsWith(`\n${lines.slice(shared).join("\n")}`);
}

function includes(game: KeptGame, other: KeptGame): boolean {
  if (game.record === other.record) return other.pending === undefined || other.pending === game.pending;
  return goesOnFrom(game.record, other.record);
}

export const games = new Collection<KeptGame>({
  prefix: "game.",
  isWhole: isKeptGame,
  nameOf: ({ game }) => `a game of ${titleOf(game)}`,
  includes,
});

/** The latest first. */
export function keptGames(): ListedGame[] {
  return games.list();
}

export function forgetGame(id: string): void {
  games.remove(id);
}

export function setGameAside(id: string): void {
  games.setAside(id);
}

/** Where one tab keeps the game that it plays. If another tab has gone another way, this one moves. */
export class Slot {
  readonly found: KeptGame | undefined;
  /** What was stored when this tab last read or wrote it. */
  private seen: string | undefined;
  /** The fields that stay as the game goes on. */
  private lasting: Partial<KeptGame>;

  constructor(
    private id: string,
    private readonly onMove: (id: string) => void,
    origin: Pick<KeptGame, "isVisitor" | "side">,
  ) {
    this.found = games.get(id);
    this.seen = games.raw(id);
    this.lasting = { ...(this.found ?? origin), pending: undefined };
  }

  get side(): Seat | undefined {
    return this.lasting.side;
  }

  keep(change: KeptGame): void {
    const game = { ...this.lasting, ...change };
    if (games.raw(this.id) === this.seen) {
      games.set(this.id, game);
    } else {
      const { id, outcome } = games.add(this.id, game);
      if (outcome === "known") return;
      this.lasting.split = games.get(id)?.split;
      this.id = id;
      this.onMove(id);
    }
    this.seen = games.raw(this.id);
  }
}
