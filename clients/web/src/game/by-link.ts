// A game by link. Two devices each keep it under its seed, and pass its record back and forth.

import type { Seat } from "../engine/schema";
import { atSpareTable } from "../engine/table";
import { notify } from "../notices";
import { games, type KeptGame, type ListedGame } from "../store/games";
import { isBot, listingOf } from "./names";
import { latestAction } from "./playback";
import { otherSeat, type Scene, SEATS, sceneOf } from "./scene";

/** The game as a link holds it. */
export interface SentGame {
  /** As the engine writes it, so that two copies can be compared. */
  record: string;
  scene: Scene;
  /** The `new` line of a rematch, which has the rules and the names. */
  again: string;
}

/** The engine refuses a record whose dice are not its seed's. */
export function readSentGame(script: string): Promise<SentGame> {
  return atSpareTable(async (table) => {
    const scene = sceneOf(await table.load(script));
    const { game } = scene;
    const isBetweenFriends = game.names && game.dice === "auto" && !SEATS.some((seat) => isBot(game, seat));
    if (!isBetweenFriends) throw new Error("it is not a game between two friends with the page’s dice");
    return { record: await table.record(), scene, again: (await table.position()).again };
  });
}

/** Who made the latest action, if there has been one. */
export function lastMover({ events }: Scene): Seat | undefined {
  return latestAction(events)[0]?.player;
}

/** Who a link was most likely sent to. */
export function addressee(scene: Scene): Seat {
  return scene.position.turn ?? otherSeat(lastMover(scene) ?? 1);
}

/** How many events there are before the friend's latest turn, or all of them if this side has played since. */
export function eventsSeenBy(side: Seat, { events }: Scene): number {
  // The friend's turn may have been to resign.
  return events.findLastIndex(({ player, type }) => player === side && type !== "won") + 1;
}

function idOf({ scene }: SentGame): string {
  return `link-${scene.game.seed}`;
}

/** This device's copy of the game, or a version that has split from it. */
function ownCopy(sent: SentGame): ListedGame | undefined {
  return games.list().find(({ id, split }) => (split?.from ?? id) === idOf(sent));
}

/** The side that this device plays: in this game, or else in an earlier one with the same names and rules. */
export function sideIn(sent: SentGame): Seat | undefined {
  return (ownCopy(sent) ?? games.list().find(({ side, series }) => side && series.command === sent.again))?.side;
}

function eventsBy(side: Seat, { events }: Scene): number {
  return events.filter(({ player, type }) => player === side && type !== "won").length;
}

/** Adds a link's game to those that are kept, and gives the id of the game as it now stands. */
export async function keepSentGame(sent: SentGame, side: Seat): Promise<string> {
  const own = ownCopy(sent);
  const before = own && (await readSentGame(own.record)).scene;
  const copy: KeptGame = {
    ...listingOf(sent.scene, side),
    record: sent.record,
    series: { command: sent.again, wins: [0, 0] },
    time: Date.now(),
    split: own?.split,
    side,
  };
  const { id, outcome } = games.add(own?.id ?? idOf(sent), copy);
  if (outcome === "split") notify("This link disagrees with what you saw played.");
  if (outcome === "further" && before && eventsBy(side, sent.scene) > eventsBy(side, before)) {
    notify("This link has moves of yours that were not played on this device.");
  }
  return id;
}
