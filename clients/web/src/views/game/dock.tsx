// The buttons under the board. They keep their places, and the main one keeps the focus, whatever they offer.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Chooser } from "../../game/chooser";
import { choiceOf } from "../../game/commands";
import { hasAction, labelOf, percent } from "../../game/names";
import { turnMark } from "../../game/scene";
import { diceIn } from "../../game/variant";

export interface Offer {
  label: string;
  /** A hint's figures. */
  detail?: ComponentChildren;
  look?: "quiet" | "best" | "off";
  /** What a tap means, where the label does not say all: one player's roll is not the next one's. */
  meaning?: string;
  /** How long a run of taps must pause before it is taken, if not as long as for a move. */
  pause?: number;
  /** Without it, the button does nothing. */
  take?(): void;
}

export interface Offers {
  main: Offer;
  other?: Offer;
}

function focusOn(selector: string): () => void {
  return () => document.querySelector<HTMLElement>(selector)?.focus();
}

function askingFor({ scene, entered = [] }: Chooser): string {
  if (entered.length) return "Tap the other die";
  return diceIn(scene.game) > 1 ? "Tap both dice" : "Tap your roll";
}

/** Each piece's chance to win, under its name. A small board has no place for a figure that is not some other piece's. */
function Chances({ chooser }: { chooser: Chooser }) {
  const { scene, remark } = chooser;
  const chances = remark?.ratings?.map(({ action, win }) => {
    const move = scene.moves.find((each) => each.action === action);
    const isBest = action === remark.best;
    // As on the board, one piece stands for its stack.
    if (move?.same && !isBest) return null;
    return (
      // biome-ignore lint/a11y: a second place to tap for the move, which has its own button
      <span key={action} class={isBest ? "best" : ""} onClick={() => chooser.act(action)}>
        <span class="unseen">Piece </span>
        <b translate={false}>{move?.piece}</b> {percent(win)}{" "}
      </span>
    );
  });
  return <span class="chances">{chances}</span>;
}

/** The legal actions that are not tapped on the board. */
export function offersOf(chooser: Chooser): Offers {
  const { legal, remark, scene } = chooser;
  const offer = (action: string, label = labelOf(action)): Offer => {
    const rating = remark?.ratings?.find((each) => each.action === action);
    const isLegal = legal.includes(action) && !chooser.entered?.length;
    const look = isLegal ? undefined : "off";
    return {
      label,
      meaning: action === "roll" ? turnMark(scene) : undefined,
      detail: rating && <small>{percent(rating.win)}</small>,
      look: remark?.best === action ? "best" : look,
      take: isLegal || chooser.takesAhead ? () => chooser.act(action) : undefined,
    };
  };
  const other = hasAction(scene.game.name, "hold") ? offer("hold") : undefined;
  const [first = "roll"] = legal;
  if (scene.game.dice === "manual" && choiceOf(first) === "roll") {
    const roll = offer("roll", askingFor(chooser));
    const look = roll.look === "best" ? "best" : "quiet";
    return { other, main: { ...roll, look, take: focusOn(".faces button") } };
  }
  const isChoice = scene.moves.filter(({ same }) => !same).length > 1;
  if (isChoice && legal.length) {
    const prompt = remark?.ratings ? { label: "", detail: <Chances chooser={chooser} /> } : { label: "Tap a piece" };
    return { main: { ...prompt, look: "quiet", take: focusOn("[data-move]") } };
  }
  return { other, main: offer(other ? "roll" : first) };
}

interface ButtonProps {
  offer: Offer;
  isMain: boolean;
  isReady: boolean;
}

function Button({ offer, isMain, isReady }: ButtonProps) {
  const { label, detail, look = "", meaning = label, pause, take } = offer;
  return (
    <button
      type="button"
      class={`action ${isMain ? "main" : "other"} ${look}`}
      data-guard={look === "quiet" ? undefined : meaning}
      data-pause={pause}
      data-first={isMain || undefined}
      aria-disabled={!take || !isReady}
      onClick={take}
    >
      {label} {detail}
    </button>
  );
}

interface Props {
  chooser: Chooser;
  offers: Offers;
  isReady: boolean;
  left: ComponentChildren;
  right: ComponentChildren;
}

export function Dock({ chooser, offers, isReady, left, right }: Props) {
  const dock = useRef<HTMLDivElement>(null);
  // A piece's button goes once the piece has moved, and the keyboard would be left nowhere.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || (focused?.matches(".target") && !chooser.scene.moves.length)) {
      dock.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
    }
  });
  return (
    <div class="dock" ref={dock}>
      {left}
      <div class="actions">
        {offers.other && <Button key="other" offer={offers.other} isMain={false} isReady={isReady} />}
        <Button key="main" offer={offers.main} isMain isReady={isReady} />
      </div>
      {right}
    </div>
  );
}
