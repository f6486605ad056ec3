import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PolicyLine } from "../../engine/schema";
import { gameArguments, type Rules } from "../../lab/rules";
import { RulesPicker } from "../../lab/rules-picker";
import { type Policy, readPolicy } from "../../learn/policy";
import { sentence } from "../../notices";
import { waitFor } from "../../waiting";
import { Bar } from "../parts/bar";

/** The least total of each band. They darken in order, so they can be told apart without their hues. */
const BANDS = [
  { from: 0, label: "under 16", colour: "#fdf0b8" },
  { from: 16, label: "16–19", colour: "#f3cd6b" },
  { from: 20, label: "20–23", colour: "#9dbd72" },
  { from: 24, label: "24–29", colour: "#4b9f8f" },
  { from: 30, label: "30–39", colour: "#2f79a3" },
  { from: 40, label: "40 or more", colour: "#33508f" },
  { from: Number.POSITIVE_INFINITY, label: "never", colour: "#2a2348" },
];

function paint(canvas: HTMLCanvasElement | null, policy: Policy): void {
  const context = canvas?.getContext("2d");
  if (!context) return;
  for (const { score, hold = Number.POSITIVE_INFINITY } of policy.flat()) {
    context.fillStyle = BANDS.findLast(({ from }) => from <= hold)?.colour ?? "";
    context.fillRect(score[0], policy.length - 1 - score[1], 1, 1);
  }
}

export function readingOf({ hold, changes }: PolicyLine): string {
  if (hold === undefined) return "Never holds";
  return [`Holds at ${hold}`, ...changes.map((total, at) => `${at % 2 ? "holds" : "rolls"} again at ${total}`)].join(
    ", ",
  );
}

function Score({ label, value, max, set }: { label: string; value: number; max: number; set(value: number): void }) {
  return (
    <label class="field">
      <span>
        {label}: {value}
      </span>
      <input type="range" min={0} max={max} value={value} onInput={(event) => set(event.currentTarget.valueAsNumber)} />
    </label>
  );
}

/** One's own score, and the other side's. */
type Scores = [number, number];

export function PolicyMap({ policy, score, onPoint }: { policy: Policy; score: Scores; onPoint(score: Scores): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current, policy), [policy]);
  const [own, other] = score;
  const size = policy.length;
  const cell = (share: number) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  const point = ({ buttons, offsetX, offsetY }: PointerEvent) => {
    const side = canvas.current?.clientWidth ?? 1;
    if (buttons) onPoint([cell(offsetX / side), cell(1 - offsetY / side)]);
  };
  return (
    <div class="map">
      <span class="upward">Their score →</span>
      <div role="img" aria-label="A map of both scores. The two sliders below read it.">
        <canvas ref={canvas} width={size} height={size} onPointerDown={point} onPointerMove={point} />
        <i style={{ left: `${(100 * (own + 0.5)) / size}%`, bottom: `${(100 * (other + 0.5)) / size}%` }} />
      </div>
      <span class="rightward">Your score →</span>
    </div>
  );
}

export function Legend() {
  return (
    <ul class="legend">
      {BANDS.map(({ label, colour }) => (
        <li key={label}>
          <i style={{ background: colour }} /> {label}
        </li>
      ))}
    </ul>
  );
}

export function ScoreSliders({
  size,
  score,
  onChange,
}: {
  size: number;
  score: Scores;
  onChange(score: Scores): void;
}) {
  const [own, other] = score;
  return (
    <div class="pair">
      <Score label="Your score" value={own} max={size - 1} set={(to) => onChange([to, other])} />
      <Score label="Their score" value={other} max={size - 1} set={(to) => onChange([own, to])} />
    </div>
  );
}

function Chart({ policy }: { policy: Policy }) {
  const [chosen, setScore] = useState<Scores>([0, 0]);
  // The target may have been lowered since the scores were chosen.
  const score: Scores = [Math.min(chosen[0], policy.length - 1), Math.min(chosen[1], policy.length - 1)];
  const line = policy[score[0]]?.[score[1]];
  return (
    <section class="card policy">
      <h2>Pig to {policy.length}</h2>
      <p>Each colour is the turn total at which perfect play first holds. Tap the picture to read it.</p>
      <PolicyMap policy={policy} score={score} onPoint={setScore} />
      <Legend />
      <ScoreSliders size={policy.length} score={score} onChange={setScore} />
      <p class="lead" role="status">
        {line && readingOf(line)}
      </p>
    </section>
  );
}

export function PolicyScreen({ policy: usual }: { policy: Policy }) {
  const [rules, setRules] = useState<Rules>({});
  /** The policy, or why there is none under these rules. */
  const [shown, show] = useState<Policy | string>(usual);
  // Replies come in order, so the last to be shown is that of the last choice.
  const choose = (chosen: Rules) => {
    setRules(chosen);
    waitFor(readPolicy(gameArguments(chosen)))
      .catch(sentence)
      .then(show);
  };
  return (
    <div class="column">
      <Bar title="Where perfect play holds" leadsTo="back" />
      <RulesPicker study="policy" rules={rules} onChange={choose} />
      {typeof shown === "string" ? <p role="alert">{shown}</p> : <Chart policy={shown} />}
    </div>
  );
}
