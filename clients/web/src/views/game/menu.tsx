import { go } from "../../app";
import type { Play } from "../../game/play";
import { Icon } from "../parts/icon";
import { Preferences } from "../parts/preferences";
import { Share } from "../parts/share";
import { Sheet } from "../parts/sheet";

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
        {play.position && (
          <>
            <button type="button" onClick={() => go({ name: "review", record: play.record })}>
              <Icon name="chart" /> Review so far
            </button>
            <button type="button" onClick={() => onOpen("resign")}>
              <Icon name="flag" /> Resign
            </button>
          </>
        )}
      </div>
      <Preferences />
      <Share game={game.name} record={play.record} position={play.position} />
    </Sheet>
  );
}
