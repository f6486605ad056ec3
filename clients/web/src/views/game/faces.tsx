import type { Play } from "../../game/play";
import { FACES } from "../../game/scene";
import { Face } from "../board/die";

/** Where the faces of real dice are entered. */
export function Faces({ play }: { play: Play }) {
  const isOn = !play.stopped && (play.isThrowDue || !play.state);
  return (
    <div class="faces">
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          class={isOn ? "" : "off"}
          aria-label={`Rolled a ${face}`}
          aria-disabled={!isOn}
          // Two quick taps on one face of a pair are a double.
          data-once={play.facesDue === 1 || undefined}
          onClick={() => isOn && play.enter(face)}
        >
          <Face face={face} />
        </button>
      ))}
    </div>
  );
}
