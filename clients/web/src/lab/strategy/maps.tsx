import { useState } from "preact/hooks";
import type { Policy } from "../../learn/policy";
import { Legend, PolicyMap, readingOf, ScoreSliders } from "../../views/learn/policy";

/** The strategy's map beside perfect play's, with one pointer for both. */
export function Maps({ own, perfect }: { own: Policy; perfect: Policy }) {
  const [chosen, setScore] = useState<[number, number]>([0, 0]);
  const last = perfect.length - 1;
  const score: [number, number] = [Math.min(chosen[0], last), Math.min(chosen[1], last)];
  const figure = (title: string, policy: Policy) => {
    const line = policy[score[0]]?.[score[1]];
    return (
      <figure>
        <h3>{title}</h3>
        <PolicyMap policy={policy} score={score} onPoint={setScore} />
        <figcaption aria-live="polite">{line && readingOf(line)}</figcaption>
      </figure>
    );
  };
  return (
    <section class="card lab-maps">
      <h2>Where it holds</h2>
      <p>Each colour is the lowest turn total at which it holds. Tap a map to read it.</p>
      <div class="pair">
        {figure("Yours", own)}
        {figure("Perfect play", perfect)}
      </div>
      <Legend />
      <ScoreSliders size={perfect.length} score={score} onChange={setScore} />
    </section>
  );
}
