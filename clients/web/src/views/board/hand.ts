// Taps and drags on the Pente Grammai board.
//
// On a small screen, the buttons for the pieces are larger than the pieces, and lie over each other and over the landing
// markers. So a pointer is taken to mean what is drawn under it, whichever button it hit.

import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Chooser } from "../../game/chooser";
import { distance, middleOf, type Point } from "../point";

/** In pixels: how far from a thing's middle a tap that is on nothing still means it. */
const NEAR_MISS = 30;
/** In pixels: a finger that moves less than this is tapping. */
const WOBBLE = 14;
/** As a share of the board's width: a little over half the way from one line to the next. */
const DROP_REACH = 0.11;

const TAPPABLE = "[data-piece], [data-landing]";

interface Press {
  pointer: number;
  start: Point;
  /** The piece that was aimed at, itself or by its marker. */
  piece: string | undefined;
  canDrag: boolean;
  /** Once it has become a drag: where the piece may be dropped. */
  landing?: Point[];
}

export interface Carried {
  piece: string;
  shift: Point;
  isOverLanding: boolean;
}

/** The piece or marker that is drawn on top at a point, or else the nearest. */
function aimedAt(board: HTMLElement, point: Point): HTMLElement | undefined {
  const under = document.elementsFromPoint(point.x, point.y);
  const [drawn] = under.flatMap((element) => element.closest<HTMLElement>(TAPPABLE) ?? []);
  if (drawn || under.some((element) => element.matches(".thrown"))) return drawn;
  const away = (element: Element) => distance(middleOf(element), point);
  const near = [...board.querySelectorAll<HTMLElement>(TAPPABLE)].filter((element) => away(element) <= NEAR_MISS);
  return near.sort((a, b) => away(a) - away(b))[0];
}

/** The middles of all that stands on a square: on a sacred line, its base, its pieces and the marker. */
function placesOn(board: HTMLElement, square: number | undefined): Point[] {
  return [...board.querySelectorAll(`[data-square="${square}"], [data-base="${square}"]`)].map(middleOf);
}

function isOverLanding(board: HTMLElement, { start, landing = [] }: Press, point: Point): boolean {
  // A piece that is still nearer to where it stood is being put back.
  const reach = Math.min(DROP_REACH * board.clientWidth, distance(start, point));
  return landing.some((place) => distance(place, point) <= reach);
}

export function useHand(chooser: Chooser | undefined) {
  const press = useRef<Press>(undefined);
  const [carried, carry] = useState<Carried>();
  const moveOf = (piece: string | undefined) => chooser?.scene.moves.find((move) => move.piece === piece);

  const onPointerDown = ({
    currentTarget: board,
    pointerId,
    isPrimary,
    button,
    x,
    y,
  }: TargetedPointerEvent<HTMLElement>) => {
    if (!isPrimary || button !== 0) return;
    const { piece, landing } = aimedAt(board, { x, y })?.dataset ?? {};
    press.current = { pointer: pointerId, start: { x, y }, piece: piece ?? landing, canDrag: Boolean(moveOf(piece)) };
  };

  const onPointerMove = ({ currentTarget: board, pointerId, buttons, x, y }: TargetedPointerEvent<HTMLElement>) => {
    const held = press.current;
    if (!held?.canDrag || !held.piece || held.pointer !== pointerId || !buttons) return;
    if (!held.landing && distance(held.start, { x, y }) < WOBBLE) return;
    board.setPointerCapture(pointerId);
    held.landing ??= placesOn(board, moveOf(held.piece)?.to.square);
    const shift = { x: x - held.start.x, y: y - held.start.y };
    carry({ piece: held.piece, shift, isOverLanding: isOverLanding(board, held, { x, y }) });
  };

  const onPointerUp = ({ currentTarget: board, pointerId, x, y }: TargetedPointerEvent<HTMLElement>) => {
    const held = press.current;
    if (held?.pointer !== pointerId) return;
    const move = moveOf(held.piece);
    if (move && isOverLanding(board, held, { x, y })) chooser?.act(move.action, true);
    carry(undefined);
  };

  const onClick = ({ target }: TargetedMouseEvent<HTMLElement>) => {
    const held = press.current;
    press.current = undefined;
    if (held?.landing) return;
    // With no press, the click is a key's or a screen reader's, and means the button itself.
    const piece = held ? held.piece : target instanceof HTMLButtonElement && target.value;
    if (piece) chooser?.act(moveOf(piece)?.action ?? `move:${piece}`);
  };

  // Otherwise Chrome takes a quick drag for a fling, and the next tap for a wish to stop it.
  const onTouchMove = (event: TouchEvent) => {
    if (press.current?.canDrag) event.preventDefault();
  };

  const forget = () => {
    press.current = undefined;
    carry(undefined);
  };

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onTouchMove,
    onClick,
    onPointerCancel: forget,
    onKeyDown: forget,
  };
  return { carried, handlers: chooser && handlers };
}
