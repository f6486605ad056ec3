import type { Seat } from "../../engine/schema";
import { nameOf } from "../../game/names";
import { latestTurn, ofSeat, type Scene, SEATS } from "../../game/scene";
import { isUnusual, rulesIn, summaryOf } from "../../game/variant";
import { Dice } from "./die";
import { Piglet } from "./piglet";
import type { BoardProps } from "./props";

function Lane({ scene: { game, position, events }, seat }: { scene: Scene; seat: Seat }) {
  const target = game.target ?? 1;
  const banked = ofSeat(position.score, seat);
  const atStake = position.turn === seat ? (position.total ?? 0) : 0;
  const share = (points: number) => Math.min(1, points / target);
  // What was wiped out stays in sight until that side rolls again.
  const wiped = latestTurn(events, seat).find((event) => event.type === "wiped");
  return (
    <div
      class={`lane p${seat}`}
      style={{ "--banked": share(banked), "--ahead": share(banked + atStake), "--wiped": share(wiped?.lost ?? 0) }}
      role="img"
      aria-label={`${nameOf(game, seat)}: ${banked} banked and ${atStake} at stake, of ${target}`}
    >
      <div class="track">
        {wiped && <div class="wiped" />}
        <div class="staked" />
        <div class="banked" />
      </div>
      {wiped && <b class="blow">All {wiped.lost} lost!</b>}
      <Piglet seat={seat} />
    </div>
  );
}

/** The number beside the die, and what it is. */
function tally({ events, position, isRolling }: Scene): [kind: string, points: string, label: string] {
  const last = isRolling ? undefined : events.findLast(({ type }) => type !== "won");
  if (last?.type === "wiped") return ["lost blow", `${last.lost}`, "score wiped out"];
  if (last?.type === "busted") return ["lost", `${last.lost}`, "lost"];
  if (last?.type === "held") return [`p${last.player}`, `+${last.points}`, "banked"];
  if (last?.type === "rolled" && position.winner) return [`p${last.player}`, `+${last.total}`, "banked"];
  return [`p${position.turn ?? position.winner}`, `${position.total ?? 0}`, "at stake"];
}

export function PigBoard({ scene, chooser }: BoardProps) {
  const [kind, points, label] = tally(scene);
  // The target is at the finish.
  const variant = rulesIn(scene.game).filter((rule) => isUnusual(rule) && rule.option.name !== "target");
  return (
    <div class="pig">
      <div class="race">
        <p class="variant">{variant.map(summaryOf).join(" · ")}</p>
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
