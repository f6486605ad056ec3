import type { Play } from "../../game/play";
import { FACES } from "../../game/scene";
import { diceIn } from "../../game/variant";
import { Face } from "../board/die";
import { PAUSES } from "../taps";

/** Where the faces of real dice are entered. */
export function Faces({ play }: { play: Play }) {
  const isOn = !play.stopped && (play.isThrowDue || !play.state);
  // With one die, a double tap is one throw. With two, the same face may well come twice running.
  const guard = diceIn(play.scene.game) === 1 ? play.commands : undefined;
  return (
    <div class="faces">
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          class={isOn ? "" : "off"}
          aria-label={`Rolled a ${face}`}
          aria-disabled={!isOn}
          data-guard={guard}
          data-pause={PAUSES.doubleTap}
          onClick={() => isOn && play.enter(face)}
        >
          <Face face={face} />
        </button>
      ))}
    </div>
  );
}
