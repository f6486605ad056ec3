// The kept games, each under a key of its own.

import type { Pair } from "../engine/schema";
import { notify } from "../notices";
import { type Fields, freshId, isFields, keysUnder, onClash, raw, read, remove, setAside, write } from "./storage";

/** The games that follow each other by "Play again". */
export interface Series {
  /** The `new` line for the next, without who starts. */
  command: string;
  /** Before this game. */
  wins: Pair;
}

/** A game that went on in two ways. The one that stayed under the id `from` is version 1. */
interface Split {
  from: string;
  number: number;
}

interface Origin {
  /** Whether it was opened from a link or a file. */
  isVisitor?: boolean;
  split?: Split;
}

export interface KeptGame extends Origin {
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

export interface ListedGame extends KeptGame {
  id: string;
  /** What tells it from the others, if it has split: "version 2". */
  label?: string;
}

const GAME = "game.";

function isSeries(series: unknown): series is Series {
  if (!isFields(series) || !Array.isArray(series.wins)) return false;
  return typeof series.command === "string" && series.wins.length === 2 && series.wins.every(Number.isInteger);
}

function isSplit(split: unknown): split is Split {
  return isFields(split) && typeof split.from === "string" && Number.isInteger(split.number);
}

function isKeptGame(fields: Fields): fields is Fields & KeptGame {
  return (
    [fields.record, fields.pending ?? "", fields.game, fields.standing].every((text) => typeof text === "string") &&
    typeof fields.time === "number" &&
    !Number.isNaN(new Date(fields.time).getTime()) &&
    typeof fields.isOver === "boolean" &&
    isSeries(fields.series) &&
    (fields.split === undefined || isSplit(fields.split))
  );
}

/** The latest first. */
export function keptGames(): ListedGame[] {
  const games = keysUnder(GAME).flatMap((key) => {
    const game = read(key, isKeptGame);
    return game ? [{ ...game, id: key.slice(GAME.length) }] : [];
  });
  const splitIds = new Set(games.map(({ split }) => split?.from));
  const labelled = games.map((game) => {
    const hasSplit = game.split || splitIds.has(game.id);
    return { ...game, label: hasSplit ? `version ${game.split?.number ?? 1}` : undefined };
  });
  return labelled.sort((a, b) => b.time - a.time);
}

export function forgetGame(id: string): void {
  remove(GAME + id);
}

export function setGameAside(id: string): void {
  setAside(GAME + id);
}

/** Where one tab keeps one game. If another tab has gone on with it, this one moves to a place of its own. */
export class Slot {
  readonly found: KeptGame | undefined;
  private seen: string | undefined;
  private origin: Origin;

  constructor(
    private id: string,
    private readonly onMove: (id: string) => void,
    isVisitor?: boolean,
  ) {
    this.found = read(GAME + id, isKeptGame);
    this.seen = this.found && raw(GAME + id);
    this.origin = this.found ? { isVisitor: this.found.isVisitor, split: this.found.split } : { isVisitor };
  }

  keep(game: KeptGame): void {
    const present = raw(GAME + this.id);
    if (present !== undefined && present !== this.seen) {
      const split = splitFrom(this.origin.split?.from ?? this.id);
      this.origin = { ...this.origin, split };
      this.id = freshId();
      this.onMove(this.id);
      notify(`This game has also gone on in another tab. Both are kept, and this one is now version ${split.number}.`);
    }
    write(GAME + this.id, { ...game, ...this.origin });
    this.seen = raw(GAME + this.id);
  }
}

/** The game that was first kept as `id`, and all that have split from it. */
function versionsOf(id: string): ListedGame[] {
  return keptGames().filter((game) => game.id === id || game.split?.from === id);
}

function splitFrom(id: string): Split {
  const numbers = versionsOf(id).map(({ split }) => split?.number ?? 1);
  return { from: id, number: Math.max(1, ...numbers) + 1 };
}

/** Whether a record is an earlier one with more lines put in at one place, as happens when the game goes on. */
function goesOnFrom(later: string, earlier: string): boolean {
  const lines = earlier.split("\n");
  const laterLines = later.split("\n");
  const shared = lines.findIndex((line, at) => line !== laterLines[at]);
  if (shared < 0) return true;
  return laterLines.length > lines.length && later.endsWith(`\n${lines.slice(shared).join("\n")}`);
}

// Of two copies of a game, the one that is further on is enough. If each has gone its own way, both are kept.
onClash(GAME, (key, incoming) => {
  if (!isKeptGame(incoming)) return false;
  const id = key.slice(GAME.length);
  const first = incoming.split?.from ?? id;
  const versions = versionsOf(first);
  if (versions.some(({ record }) => goesOnFrom(record, incoming.record))) return false;
  const present = versions.find((game) => game.id === id);
  if (present && goesOnFrom(incoming.record, present.record)) write(key, incoming);
  else write(GAME + freshId(), { ...incoming, split: splitFrom(first) });
  return true;
});
