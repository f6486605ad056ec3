import type { Seat } from "../../engine/schema";
import { nameOf } from "../../game/names";
import { ofSeat, type Scene, SEATS } from "../../game/scene";
import { Dice } from "./die";
import { Piglet } from "./piglet";
import type { BoardProps } from "./props";

function Lane({ scene: { game, position }, seat }: { scene: Scene; seat: Seat }) {
  const target = game.target ?? 1;
  const banked = ofSeat(position.score, seat);
  const atStake = position.turn === seat ? (position.total ?? 0) : 0;
  const share = (points: number) => Math.min(1, points / target);
  return (
    <div
      class={`lane p${seat}`}
      style={{ "--banked": share(banked), "--ahead": share(banked + atStake) }}
      role="img"
      aria-label={`${nameOf(game, seat)}: ${banked} banked and ${atStake} at stake, of ${target}`}
    >
      <div class="track">
        <div class="staked" />
        <div class="banked" />
      </div>
      <Piglet seat={seat} />
    </div>
  );
}

/** The number beside the die, and what it is. */
function tally({ events, position, isRolling }: Scene): [kind: string, points: string, label: string] {
  const last = isRolling ? undefined : events.findLast(({ type }) => type !== "won");
  if (last?.type === "busted") return ["lost", `${last.lost}`, "lost"];
  if (last?.type === "held") return [`p${last.player}`, `+${last.points}`, "banked"];
  if (last?.type === "rolled" && position.winner) return [`p${last.player}`, `+${last.total}`, "banked"];
  return [`p${position.turn ?? position.winner}`, `${position.total ?? 0}`, "at stake"];
}

export function PigBoard({ scene, chooser }: BoardProps) {
  const [kind, points, label] = tally(scene);
  return (
    <div class="pig">
      <div class="race">
        <div class="finish" aria-hidden="true">
          {scene.game.target}
        </div>
        {SEATS.map((seat) => (
          <Lane key={seat} scene={scene} seat={seat} />
        ))}
      </div>
      <div class="throw">
        <Dice scene={scene} chooser={chooser} />
        <p class={`stake ${kind}`}>
          <b>{points}</b> {label}
        </p>
      </div>
    </div>
  );
}
