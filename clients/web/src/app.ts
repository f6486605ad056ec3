// Which screen is on show, and the ways from one to another.

import { changed } from "./changes";
import type { Seat } from "./engine/schema";
import { atSpareTable } from "./engine/table";
import { nextFrame } from "./frame";
import { keepSentGame, readSentGame, type SentGame, sideIn } from "./game/by-link";
import { hasScreenBefore, remember, type Step } from "./history";
import { isPython, openPython, openShared, strategies } from "./lab/strategy/kept";
import { notify, sentence } from "./notices";
import { closeScreen, HOME, openScreen, type Route, type Screen } from "./screens";
import { importAll, isExport } from "./store/backup";
import { readRecord } from "./store/files";
import { keptGames, type ListedGame, type Series } from "./store/games";
import { type LinkKind, readLink } from "./store/link";
import { freshId } from "./store/storage";
import { waitFor } from "./waiting";

export const app = {
  screen: undefined as Screen | undefined,
  /** Counts the screens that have been asked for. One that has been overtaken is not shown. */
  asked: 0,
  shown: 0,
  /** Why the engine could not start, in which case there is no screen. */
  failure: undefined as string | undefined,
};

/** Opens a screen, or throws and leaves the page as it was. */
async function open(find: () => Route | Promise<Route>, step: Step): Promise<void> {
  const visit = ++app.asked;
  changed();
  // A whole screen takes a while to draw, so the bar that answers the tap gets a frame before it.
  const answered = app.screen && nextFrame();
  try {
    const route = await find();
    const screen = await waitFor(openScreen(route, (amended) => app.shown === visit && remember(amended)));
    await answered;
    if (visit !== app.asked) return closeScreen(screen);
    closeScreen(app.screen);
    app.screen = screen;
    app.shown = visit;
    remember(route, step);
  } catch (error) {
    if (visit === app.asked) app.asked = app.shown;
    throw error;
  } finally {
    changed();
  }
}

async function openOrSay(what: string, find: () => Route | Promise<Route>, step: Step): Promise<boolean> {
  try {
    await open(find, step);
    return true;
  } catch (error) {
    notify(`${what} cannot be opened. ${sentence(error)}`);
    return false;
  }
}

export function go(route: Route, step: Step = "pushState"): Promise<boolean> {
  return openOrSay("That", () => route, step);
}

export function back(): void {
  if (hasScreenBefore()) history.back();
  else go(HOME);
}

/** Notes the place in a review, to come back to. */
export function markPlace(record: string, at: number): void {
  remember({ name: "review", record, at });
}

/** Starts the game of a `new` line, or throws the engine's refusal. */
export function startGame(command: string, series?: Series, step: Step = "pushState"): Promise<void> {
  return open(async () => {
    const record = await atSpareTable((table) => table.send(command).then(() => table.record()));
    return { name: "play", id: freshId(), record, series, isNew: true };
  }, step);
}

async function gameByLink(sent: SentGame, side: Seat | undefined): Promise<Route> {
  const { record } = sent;
  return side ? { name: "play", id: await keepSentGame(sent, side), record, side } : { name: "invitation", record };
}

/** Starts a game by link from its `new` line, or throws the engine's refusal. */
export function startByLink(command: string, side: Seat, step: Step = "pushState"): Promise<void> {
  return open(async () => gameByLink(await readSentGame(command), side), step);
}

export function joinGame(sent: SentGame, side: Seat): void {
  openOrSay("This link", () => gameByLink(sent, side), "replaceState");
}

async function friendsTurn(record: string): Promise<Route> {
  const sent = await readSentGame(record);
  return gameByLink(sent, sideIn(sent));
}

export function resume({ id, record, side }: ListedGame): void {
  go({ name: "play", id, record, side });
}

/** A game from elsewhere gets a place of its own, so it replaces none. Its actions so far stay out of practice. */
async function visitor(given: string): Promise<Route> {
  const record = await atSpareTable(async (table) => {
    await table.load(given);
    await table.send("adopt");
    return table.record();
  });
  return { name: "play", id: freshId(), record, isVisitor: true };
}

function toOpenStrategy(): Route {
  return { name: "lab", room: "strategy", id: strategies.id };
}

function sharedStrategy(text: string): Route {
  openShared(text);
  return toOpenStrategy();
}

/** Where each kind of link leads. */
const LINKS: Record<LinkKind, (text: string) => Route | Promise<Route>> = {
  game: visitor,
  turn: friendsTurn,
  strategy: sharedStrategy,
};

async function routeOfLink(fragment: string): Promise<Route> {
  const { kind, text } = await readLink(fragment);
  return LINKS[kind](text);
}

function called(file: File): string {
  return `The file “${file.name.slice(0, 60)}”`;
}

/** Opens a game or a strategy, or imports an export. */
export async function openFile(file: File): Promise<void> {
  // A file that cannot be read is reported as it is opened.
  if (await isExport(file).catch(() => false)) await importFile(file);
  else if (isPython(file)) await openOrSay(called(file), () => openPython(file).then(toOpenStrategy), "pushState");
  else await openOrSay(called(file), () => readRecord(file).then(visitor), "pushState");
}

export async function importFile(file: File): Promise<void> {
  try {
    const report = await importAll(file);
    await go(history.state ?? HOME, "replaceState");
    notify(report);
  } catch (error) {
    notify(`${called(file)} cannot be imported. ${sentence(error)}`);
  }
}

/** Only the latest unfinished game is sure to stay on the first screen once another has been played. */
function isOwnGameWaiting(): boolean {
  const latest = keptGames().find(({ isOver }) => !isOver);
  return latest !== undefined && !latest.isVisitor;
}

/** Shows what the address and the history call for: at the start, and after Back, Forward or a pasted link. */
export async function followAddress(): Promise<void> {
  const { hash } = location;
  const isOpen = hash
    ? await openOrSay("This link", () => routeOfLink(hash), "replaceState")
    : await go(history.state ?? HOME, "replaceState");
  if (!isOpen) await go(HOME, "replaceState");
  else if (hash && app.screen?.name === "play" && !app.screen.model.side && isOwnGameWaiting()) {
    notify("This is the game from the link. Your own game is waiting on the first screen.");
  }
}
