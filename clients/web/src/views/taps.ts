// Keeps a run of quick taps from playing a move, or starting a game, with a button that came under the finger meanwhile.
//
// Only what has `data-guard`, or is inside it, is guarded. Its value says what a tap there means. `data-pause` says how
// long the finger must rest before it can mean something else, if that is not as long as for a move.

import { distance, middleOf, type Point } from "./point";

/** In milliseconds. */
export const PAUSES = { doubleTap: 300, move: 500, result: 1000 };

/** In pixels. A browser gives a tap to a button that it has just missed, so the place counts as well as what is there. */
const SAME_SPOT = 16;

interface Tap extends Point {
  time: number;
  /** What it means to a guarded control. A stray tap has no meaning, so the next one in its run is stray too. */
  meaning?: string;
}

let recent: Tap[] = [];
/** Of the tap whose click is still to come. */
let isStray = false;

function controlOf(element: Element | null): Element | undefined {
  return element?.closest("button, label, [data-guard]") ?? undefined;
}

function press(target: Element, { x, y }: Point, time: number): void {
  const { guard, pause = PAUSES.move } = target.closest<HTMLElement>("[data-guard]")?.dataset ?? {};
  const isOnControl = (tap: Tap) =>
    distance(tap, { x, y }) < SAME_SPOT || controlOf(document.elementFromPoint(tap.x, tap.y)) === controlOf(target);
  recent = recent.filter((tap) => time - tap.time < PAUSES.result);
  const run = recent.filter((tap) => time - tap.time < Number(pause) && isOnControl(tap));
  isStray = guard !== undefined && run.some(({ meaning }) => meaning !== guard);
  recent.push({ x, y, time, meaning: isStray ? undefined : guard });
}

function dropIfStray(click: MouseEvent): void {
  if (isStray) {
    click.preventDefault();
    click.stopPropagation();
  }
  isStray = false;
}

function onKey({ key, target, timeStamp }: KeyboardEvent): void {
  if (key === "Enter" || key === " ") press(target as Element, middleOf(target as Element), timeStamp);
}

/** The finger has begun to scroll. */
function endRun(): void {
  recent = [];
  isStray = false;
}

export function guardTaps(): void {
  const first = { capture: true };
  addEventListener("pointerdown", (event) => press(event.target as Element, event, event.timeStamp), first);
  addEventListener("keydown", onKey, first);
  addEventListener("pointercancel", endRun, first);
  addEventListener("click", dropIfStray, first);
}
