// Labels for games, sides and actions. Sentences are the engine's.

import { actions, games } from "../engine/catalog";
import type { ReplyLine } from "../engine/lines";
import type { GameLine, Seat } from "../engine/schema";
import { ofSeat, otherSeat, type Scene, SEATS } from "./scene";

export const HUMAN = "human";
/** The seats' colours, which only the page has. */
export const SIDES = { 1: "Green", 2: "Red" };

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titleOf(game: string): string {
  return games().find(({ name }) => name === game)?.title ?? game;
}

export function isBot(game: GameLine, seat: Seat | undefined): boolean {
  return seat !== undefined && ofSeat([game.p1, game.p2], seat) !== HUMAN;
}

export function nameOf(game: GameLine, seat: Seat): string {
  const name = game.names?.[seat - 1];
  if (name) return name;
  if (isBot(game, seat) === isBot(game, otherSeat(seat))) return `Player ${seat}`;
  return isBot(game, seat) ? "Computer" : "You";
}

/** The level of the game's bot, or its own name if it is no level's. */
export function levelOf(game: GameLine, levels: ReplyLine<"level">[]): string | undefined {
  const bot = [game.p2, game.p1].find((player) => player !== HUMAN);
  return levels.find((level) => level.bot === bot)?.name ?? bot;
}

/** What a list of games shows. A game by link has a `side`, which is told whose turn it is. */
export function listingOf({ game, position }: Scene, side: Seat | undefined) {
  const { turn, score, winner } = position;
  const scores = SEATS.map((seat) => `${nameOf(game, seat)} ${ofSeat(score, seat)}`).join(", ");
  const status = side && turn && (turn === side ? "Your turn" : `Waiting for ${nameOf(game, turn)}`);
  return { game: game.name, standing: status ? `${status} · ${scores}` : scores, isOver: Boolean(winner) };
}

export function labelOf(action: string): string {
  return actions().find(({ name }) => name === action)?.label ?? action;
}

export function hasAction(game: string, action: string): boolean {
  return actions().some((each) => each.game === game && each.name === action);
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

/** A cost is never nothing, even where it rounds to that. */
export function percentLost(cost: number): string {
  return cost < 0.0005 ? "under 0.1%" : percent(cost);
}

export function signedPercent(chance: number): string {
  const size = percent(Math.abs(chance));
  return size === "0.0%" ? size : `${chance < 0 ? "−" : "+"}${size}`;
}
