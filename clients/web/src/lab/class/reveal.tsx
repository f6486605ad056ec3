// Uncovers the leaderboard from the bottom. How far it has got is stored with the class, so a reload spoils nothing.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../../views/parts/sheet";
import { Board } from "./board";
import { classes, nameOf, type Results, type Row } from "./kept";

/** A presenter's clicker sends Page Down or an arrow. */
const STEPS: Record<string, number> = { " ": 1, Enter: 1, PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** The pupils at each rank, the best first. Perfect play is no part of the reveal. */
function placesOf({ rows }: Results): Row[][] {
  const ranked = rows.filter(({ file, rank }) => file && rank !== undefined);
  return [...new Set(ranked.map(({ rank }) => rank))].map((rank) => ranked.filter((row) => row.rank === rank));
}

function useSteps(step: (by: number) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const by = STEPS[event.key];
      if (!by || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      // Fields keep all their keys, and other controls those that press them.
      const isPress = event.key === " " || event.key === "Enter";
      const others = isPress ? "input, summary, button:not(.lab-next)" : "input:not([type=checkbox])";
      if ((event.target as Element).matches(others)) return;
      event.preventDefault();
      if (!event.repeat) step(by);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

interface Props {
  results: Results;
  revealed: number;
  isLarge: boolean;
  onLarge(isLarge: boolean): void;
}

export function Reveal({ results, revealed, isLarge, onLarge }: Props) {
  const next = useRef<HTMLButtonElement>(null);
  const [isAsking, setAsking] = useState(false);
  const places = placesOf(results);
  const covered = Math.max(0, places.length - revealed);
  const step = (by: number) => {
    const to = (classes.value.revealed ?? 0) + by;
    if (to >= 0 && to <= places.length) classes.change({ revealed: to });
    if (isLarge) scrollTo(0, 0);
  };
  useSteps(step);
  useLayoutEffect(() => {
    if (isLarge && !isAsking) next.current?.focus();
  }, [isLarge, isAsking]);
  const uncover = () => classes.change({ revealed: undefined });
  const latest = places[covered]?.map((row) => `${row.rank}: ${nameOf(row)}`);
  return (
    <>
      <div class="lab-reveal">
        {/* It stays where it is to the end, so that one click too many does nothing. */}
        <button
          ref={next}
          type="button"
          class={covered > 0 ? "action main lab-next" : "action quiet lab-next"}
          aria-disabled={covered === 0}
          onClick={() => step(1)}
        >
          {covered > 0 ? "Reveal the next" : "All are revealed"}
        </button>
        <button type="button" onClick={() => onLarge(!isLarge)}>
          {isLarge ? "Back to the files" : "Make it large"}
        </button>
        <button type="button" onClick={covered > 0 ? () => setAsking(true) : uncover}>
          {covered > 0 ? "Show all" : "End the reveal"}
        </button>
      </div>
      <p class="unseen" role="status">
        {latest?.join(", ")}
      </p>
      <Board rows={places.slice(covered).flat()} toCome={places.slice(0, covered).flat().length} />
      {isAsking && (
        <Sheet title="Show all?" onClose={() => setAsking(false)}>
          <p>That shows the winner too.</p>
          <div class="pair">
            <button type="button" class="action other" onClick={uncover}>
              Show the winner
            </button>
            <button type="button" class="action main" data-first onClick={() => setAsking(false)}>
              Keep it covered
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
