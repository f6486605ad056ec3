import { useState } from "preact/hooks";
import { go, openFile, resume } from "../../app";
import { games } from "../../engine/catalog";
import { titleOf } from "../../game/names";
import type { ListedGame } from "../../store/games";
import { hasLook } from "../looks";
import { FileButton } from "../parts/file-button";
import { Icon } from "../parts/icon";
import { NoticeRoom } from "../parts/notices";
import { Preferences } from "../parts/preferences";
import { Sheet } from "../parts/sheet";
import { Art } from "./art";
import { NewGame } from "./new-game";

/** The others are among the past games. */
const RESUMABLE = 2;

export function Home({ unfinished }: { unfinished: ListedGame[] }) {
  const [chosen, choose] = useState<string>();
  const [isSetting, setSetting] = useState(false);
  return (
    <div class="home">
      <div class="masthead">
        <h1 tabIndex={-1}>kyboi</h1>
        <p>Two games of dice, and a coach who knows the odds</p>
        <div class="meander" />
        <NoticeRoom />
      </div>
      {unfinished.slice(0, RESUMABLE).map((kept) => (
        <button key={kept.id} type="button" class="resume" onClick={() => resume(kept)}>
          <span>
            <b>Go on with {titleOf(kept.game)}</b>{" "}
            <small>{[kept.standing, kept.label].filter(Boolean).join(" · ")}</small>
          </span>
          <Icon name="forward" />
        </button>
      ))}
      <div class="games">
        {games()
          .filter(({ name }) => hasLook(name))
          .map(({ name, title, teaser }) => (
            <button key={name} type="button" class="game" onClick={() => choose(name)}>
              <Art game={name} />
              <span>
                <b>{title}</b> <small>{teaser}</small>
              </span>
            </button>
          ))}
      </div>
      <div class="links">
        <button type="button" onClick={() => go({ name: "progress" })}>
          <Icon name="chart" /> Practice and past games
        </button>
        <button type="button" onClick={() => go({ name: "lab" })}>
          <Icon name="flask" /> The Pig lab
        </button>
        <FileButton label="Open a file" onFile={openFile} />
        <button type="button" onClick={() => setSetting(true)}>
          <Icon name="sliders" /> Settings
        </button>
      </div>
      {chosen && <NewGame game={chosen} onClose={() => choose(undefined)} />}
      {isSetting && (
        <Sheet title="Settings" onClose={() => setSetting(false)}>
          <Preferences />
        </Sheet>
      )}
    </div>
  );
}
