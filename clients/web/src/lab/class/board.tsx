import { exactPercent } from "../figures";
import { nameOf, type Row } from "./kept";

function Place({ row, onOpen }: { row: Row; onOpen?(row: Row): void }) {
  const { rank, win, perfect, file, note } = row;
  const cells = (
    <>
      <b class="lab-rank">{rank}</b> <bdi translate={!file}>{nameOf(row)}</bdi>{" "}
      <b>{win === undefined ? "–" : exactPercent(win)}</b>{" "}
      <span>{perfect === undefined ? "–" : exactPercent(perfect)}</span>
    </>
  );
  const style = { "--share": win ?? 0 };
  if (!file || !onOpen) {
    return (
      <div class={file ? "lab-place" : "lab-place lab-perfect"} style={style}>
        {cells}
      </div>
    );
  }
  return (
    <>
      <button type="button" class="lab-place" style={style} onClick={() => onOpen(row)}>
        {cells}
      </button>
      {note && <p class="note">It {note}.</p>}
    </>
  );
}

interface Props {
  rows: Row[];
  /** How many are still covered. */
  toCome?: number;
  /** Without it, a row opens nothing. */
  onOpen?(row: Row): void;
}

/** The leaderboard. Its figures are the mean chance against the others, and the chance against perfect play. */
export function Board({ rows, toCome = 0, onOpen }: Props) {
  return (
    <div class="lab-board">
      <p class="lab-place lab-heads">
        <span>Rank</span> <span>Name</span> <span>Against the class</span> <span>Against perfect play</span>
      </p>
      <ol aria-label="Leaderboard">
        {toCome > 0 && (
          <li class="lab-place lab-covered">
            <b class="lab-rank">?</b> <span>{toCome} to come</span>
          </li>
        )}
        {rows.map((row) => (
          <li key={row.bot}>
            <Place row={row} onOpen={onOpen} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** It is folded, for the sake of a projector. If it `isAll` of the class, the fault may be the call's. */
export function Unjudged({ rows, isAll, onOpen }: { rows: Row[]; isAll: boolean; onOpen(row: Row): void }) {
  if (rows.length === 0) return null;
  return (
    <details class="lab-unjudged" open={isAll}>
      <summary>No figure: {rows.length}</summary>
      {isAll && <p class="problem">Nobody has a figure. Check the call before you hand these on.</p>}
      <ul>
        {rows.map((row) => (
          <li key={row.bot}>
            <button type="button" onClick={() => onOpen(row)}>
              <bdi translate={false}>{nameOf(row)}</bdi> <span>{row.cause}</span>
            </button>
            {row.command && (
              <p class="note">
                A terminal may be able to judge it: <code translate={false}>{row.command}</code>
              </p>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
