import { said } from "../../engine/lines";
import { type GameEvent, turnsOf } from "../../game/scene";

/** More would slow every redraw of a very long game. The review goes all the way back. */
const SHOWN = 200;

/** The turns in words, the latest first. */
export function Log({ events }: { events: GameEvent[] }) {
  const turns = turnsOf(events);
  const rows = turns.slice(-SHOWN).map((turn, at) => (
    <li key={at} class={`p${turn[0]?.player}`}>
      <i class="shape" />
      <span>{said(turn)}</span>
    </li>
  ));
  return turns.length ? <ol class="log">{rows.reverse()}</ol> : <p class="note">The turns will be listed here.</p>;
}
