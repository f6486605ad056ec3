import type { Seat } from "../../engine/schema";
import { isBot, nameOf } from "../../game/names";
import type { Play } from "../../game/play";
import { otherSeat } from "../../game/scene";
import { leave, Sheet } from "../parts/sheet";

/** Asks before a game is given up, and where two people play, by whom. */
export function Resign({ play, onClose }: { play: Play; onClose(): void }) {
  const { game, position } = play.scene;
  const mover = position.turn ?? 1;
  const isAlone = isBot(game, 1) !== isBot(game, 2);
  const seats = play.side ? [play.side] : [mover, otherSeat(mover)].filter((seat) => !isBot(game, seat) || !isAlone);
  const isOneSided = seats.length === 1;
  const resign = (seat: Seat) => {
    play.resign(seat);
    onClose();
  };
  return (
    <Sheet title="Resign this game?" onClose={onClose}>
      <p>
        {isOneSided
          ? `You give up, and ${play.friend ?? "the computer"} wins.`
          : "Who gives up? The other player wins."}
      </p>
      <div class="choices">
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            class={`action resign p${seat}`}
            aria-disabled={!play.isReady}
            onClick={(event) => play.isReady && leave(event.currentTarget, () => resign(seat))}
          >
            <i class="shape" /> {isOneSided ? "Yes, I resign" : `${nameOf(game, seat)} resigns`}
          </button>
        ))}
        <button type="button" class="action main" data-first onClick={(event) => leave(event.currentTarget, onClose)}>
          Keep playing
        </button>
      </div>
    </Sheet>
  );
}
