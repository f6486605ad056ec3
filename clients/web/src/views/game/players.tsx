import { piecesOf } from "../../engine/catalog";
import { nameOf } from "../../game/names";
import { type GameEvent, latestTurn, ofSeat, type Scene, SEATS } from "../../game/scene";
import { Face } from "../board/die";

function markOf(event: GameEvent) {
  switch (event.type) {
    case "rolled":
      return <Face face={event.die} />;
    case "moved":
      return <b>piece {event.piece}</b>;
    case "held":
      return <b>+{event.points}</b>;
    case "busted":
      return <s>{event.lost || ""}</s>;
    case "passed":
      return <b>pass</b>;
    default:
      return null;
  }
}

/** A turn in brief. It repeats what the list of turns has in words. */
export function Marks({ turn }: { turn: GameEvent[] }) {
  return (
    <div class="marks" aria-hidden="true">
      <div>{turn.map(markOf)}</div>
    </div>
  );
}

export function Players({ scene, isBrief }: { scene: Scene; isBrief?: boolean }) {
  const { game, position, events } = scene;
  return (
    <div class={isBrief ? "players brief" : "players"}>
      {SEATS.map((seat) => (
        <div key={seat} class={`player p${seat} ${(position.turn ?? position.winner) === seat ? "active" : ""}`}>
          <i class="shape" />
          <span class="name" style={{ "--letters": nameOf(game, seat).length }} translate={!game.names}>
            {nameOf(game, seat)}
          </span>
          <span class="score">
            {ofSeat(position.score, seat)}
            {position.pieces && <small>/{piecesOf(seat).length}</small>}
          </span>
          <Marks turn={latestTurn(events, seat)} />
        </div>
      ))}
    </div>
  );
}
