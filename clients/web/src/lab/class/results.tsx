import { useState } from "preact/hooks";
import { download } from "../../views/parts/download";
import { Icon } from "../../views/parts/icon";
import { Sheet } from "../../views/parts/sheet";
import { summaryOf } from "../rules-picker";
import { stemOf } from "../strategy/kept";
import { Board, Unjudged } from "./board";
import { type Class, classes, idOf, isOutOfDate, type Results, type Row } from "./kept";
import { league } from "./league";
import { PupilSheet } from "./pupil-sheet";
import { Reveal } from "./reveal";

/** Without it, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const OUT_OF_DATE = "The class has changed, so these results are out of date. Press Run before you hand them on.";

interface Props {
  kept: Class;
  results: Results;
  /** The board has the whole screen. */
  isLarge: boolean;
  onLarge(isLarge: boolean): void;
  onReadCode(id: string | undefined): void;
}

/** What goes to the printer in place of the screen: each sheet on a page of its own. */
function Printout({ rows, kept }: { rows: Row[]; kept: Class }) {
  const sheets = rows.map((row) => <PupilSheet key={row.bot} row={row} kept={kept} />);
  return <div class="lab-printout">{isOutOfDate(kept) ? OUT_OF_DATE : sheets}</div>;
}

function Uncovered({ kept, results, isLarge, onLarge, onReadCode }: Props) {
  const [openedBot, open] = useState<string>();
  const opened = results.rows.find(({ bot }) => bot === openedBot);
  const onOpen = ({ bot }: Row) => open(bot);
  const isCurrent = !isOutOfDate(kept);
  const downloadCsv = () => download(BYTE_ORDER_MARK + results.csv, stemOf(kept.name) || "league", "csv");
  return (
    <>
      {isCurrent && (
        <div class="links">
          <button type="button" onClick={() => classes.change({ revealed: 0 })}>
            Reveal from the bottom
          </button>
          <button type="button" onClick={() => onLarge(!isLarge)}>
            {isLarge ? "Back to the files" : "Make it large"}
          </button>
          <button type="button" onClick={() => print()}>
            Print the sheets
          </button>
          <button type="button" onClick={downloadCsv}>
            <Icon name="download" /> CSV
          </button>
        </div>
      )}
      <Board rows={results.rows.filter(({ cause }) => !cause)} onOpen={onOpen} />
      <Unjudged
        rows={results.rows.filter(({ cause }) => cause)}
        isAll={results.rows.every(({ file, cause }) => !file || cause)}
        onOpen={onOpen}
      />
      <Printout rows={opened ? [opened] : results.rows.filter(({ file }) => file)} kept={kept} />
      {opened && (
        <Sheet title="The pupil’s sheet" isWide onClose={() => open(undefined)}>
          {!isCurrent && <p class="problem">{OUT_OF_DATE}</p>}
          <div class="links">
            {kept.entries.some((entry) => idOf(entry) === idOf(opened)) && (
              <button type="button" onClick={() => onReadCode(idOf(opened))}>
                <Icon name="code" /> Name and code
              </button>
            )}
            {isCurrent && (
              <button type="button" onClick={() => print()}>
                Print this sheet
              </button>
            )}
          </div>
          <PupilSheet row={opened} kept={kept} />
        </Sheet>
      )}
    </>
  );
}

function Covered({ kept, results, revealed, isLarge, onLarge }: Props & { revealed: number }) {
  // A board that is about to be replaced must not be revealed.
  if (isOutOfDate(kept) || league.progress) return <p>The results are covered.</p>;
  return <Reveal results={results} revealed={revealed} isLarge={isLarge} onLarge={onLarge} />;
}

export function ClassResults(props: Props) {
  const { kept, results, isLarge } = props;
  const { revealed } = kept;
  const ranksPerfectPlay = results.rows.some(({ file, rank }) => !file && rank !== undefined);
  const hint = revealed === undefined ? "Tap a row for that pupil’s sheet." : "Space, Enter or → reveals the next.";
  return (
    <section class={isLarge ? "card lab-league large" : "card lab-league"}>
      <h2>Leaderboard</h2>
      <p class="note">
        Exact chances to win. Rules: {summaryOf(results.rules)}. {hint}
      </p>
      {results.ranking && <p>{results.ranking}</p>}
      {ranksPerfectPlay && <p>These ranks count perfect play. Press Run to rank the pupils alone.</p>}
      {isOutOfDate(kept) && <p class="problem">{OUT_OF_DATE}</p>}
      {revealed === undefined ? <Uncovered {...props} /> : <Covered {...props} revealed={revealed} />}
    </section>
  );
}
