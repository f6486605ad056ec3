import { piecesOf } from "../../engine/catalog";
import type { Seat } from "../../engine/schema";
import { nameOf } from "../../game/names";
import { facesOf, type GameEvent, latestTurn, ofSeat, type Scene, SEATS } from "../../game/scene";
import { Face } from "../board/die";

function markOf(event: GameEvent) {
  switch (event.type) {
    case "rolled":
      return (
        <span class="faces-thrown">
          {facesOf(event).map((face, at) => (
            <Face key={at} face={face} />
          ))}
        </span>
      );
    case "moved":
      return <b>piece {event.piece}</b>;
    case "held":
      return <b>+{event.points}</b>;
    case "busted":
      return <s>{event.lost || ""}</s>;
    case "wiped":
      return <b class="blow">lost all</b>;
    case "passed":
      return <b>pass</b>;
    default:
      return null;
  }
}

/** A turn as small marks. It repeats what the list of turns has in words. */
export function Marks({ turn }: { turn: GameEvent[] }) {
  return (
    <div class="marks" aria-hidden="true">
      <div>{turn.map(markOf)}</div>
    </div>
  );
}

function Player({ scene: { game, position, events }, seat }: { scene: Scene; seat: Seat }) {
  const name = nameOf(game, seat);
  const pieces = piecesOf(game.name, seat).length;
  const isActive = (position.turn ?? position.winner) === seat;
  return (
    <div class={`player p${seat} ${isActive ? "active" : ""}`}>
      <i class="shape" />
      <span class="name" style={{ "--letters": name.length }} translate={!game.names}>
        {name}
      </span>
      <span class="score">
        {ofSeat(position.score, seat)}
        {pieces > 0 && <small>/{pieces}</small>}
      </span>
      <Marks turn={latestTurn(events, seat)} />
    </div>
  );
}

export function Players({ scene, isCompact }: { scene: Scene; isCompact?: boolean }) {
  return (
    <div class={isCompact ? "players compact" : "players"}>
      {SEATS.map((seat) => (
        <Player key={seat} scene={scene} seat={seat} />
      ))}
    </div>
  );
}
