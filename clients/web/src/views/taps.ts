// Keeps a run of quick taps on one spot from reaching anything that has come under it since the run began.
//
// A control is known by its label. One that can mean different things under one label, as Roll does in each player's
// turn, says so in `data-meaning`. One with `data-once` takes a double tap as a single one.

import { distance, type Point } from "./point";

/** In milliseconds. A longer pause ends a run. */
const PAUSE = 500;
/** In milliseconds. A person who means to play twice takes longer than this. */
const DOUBLE_TAP = 300;
/** In pixels: how far apart two taps on one spot may be. */
const SPOT = 40;
/** In pixels: how far a control may shift and be where it was. A sheet rises by less as it opens. */
const SHIFT = 16;

const CONTROLS = "button, a, input, label, summary, dialog, [data-meaning]";

interface Look extends Point {
  meaning: string | null;
}

interface Run {
  /** Where the latest tap was. A key has no place. */
  spot: Point | undefined;
  /** The controls that could be reached as it began. */
  seen: Map<Element, Look>;
}

let run: Run | undefined;
let ending: ReturnType<typeof setTimeout> | undefined;
/** The controls with `data-once` that have just been tapped. */
const resting = new Set<Element>();

function lookOf(control: Element): Look {
  const { x, y } = control.getBoundingClientRect();
  // A sheet's own text is no label. A tap on the sheet itself is one on its backdrop.
  const label = control.matches("dialog") ? "" : (control.getAttribute("aria-label") ?? control.textContent);
  return { x, y, meaning: control.getAttribute("data-meaning") ?? label };
}

function controlsAround(target: Element): Map<Element, Look> {
  const layer = target.closest("dialog") ?? document.body;
  const controls = [...layer.querySelectorAll(CONTROLS)];
  if (layer.matches("dialog")) controls.push(layer);
  return new Map(controls.map((control) => [control, lookOf(control)]));
}

function isSameSpot(before: Point | undefined, now: Point | undefined): boolean {
  return before && now ? distance(before, now) <= SPOT : before === now;
}

function press(target: EventTarget | null, spot: Point | undefined): void {
  if (!(target instanceof Element)) return;
  clearTimeout(ending);
  run = { spot, seen: run && isSameSpot(run.spot, spot) ? run.seen : controlsAround(target) };
}

function release(): void {
  clearTimeout(ending);
  ending = setTimeout(end, PAUSE);
}

function end(): void {
  run = undefined;
}

function isMeant(control: Element): boolean {
  if (!run) return true;
  const before = run.seen.get(control);
  if (!before || resting.has(control)) return false;
  const now = lookOf(control);
  return before.meaning === now.meaning && distance(before, now) <= SHIFT;
}

function screen(click: MouseEvent): void {
  if (!click.isTrusted || !(click.target instanceof Element)) return;
  const control = click.target.closest("[data-meaning]") ?? click.target.closest(CONTROLS);
  if (!control) return;
  if (!isMeant(control)) {
    click.preventDefault();
    click.stopPropagation();
  } else if (control.hasAttribute("data-once")) {
    resting.add(control);
    setTimeout(() => resting.delete(control), DOUBLE_TAP);
  }
}

function onKey({ key, target }: KeyboardEvent): void {
  if (key === "Enter" || key === " ") press(target, undefined);
  else end();
}

export function guardTaps(): void {
  const first = { capture: true };
  addEventListener("pointerdown", ({ target, x, y }) => press(target, { x, y }), first);
  addEventListener("keydown", onKey, first);
  addEventListener("pointerup", release, first);
  addEventListener("keyup", release, first);
  // The finger has begun to scroll.
  addEventListener("pointercancel", end, first);
  addEventListener("click", screen, first);
}
