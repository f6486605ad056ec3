import { go } from "../../app";
import { gameLike } from "../../game/commands";
import type { Play } from "../../game/play";
import { Icon } from "../parts/icon";
import { Preferences } from "../parts/preferences";
import { Share } from "../parts/share";
import { leave, Sheet } from "../parts/sheet";

export function Menu({ play, onTurns, onClose }: { play: Play; onTurns(): void; onClose(): void }) {
  const { game, position } = play.scene;
  const resign = () => {
    play.resign();
    onClose();
  };
  return (
    <Sheet title="Menu" onClose={onClose}>
      <div class="rows">
        <button type="button" onClick={onTurns}>
          <Icon name="list" /> All turns
        </button>
        {!position.winner && (
          <>
            <button type="button" onClick={() => go({ name: "review", record: play.record })}>
              <Icon name="chart" /> Review so far
            </button>
            <button
              type="button"
              aria-disabled={!play.isReady}
              onClick={(event) => play.isReady && leave(event.currentTarget, resign)}
            >
              <Icon name="flag" /> Resign
            </button>
          </>
        )}
      </div>
      <Preferences />
      <Share game={game.name} record={play.record} position={position.winner ? undefined : gameLike(game, position)} />
    </Sheet>
  );
}
