// The exact mean of one kind of stop rule for every N, as bars.

import { useEffect, useState } from "preact/hooks";
import { one } from "../../engine/lines";
import { notify, sentence } from "../../notices";
import { ticksTo } from "./scale";
import { askSolo, counted, KINDS, type Kind, type Setup } from "./setup";

interface Bar {
  limit: number;
  mean: number;
}

/** Means that are closer than the engine's stated accuracy are the same. */
const TIE = 2e-9;

/** The bars, or none while the engine works them out. */
function useBars(setup: Setup, kind: Kind, last: number): Bar[] {
  const [bars, setBars] = useState<Bar[]>([]);
  useEffect(() => {
    let isWanted = true;
    const ask = async () => {
      const found: Bar[] = [];
      for (let limit = 1; limit <= last && isWanted; limit++) {
        found.push({ limit, mean: one(await askSolo(setup, { kind, limit }), "solo").mean });
      }
      if (isWanted) setBars(found);
    };
    setBars([]);
    ask().catch((error) => notify(sentence(error)));
    return () => {
      isWanted = false;
    };
  }, [setup.rules, setup.rounds, kind, last]);
  return bars;
}

function Chart({ bars, best, classOf }: { bars: Bar[]; best: Bar[]; classOf(bar: Bar): string }) {
  const top = Math.max(...bars.map(({ mean }) => mean));
  const limits = ticksTo(bars.length, 10).slice(1);
  return (
    <>
      <div class="piles" style={{ "--columns": bars.length, "--top": top }}>
        {ticksTo(top, 5).map((tick) => (
          <div key={tick} class="level" style={{ "--count": tick }}>
            <span>{tick}</span>
          </div>
        ))}
        {bars.map((bar) => (
          <div key={bar.limit} class={`place ${classOf(bar)}`} style={{ "--count": bar.mean }}>
            <div class={best.includes(bar) ? "pile highest" : "pile"} />
          </div>
        ))}
      </div>
      <div class="ticks">
        {limits.map((limit) => (
          <span key={limit} style={{ left: `${(100 * (limit - 0.5)) / bars.length}%` }}>
            {limit}
          </span>
        ))}
      </div>
    </>
  );
}

export function Means({ setup, kind }: { setup: Setup; kind: Kind }) {
  const { label, drawn, field } = KINDS[kind];
  const own = setup.stopRules.filter((rule) => rule.kind === kind);
  const bars = useBars(setup, kind, Math.max(drawn, ...own.map(({ limit }) => limit)));
  const top = Math.max(...bars.map(({ mean }) => mean));
  const best = bars.filter(({ mean }) => top - mean < TIE);
  const classOf = ({ limit }: Bar) => {
    const index = setup.stopRules.findIndex((rule) => rule.kind === kind && rule.limit === limit);
    return index < 0 ? "" : `rule-${index}`;
  };
  return (
    <div class="card means">
      <div class="heading" role="status">
        <h2>{label}</h2>
        <p class="figure">
          {bars.length === 0 ? (
            "Working it out…"
          ) : (
            <>
              Best is <b>N = {best.map(({ limit }) => limit).join(" or ")}</b> with a mean of <b>{top.toFixed(2)}</b>
            </>
          )}
        </p>
      </div>
      <div class="chart" role="img" aria-label={`A bar chart of the mean for every N: ${label}`}>
        {bars.length > 0 && <Chart bars={bars} best={best} classOf={classOf} />}
      </div>
      <p class="note">
        Across: N. Up: the exact mean score after {counted(setup.rounds, "round")}. A star marks the best, and your N is
        in colour.
      </p>
      <details>
        <summary>The means as a table</summary>
        <table>
          <thead>
            <tr>
              <th>{field}</th>
              <th>Exact mean</th>
            </tr>
          </thead>
          <tbody>
            {bars.map(({ limit, mean }) => (
              <tr key={limit}>
                <td>{limit}</td>
                <td>{mean.toFixed(2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
