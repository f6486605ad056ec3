import { useMemo } from "preact/hooks";
import { goalAt, ownerOf } from "../../engine/catalog";
import { all, type Told } from "../../engine/lines";
import { percent } from "../../game/names";
import { latestTurn, otherSeat, type Scene } from "../../game/scene";
import { Die } from "./die";
import { describe, type Group, layOut, onRing, styleOf } from "./layout";
import type { StageProps } from "./stage";

const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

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
        <div key={square} class={square % 5 === 4 ? "at square corner" : "at square"} style={styleOf(onRing(square))} />
      ))}
    </>
  );
}

/** The other side's latest moves, which stay marked until this side has moved. */
function lastMoves({ events, position }: Scene): Told<"moved">[] {
  const mover = position.turn ?? position.winner ?? 1;
  const last = events.findLast(({ type }) => type === "moved");
  return last?.player === otherSeat(mover) ? all(latestTurn(events, last.player), "moved") : [];
}

function labelOf({ pieces, square, seat }: Group, move: Told<"move"> | undefined): string {
  const what = `${seat === 1 ? "Green" : "Red"} ${pieces.join(", ")} on ${describe(square)}`;
  return move ? `${what}: move to ${describe(move.to.square)}` : what;
}

export function PenteBoard({ scene, remark, chooser }: StageProps) {
  const { moves, travel } = scene;
  const slab = useMemo(() => <Slab />, []);
  const layout = layOut(scene);
  const marked = lastMoves(scene);
  const moveAmong = (some: Told<"move">[]) => some.find(({ action }) => action === remark?.best) ?? some[0];
  const moveOf = ({ pieces }: Group) => moveAmong(moves.filter(({ piece }) => pieces.includes(piece)));
  const shownMoves = layout.groups.flatMap((group) => moveOf(group) ?? []);
  return (
    <div class="pente">
      <div class="slab" aria-hidden="true">
        {slab}
        <Die scene={scene} />
        {marked.map(({ from, player }, at) => (
          <div key={at} class={`at trace p${player}`} style={styleOf(onRing(from.square))} />
        ))}
        {shownMoves.map(({ piece, action, to }) => (
          // biome-ignore lint/a11y: a second place to tap for a move that has its own button
          <div
            key={piece}
            class={`at landing p${ownerOf(piece)} ${action === remark?.best ? "best" : ""}`}
            style={styleOf(layout.landings.get(to.square) ?? onRing(to.square))}
            onClick={() => chooser?.act(action)}
          >
            <i />
            <b>{piece}</b>
          </div>
        ))}
        {Object.keys(scene.position.pieces ?? {}).map((piece) => {
          const move = shownMoves.find((each) => each.piece === piece);
          const rating = remark?.ratings?.find(({ action }) => action === move?.action);
          const spot = travel?.piece === piece ? onRing(travel.square) : (layout.pieces.get(piece) ?? onRing(0));
          const states = {
            movable: move,
            best: move && move.action === remark?.best,
            moved: marked.some((moved) => moved.piece === piece),
            "on-goal": goalAt(spot.square),
            travelling: travel?.piece === piece,
          };
          const classes = Object.entries(states).flatMap(([name, isSo]) => (isSo ? name : []));
          return (
            <div
              key={piece}
              class={`at piece p${ownerOf(piece)} ${classes.join(" ")}`}
              style={{ ...styleOf(spot), "--rank": Math.round(spot.depth * 2) }}
              data-piece={piece}
              data-square={spot.square}
            >
              <i />
              <b>{piece}</b>
              {rating && <small>{percent(rating.win)}</small>}
            </div>
          );
        })}
      </div>
      {layout.groups.map((group) => {
        const move = moveOf(group);
        const props = { class: "at target", style: { ...styleOf(group), "--span": group.span } };
        return chooser ? (
          <button
            key={group.pieces[0]}
            type="button"
            {...props}
            aria-label={labelOf(group, move)}
            aria-disabled={!chooser.isReady}
            tabIndex={move ? 0 : -1}
            data-move={move?.action}
            onClick={() => chooser.act(move?.action ?? `move:${group.pieces[0]}`)}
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
