// A dot for each trial, over its score. As the piles grow, the dots shrink and stand in rows.

import type { ComponentChildren } from "preact";
import { percent } from "../../game/names";
import type { Experiment, Tally } from "./experiment";
import { type Column, columnOf, columnsOf, placeOf, type Scale, scaleOf, ticksTo } from "./scale";
import { counted, nameOfRule } from "./setup";

/** The plot has room for at least so many dots, one on another. */
const LOWEST_TOP = 10;
/** The width of all the plots over their height, roughly. */
const SHAPE = 3;
/** With more dots in a row they are too small to see, and the pile is drawn solid. */
const MOST_IN_ROW = 9;
/** With no trials the exact chances are drawn as counts in so many, which are percentages. */
const HUNDRED = 100;

/** What the plots of an experiment have in common. */
interface Axes {
  scale: Scale;
  /** The count at the top edge. */
  top: number;
  /** The dots that stand side by side in a column. */
  inRow: number;
  trials: number;
  isExact: boolean;
}

/** How high a column's pile would be if the trials fell exactly as their chances. */
function expected({ chance }: Column, trials: number): number {
  return chance * (trials || HUNDRED);
}

function Pile({ count, inRow, hasNewest }: { count: number; inRow: number; hasNewest: boolean }) {
  if (inRow > MOST_IN_ROW) return <div class="pile" style={{ "--count": count }} />;
  const rows = Math.floor(count / inRow);
  const newest = { "--row": Math.floor((count - 1) / inRow), "--left": (count - 1) % inRow };
  return (
    <div class={inRow > 2 ? "small-dots" : ""}>
      <div class="dots" style={{ "--wide": inRow, "--high": rows }} />
      <div class="dots" style={{ "--wide": count % inRow, "--row": rows }} />
      {hasNewest && <div key={count} class="dots newest" style={newest} />}
    </div>
  );
}

function Plot({ tally, axes }: { tally: Tally; axes: Axes }) {
  const { scale, top, inRow, trials, isExact } = axes;
  const { average, mean } = tally.solo;
  const latest = tally.latest === undefined ? undefined : columnOf(tally.latest, scale);
  return (
    <>
      <div
        class={trials > 0 ? "piles counted" : "piles"}
        style={{ "--columns": scale.columns, "--top": top, "--in-row": inRow }}
      >
        {(trials > 0 || isExact) &&
          ticksTo(top, 4).map((tick) => (
            <div key={tick} class="level" style={{ "--count": tick }}>
              <span>{trials > 0 ? tick : `${tick}%`}</span>
            </div>
          ))}
        {columnsOf(tally, scale).map((column, index) => (
          <div key={column.name} class="place">
            <Pile count={column.count} inRow={inRow} hasNewest={index === latest} />
            {isExact && column.chance > 0 && <div class="expected" style={{ "--count": expected(column, trials) }} />}
          </div>
        ))}
        {average !== undefined && <div class="marker average" style={{ left: placeOf(average, scale) }} />}
        {isExact && <div class="marker mean" style={{ left: placeOf(mean, scale) }} />}
        {trials === 0 && !isExact && (
          <p>
            In a trial, this rule plays {counted(tally.solo.rounds, "round")} alone. What will it score? Make a guess,
            then run one.
          </p>
        )}
      </div>
      <div class="ticks">
        {ticksTo(scale.columns * scale.scoresInColumn - 1, 8).map((score) => (
          <span key={score} style={{ left: placeOf(score, scale) }}>
            {score}
          </span>
        ))}
      </div>
    </>
  );
}

function Figures({ tally, axes }: { tally: Tally; axes: Axes }) {
  const { average, mean } = tally.solo;
  return (
    <>
      {average !== undefined && (
        <p class="figure average">
          Average of {counted(axes.trials, "trial")} <b>{average.toFixed(2)}</b>
        </p>
      )}
      {axes.isExact && (
        <p class="figure mean">
          Exact mean <b>{mean.toFixed(2)}</b>
        </p>
      )}
    </>
  );
}

function Numbers({ name, tally, axes }: { name: string; tally: Tally; axes: Axes }) {
  const { scale, trials, isExact } = axes;
  const rows = columnsOf(tally, scale).filter(({ count, chance }) => count > 0 || (isExact && chance > 0));
  return (
    <table>
      <caption>{name}</caption>
      <thead>
        <tr>
          <th>Score</th>
          {trials > 0 && <th>Trials</th>}
          {isExact && <th>Exact chance</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((column) => (
          <tr key={column.name}>
            <td>{column.name}</td>
            {trials > 0 && <td>{column.count}</td>}
            {isExact && <td>{column.chance < 0.0005 ? "under 0.1%" : percent(column.chance)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function axesOf({ tallies, shown }: Experiment, isExact: boolean): Axes {
  const scale = scaleOf(tallies);
  const columns = tallies.flatMap((tally) => columnsOf(tally, scale));
  const heights = columns.map((column) => Math.max(column.count, isExact ? expected(column, shown) : 0));
  const top = Math.max(LOWEST_TOP, ...heights);
  // So many leave the same gaps across as up.
  const inRow = Math.max(1, Math.round(Math.sqrt((top * SHAPE * tallies.length) / scale.columns)));
  return { scale, top, inRow, trials: shown, isExact };
}

function legendOf({ scale, trials, isExact }: Axes, rounds: number): string {
  const groups = scale.scoresInColumn > 1 ? `, in groups of ${scale.scoresInColumn}` : "";
  const outlines = trials > 0 ? "what the exact chances lead you to expect" : "the exact chances";
  return `Across: the score after ${counted(rounds, "round")}${groups}.${isExact ? ` The outlines show ${outlines}.` : ""}`;
}

interface Props {
  experiment: Experiment;
  isExact: boolean;
  /** What stands beside the legend. */
  children: ComponentChildren;
}

export function DotPlots({ experiment, isExact, children }: Props) {
  const { setup, tallies, shown, wanted } = experiment;
  const axes = axesOf(experiment, isExact);
  const plots = setup.stopRules.map((rule, index) => ({ name: nameOfRule(rule), tally: tallies[index] }));
  return (
    <div class="card dot-plots" style={{ "--plots": plots.length }}>
      {plots.map(({ name, tally }, index) => (
        <div key={index} class={`dot-plot rule-${index}`}>
          <div class="heading" role="status" aria-busy={shown < wanted}>
            <h2>{name}</h2>
            {tally && <Figures tally={tally} axes={axes} />}
          </div>
          <div class="chart" role="img" aria-label={`A dot plot of ${counted(shown, "trial")}: ${name}`}>
            {tally && <Plot tally={tally} axes={axes} />}
          </div>
        </div>
      ))}
      <div class="links beside-legend">
        <p class="note">{legendOf(axes, setup.rounds)}</p>
        {children}
      </div>
      {(shown > 0 || isExact) && (
        <details>
          <summary>The scores as a table</summary>
          <div class="tables">
            {plots.map(
              ({ name, tally }, index) => tally && <Numbers key={index} name={name} tally={tally} axes={axes} />,
            )}
          </div>
        </details>
      )}
    </div>
  );
}
