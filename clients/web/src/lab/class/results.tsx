import { useLayoutEffect, useState } from "preact/hooks";
import { download } from "../../views/parts/download";
import { Icon } from "../../views/parts/icon";
import { Sheet } from "../../views/parts/sheet";
import { summaryOf } from "../rules-picker";
import { Board, titleOf, Unjudged } from "./board";
import type { Results, Row } from "./kept";

const UNCOVERED = 0;

/** What goes to the printer in place of the screen: each sheet on a page of its own. */
function Printout({ rows }: { rows: Row[] }) {
  return (
    <div class="lab-printout">
      {rows.map(({ bot, sheet }) => (
        <pre key={bot}>{sheet}</pre>
      ))}
    </div>
  );
}

interface Props {
  results: Results;
  isStale: boolean;
  startsCovered: boolean;
  /** The board has the whole screen. */
  isLarge: boolean;
  onLarge(isLarge: boolean): void;
}

export function ClassResults({ results, isStale, startsCovered, isLarge, onLarge }: Props) {
  const ranked = results.rows.filter(({ rank }) => rank !== undefined);
  const ranks = ranked.map(({ rank = 0 }) => rank);
  const [covered, cover] = useState(UNCOVERED);
  const [opened, open] = useState<Row>();
  const revealNext = () => cover(Math.max(UNCOVERED, ...ranks.filter((rank) => rank < covered)));
  const startReveal = () => {
    onLarge(true);
    cover(Math.max(...ranks));
  };
  // New results, before they are drawn.
  useLayoutEffect(() => {
    open(undefined);
    if (startsCovered) startReveal();
    else cover(UNCOVERED);
  }, [results]);
  const isRevealing = covered !== UNCOVERED;
  const latest = ranked.filter(({ rank }) => rank === Math.min(...ranks.filter((each) => each > covered)));
  return (
    <section class={isLarge ? "card lab-league large" : "card lab-league"}>
      <h2>Leaderboard</h2>
      <p class="note">Exact chances to win. Rules: {summaryOf(results.rules)}. Tap a row for that pupil’s sheet.</p>
      {isStale && <p class="problem">The class has changed since. Press Run to bring this up to date.</p>}
      <div class="links">
        <button type="button" class={isRevealing ? "action main" : ""} onClick={isRevealing ? revealNext : startReveal}>
          {isRevealing ? "Reveal the next" : "Reveal from the bottom"}
        </button>
        {isRevealing ? (
          <button type="button" onClick={() => cover(UNCOVERED)}>
            Show all
          </button>
        ) : (
          <>
            <button type="button" onClick={() => onLarge(!isLarge)}>
              {isLarge ? "Back to the files" : "Make it large"}
            </button>
            <button type="button" onClick={() => print()}>
              Print the sheets
            </button>
            <button type="button" onClick={() => download(results.csv, "league", "csv")}>
              <Icon name="download" /> CSV
            </button>
          </>
        )}
      </div>
      <p class="unseen" role="status">
        {isRevealing && latest.map((row) => `${row.rank}: ${titleOf(row)}`).join(", ")}
      </p>
      <Board rows={ranked} covered={covered} onOpen={open} />
      {!isRevealing && <Unjudged rows={results.rows.filter(({ cause }) => cause)} onOpen={open} />}
      <Printout rows={opened ? [opened] : results.rows.filter(({ file }) => file)} />
      {opened && (
        <Sheet title={titleOf(opened)} isWide onClose={() => open(undefined)}>
          <pre class="lab-sheet">{opened.sheet}</pre>
          <button type="button" onClick={() => print()}>
            Print this sheet
          </button>
        </Sheet>
      )}
    </section>
  );
}
