import { dieOf, FACES, type Scene, turnMark } from "../../game/scene";
import type { BoardProps } from "./props";

/** Each face's pips, as the cells of a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Face({ face = 0 }: { face?: number }) {
  const pips = PIPS[face]?.map((cell) => `M${6 + 6 * (cell % 3)} ${6 + 6 * Math.floor(cell / 3)}h0`).join("");
  return (
    <svg class="face" viewBox="0 0 24 24" aria-hidden="true">
      {face ? <path d={pips} /> : <path class="unknown" d="M9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1-1.5 2.2M12 17.5h0" />}
    </svg>
  );
}

/** While it rolls it is one and the same cube, whatever it will show. */
function Die({ scene }: { scene: Scene }) {
  const { face, player } = dieOf(scene);
  if (scene.isRolling) {
    return (
      <div key="rolling" class={`die rolling p${scene.position.turn}`}>
        <div class="cube">
          {FACES.map((side) => (
            <Face key={side} face={side} />
          ))}
        </div>
        <Face />
      </div>
    );
  }
  return (
    <div key="landed" class={`die landed p${player ?? scene.position.turn}`} data-face={face}>
      <Face face={face} />
    </div>
  );
}

/** The throw on show. A tap on it rolls. */
export function Dice({ scene, chooser }: BoardProps) {
  const canRoll = chooser?.legal.includes("roll");
  return (
    // biome-ignore lint/a11y: a second place to tap for the roll, which has its own button
    <div
      class={canRoll ? "thrown ready" : "thrown"}
      data-meaning={turnMark(scene)}
      data-once
      onClick={() => canRoll && chooser?.act("roll")}
    >
      <Die scene={scene} />
    </div>
  );
}
