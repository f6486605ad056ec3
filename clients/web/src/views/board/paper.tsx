// Pente Grammai's board for a printer, in black lines only. Its lengths are millimetres.

import { goalAt, piecesOf } from "../../engine/catalog";
import type { Scene } from "../../game/scene";
import type { Point } from "../point";
import { endOf, lineOf, SQUARES } from "./layout";

/** A square takes a coin of 28 mm. */
const RADIUS = 14;
const PITCH = 37;
/** From the middle of the board to a square's. */
const REACH = 48;

function middleOf(square: number): Point {
  return { x: (lineOf(square) - 2) * PITCH, y: endOf(square) * REACH };
}

/** Halfway to the next square. At a corner, that is beside the outer line. */
function Arrow({ square }: { square: number }) {
  const from = middleOf(square);
  const to = middleOf((square + 1) % SQUARES.length);
  const x = from.x === to.x ? from.x + Math.sign(from.x) * 5 : (from.x + to.x) / 2;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return <path d="M-3 0h6m-2.5-2L3 0 .5 2" transform={`translate(${x} ${(from.y + to.y) / 2}) rotate(${degrees})`} />;
}

function Square({ square, opening }: { square: number; opening: Scene }) {
  const { x, y } = middleOf(square);
  const [piece] = Object.entries(opening.position.pieces ?? {}).find(([, place]) => place.square === square) ?? [];
  const goal = goalAt(square);
  const owners = goal && piecesOf(opening.game.name, goal);
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r={RADIUS} class={goal && "holy"} />
      <text class="starter">{piece}</text>
      {owners && (
        <text y={endOf(square) * (RADIUS + 4)}>
          Goal of pieces {owners[0]} to {owners.at(-1)}
        </text>
      )}
    </g>
  );
}

export function PentePaper({ opening }: { opening: Scene }) {
  return (
    <>
      <svg viewBox="-90 -69 180 138" role="img" aria-label="The board">
        {[-2, -1, 1, 2].map((line) => (
          <path key={line} d={`M${line * PITCH} ${-REACH}V${REACH}`} />
        ))}
        <path class="holy" d={`M0 ${-REACH}V-2M0 2V${REACH}`} />
        {SQUARES.map((square) => (
          <g key={square}>
            <Square square={square} opening={opening} />
            <Arrow square={square} />
          </g>
        ))}
      </svg>
      <p>
        <b>You need</b> one die and ten coins. Put five, heads up, on 1 to 5, and five, tails up, on A to E. The thick
        line’s halves are the two sacred lines: pile your coins there if room is short.
      </p>
    </>
  );
}
