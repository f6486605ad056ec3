import { exactPercent } from "../figures";
import type { Row } from "./kept";

export function titleOf({ file }: Row): string {
  return file?.replace(/\.py$/i, "").replaceAll("_", " ") ?? "Perfect play";
}

interface Props {
  rows: Row[];
  /** The ranks up to this one are still covered. */
  covered: number;
  onOpen(row: Row): void;
}

function Place({ row, onOpen }: { row: Row; onOpen(row: Row): void }) {
  const { rank, win, perfect, file } = row;
  const cells = (
    <>
      <b class="lab-rank">{rank}</b> <bdi translate={!file}>{titleOf(row)}</bdi>{" "}
      <b>{win === undefined ? "–" : exactPercent(win)}</b>{" "}
      <span>{perfect === undefined ? "–" : exactPercent(perfect)}</span>
    </>
  );
  const style = { "--share": win ?? 0 };
  if (!file) {
    return (
      <div class="lab-place lab-perfect" style={style}>
        {cells}
      </div>
    );
  }
  return (
    <button type="button" class="lab-place" style={style} onClick={() => onOpen(row)}>
      {cells}
    </button>
  );
}

/** The leaderboard. Its figures are the mean chance against the others, and the chance against perfect play. */
export function Board({ rows, covered, onOpen }: Props) {
  const revealed = rows.filter(({ rank = 0 }) => rank > covered);
  const toCome = rows.length - revealed.length;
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
        {revealed.map((row) => (
          <li key={row.bot}>
            <Place row={row} onOpen={onOpen} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Unjudged({ rows, onOpen }: Omit<Props, "covered">) {
  if (rows.length === 0) return null;
  return (
    <details class="lab-unjudged">
      <summary>No figure: {rows.length}</summary>
      <ul>
        {rows.map((row) => (
          <li key={row.bot}>
            <button type="button" onClick={() => onOpen(row)}>
              <bdi translate={false}>{titleOf(row)}</bdi> <span>{row.cause}</span>
            </button>
            {row.command && (
              <p class="note">
                A terminal can judge it: <code translate={false}>{row.command}</code>
              </p>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
