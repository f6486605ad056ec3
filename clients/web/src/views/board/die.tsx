import { FACES, latestThrow, turnMark } from "../../game/scene";
import { diceIn } from "../../game/variant";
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
function RollingDie() {
  return (
    <div class="die rolling">
      <div class="cube">
        {FACES.map((side) => (
          <Face key={side} face={side} />
        ))}
      </div>
      <Face />
    </div>
  );
}

/** The throw on show, or as much of a real one as has been entered. A tap on it rolls. */
export function Dice({ scene, chooser }: BoardProps) {
  const canRoll = chooser?.legal.includes("roll");
  const isNew = scene.isRolling || chooser?.entered?.length;
  const { faces, player = scene.position.turn } = isNew ? { faces: chooser?.entered ?? [] } : latestThrow(scene);
  const count = diceIn(scene.game);
  const dice = Array.from({ length: count }, (_, at) =>
    scene.isRolling ? (
      <RollingDie key={`rolling ${at}`} />
    ) : (
      <div key={`landed ${at}`} class="die landed" data-face={faces[at]}>
        <Face face={faces[at]} />
      </div>
    ),
  );
  return (
    // biome-ignore lint/a11y: a second place to tap for the roll, which has its own button
    <div
      class={`thrown p${player} ${canRoll ? "ready" : ""}`}
      data-guard={turnMark(scene)}
      onClick={() => canRoll && chooser?.act("roll")}
    >
      {dice}
    </div>
  );
}
