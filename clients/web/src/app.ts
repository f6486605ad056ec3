// Which screen is on show, and the ways from one to another.

import { changed } from "./changes";
import { atSpareTable } from "./engine/table";
import { nextFrame } from "./frame";
import { notify, sentence } from "./notices";
import { closeScreen, HOME, openScreen, type Route, type Screen } from "./screens";
import { readRecord } from "./store/files";
import { freshId, keptGames, type ListedGame, type Series } from "./store/games";
import { recordIn } from "./store/link";

type Step = "pushState" | "replaceState";

export const app = {
  screen: undefined as Screen | undefined,
  /** Counts the screens that have been asked for. One that has been overtaken is not shown. */
  asked: 0,
  shown: 0,
};

function remember(route: Route, step: Step = "replaceState"): void {
  history[step](route, "", location.href.replace(/#.*/, ""));
}

/** Opens a screen, or throws and leaves the page as it was. */
async function open(find: () => Route | Promise<Route>, step: Step): Promise<void> {
  const visit = ++app.asked;
  changed();
  // A whole screen takes a while to draw, so the bar that answers the tap gets a frame before it.
  const answered = app.screen && nextFrame();
  try {
    const route = await find();
    const screen = await openScreen(route, (amended) => app.shown === visit && remember(amended));
    await answered;
    if (visit !== app.asked) return closeScreen(screen);
    closeScreen(app.screen);
    [app.screen, app.shown] = [screen, visit];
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
  history.back();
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

export function resume({ id, record }: ListedGame): void {
  go({ name: "play", id, record });
}

/** A game from elsewhere gets a place of its own, so it replaces none. */
async function visitor(record: Promise<string>): Promise<Route> {
  return { name: "play", id: freshId(), record: await record };
}

export function openFile(file: File): void {
  openOrSay(`The file “${file.name.slice(0, 60)}”`, () => visitor(readRecord(file)), "pushState");
}

/** Shows what the address and the history call for: at the start, and after Back, Forward or a pasted link. */
export async function followAddress(): Promise<void> {
  const { hash } = location;
  const isOpen = hash
    ? await openOrSay("This link", () => visitor(recordIn(hash)), "replaceState")
    : await go(history.state ?? HOME, "replaceState");
  if (!isOpen) await go(HOME, "replaceState");
  else if (hash && keptGames().some(({ isOver }) => !isOver)) {
    notify("This is the game from the link. Your own game is waiting on the first screen.");
  }
}
