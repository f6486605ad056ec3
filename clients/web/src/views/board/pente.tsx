import { useMemo } from "preact/hooks";
import { goalAt, ownerOf } from "../../engine/catalog";
import { all, type ReplyLine } from "../../engine/lines";
import { latestTurn, otherSeat, type Scene } from "../../game/scene";
import { Dice } from "./die";
import { useHand } from "./hand";
import { describe, type Group, layOut, onRing, SQUARES, styleOf } from "./layout";
import type { BoardProps } from "./props";

function Slab() {
  return (
    <>
      <div class="ring" />
      {[0, 1, 2, 3, 4].map((line) => (
        <div key={line} class={line === 2 ? "line sacred" : "line"} style={{ "--line": line }} />
      ))}
      <div class="goal p1">goal</div>
      <div class="goal p2">goal</div>
      {SQUARES.map((square) => (
        <div
          key={square}
          class={square % 5 === 4 ? "at square corner" : "at square"}
          style={styleOf(onRing(square))}
          data-base={square}
        />
      ))}
    </>
  );
}

/** The other side's latest moves, which stay marked until this side has moved. */
function lastMoves({ events, position }: Scene): ReplyLine<"moved">[] {
  const mover = position.turn ?? position.winner ?? 1;
  const last = events.findLast(({ type }) => type === "moved");
  return last?.player === otherSeat(mover) ? all(latestTurn(events, last.player), "moved") : [];
}

function labelOf({ pieces, square, seat }: Group, move: ReplyLine<"move"> | undefined): string {
  const what = `${seat === 1 ? "Green" : "Red"} ${pieces.join(", ")} on ${describe(square)}`;
  return move ? `${what}: move to ${describe(move.to.square)}` : what;
}

function classesOf(states: Record<string, unknown>): string {
  return Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
}

export function PenteBoard({ scene, remark, chooser }: BoardProps) {
  const { moves, travel } = scene;
  const slab = useMemo(() => <Slab />, []);
  const { carried, handlers } = useHand(chooser);
  const layout = layOut(scene);
  const marked = lastMoves(scene);
  /** The move that stands for a whole stack's. */
  const moveOf = ({ pieces }: Group) => {
    const own = moves.filter(({ piece }) => pieces.includes(piece));
    const inHand = own.find(({ piece }) => piece === carried?.piece);
    return inHand ?? own.find(({ action }) => action === remark?.best) ?? own[0];
  };
  const shownMoves = layout.groups.flatMap((group) => moveOf(group) ?? []);
  return (
    <div class="pente" {...handlers}>
      <div class="slab" aria-hidden="true">
        {slab}
        <Dice scene={scene} chooser={chooser} />
        {marked.map(({ from, player }, at) => (
          <div key={at} class={`at trace p${player}`} style={styleOf(onRing(from.square))} />
        ))}
        {shownMoves.map(({ piece, action, to }) => {
          const isCarried = piece === carried?.piece;
          const states = {
            best: action === remark?.best,
            awaiting: isCarried,
            reached: isCarried && carried.isOverLanding,
          };
          return (
            <div
              key={to.square}
              class={`at landing p${ownerOf(piece)} ${classesOf(states)}`}
              style={styleOf(layout.landings.get(to.square) ?? onRing(to.square))}
              data-landing={piece}
              data-square={to.square}
            >
              <i />
              <b translate={false}>{piece}</b>
            </div>
          );
        })}
        {Object.keys(scene.position.pieces ?? {}).map((piece) => {
          const shown = shownMoves.find((move) => move.piece === piece);
          const spot = travel?.piece === piece ? onRing(travel.square) : (layout.pieces.get(piece) ?? onRing(0));
          const shift = carried?.piece === piece ? carried.shift : undefined;
          const states = {
            movable: moves.some((move) => move.piece === piece),
            best: shown && shown.action === remark?.best,
            refused: remark?.refused === `move:${piece}`,
            moved: marked.some((moved) => moved.piece === piece),
            "on-goal": goalAt(spot.square),
            travelling: travel?.piece === piece,
            carried: shift,
          };
          return (
            <div
              key={piece}
              class={`at piece p${ownerOf(piece)} ${classesOf(states)}`}
              style={{
                ...styleOf(spot),
                "--rank": Math.round(spot.depth * 2),
                margin: shift && `${shift.y}px 0 0 ${shift.x}px`,
              }}
              data-piece={piece}
              data-square={spot.square}
            >
              <i />
              <b translate={false}>{piece}</b>
            </div>
          );
        })}
      </div>
      {layout.groups.map((group) => {
        const move = moveOf(group);
        return chooser ? (
          <button
            key={group.pieces[0]}
            type="button"
            class="at target"
            style={{ ...styleOf(group), "--span": group.span }}
            aria-label={labelOf(group, move)}
            aria-disabled={!chooser.isReady}
            tabIndex={move ? 0 : -1}
            data-move={move?.action}
            value={move?.piece ?? group.pieces[0]}
          />
        ) : (
          <span key={group.pieces[0]} class="unseen">
            {labelOf(group, move)}.
          </span>
        );
      })}
    </div>
  );
}
