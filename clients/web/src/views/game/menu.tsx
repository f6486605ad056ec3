import { go } from "../../app";
import type { Play } from "../../game/play";
import { Icon } from "../parts/icon";
import { Preferences } from "../parts/preferences";
import { Share } from "../parts/share";
import { Sheet } from "../parts/sheet";
import { FOR_FRIENDS } from "./by-link";

interface Props {
  play: Play;
  onOpen(sheet: "turns" | "resign"): void;
  onClose(): void;
}

export function Menu({ play, onOpen, onClose }: Props) {
  const { game } = play.scene;
  return (
    <Sheet title="Menu" onClose={onClose}>
      <div class="rows">
        <button type="button" onClick={() => onOpen("turns")}>
          <Icon name="list" /> All turns
        </button>
        {play.position && !play.isUnaided && (
          <button type="button" onClick={() => go({ name: "review", record: play.record })}>
            <Icon name="chart" /> Review so far
          </button>
        )}
        {play.position && !play.isWaiting && (
          <button type="button" onClick={() => onOpen("resign")}>
            <Icon name="flag" /> Resign
          </button>
        )}
      </div>
      <Preferences hasTutor={!play.isUnaided} />
      {play.isUnaided ? (
        <p class="note">
          A game by link has no undo, hint or tutor. Its review and download come at the end. {FOR_FRIENDS}
        </p>
      ) : (
        <Share game={game.name} record={play.record} position={play.position} />
      )}
    </Sheet>
  );
}
