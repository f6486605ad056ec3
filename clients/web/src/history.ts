// The browser's history. A screen has one entry, and one more for each sheet over it, so that Back closes a sheet.
//
// No entry can be removed, and going back over one takes a while, in which another screen might be opened. So the entry
// of a sheet that was closed in another way stays. The next sheet uses it, and Back and Forward pass over it.

interface Entry {
  /** The same in all the entries of one screen. */
  place: number;
  /** How many of that screen's entries lie before this one. */
  depth: number;
  /** Whether another screen of this page lies before it, as none does after a link. */
  hasScreenBefore: boolean;
}

export type Step = "pushState" | "replaceState";

/** What closes each open sheet, the topmost last. */
let sheets: (() => void)[] = [];
let entry = entryInHistory();
let route: object = {};

function newEntry(): Entry {
  return { place: Math.random(), depth: 0, hasScreenBefore: false };
}

function entryInHistory(): Entry {
  const { place, depth, hasScreenBefore }: Entry = { ...newEntry(), ...history.state };
  return { place, depth, hasScreenBefore };
}

function write(step: Step): void {
  history[step]({ ...route, ...entry }, "", location.href.replace(/#.*/, ""));
}

/** Notes what a reload should open: as a new screen, or in place of the one on show. */
export function remember(opened: object, step: Step = "replaceState"): void {
  route = opened;
  if (step === "pushState") entry = { ...newEntry(), hasScreenBefore: true };
  write(step);
}

export function hasScreenBefore(): boolean {
  return entry.hasScreenBefore;
}

/** Lets Back close a sheet. Gives what to call once the sheet has gone. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  if (entry.depth < sheets.length) {
    entry = { ...entry, depth: entry.depth + 1 };
    write("pushState");
  }
  return () => {
    sheets = sheets.filter((other) => other !== close);
  };
}

/** Calls `follow` when Back, Forward or a pasted link leads to another screen. */
export function onTravel(follow: () => void): void {
  addEventListener("popstate", () => {
    const left = entry;
    entry = entryInHistory();
    if (entry.place !== left.place) {
      follow();
      return;
    }
    // The route may have changed since this entry was written.
    write("replaceState");
    if (entry.depth > left.depth) history.forward();
    else if (sheets.length) sheets.pop()?.();
    else history.back();
  });
}
