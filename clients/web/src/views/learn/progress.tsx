import { useState } from "preact/hooks";
import { go, resume } from "../../app";
import { games, options } from "../../engine/catalog";
import { capitalised, percent, signedPercent, titleOf } from "../../game/names";
import type { Progress, Row } from "../../learn/progress";
import { forgetGame } from "../../store/games";
import { forgetRound, keptRound } from "../../store/rounds";
import { Art } from "../home/art";
import { Bar } from "../parts/bar";
import { Sheet } from "../parts/sheet";
import { Tool } from "../parts/tool";
import { Backup } from "./backup";

const AT_A_TIME = 20;
const DAY = { day: "numeric", month: "short" } as const;

function PastGame({ row: { kept, report }, onForget }: { row: Row; onForget(): void }) {
  // A game by link may still have its result to send.
  const open = () => (kept.isOver && !kept.side ? go({ name: "review", record: kept.record }) : resume(kept));
  const figures = [
    new Date(kept.time).toLocaleDateString(undefined, DAY),
    kept.label,
    report?.variant,
    report?.against,
    typeof report?.cost === "number" && `mistakes ${percent(report.cost)}`,
    typeof report?.luck === "number" && `luck ${signedPercent(report.luck)}`,
  ];
  return (
    <li>
      <button type="button" onClick={open}>
        <b>
          {titleOf(kept.game)}: {capitalised(report?.result ?? kept.standing)}
        </b>
        <small>{figures.filter(Boolean).join(" · ")}</small>
      </button>
      <Tool icon="bin" label="Forget this game" onClick={onForget} />
    </li>
  );
}

function Practise({ game }: { game: string }) {
  const kept = keptRound(game);
  const goOn = () => go({ name: "practice", game });
  const begin = () => {
    forgetRound(game);
    goOn();
  };
  const done = kept?.outcomes.length ?? 0;
  const length = kept?.round.exercises.length ?? 0;
  if (done === 0 || done >= length) {
    return (
      <button type="button" class="action main" onClick={begin}>
        Practise {titleOf(game)}
      </button>
    );
  }
  return (
    <>
      <button type="button" class="action main" onClick={goOn}>
        Go on with the round: {done} of {length} done
      </button>
      <button type="button" onClick={begin}>
        New round
      </button>
    </>
  );
}

export function ProgressScreen({ progress }: { progress: Progress }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const [doomed, setDoomed] = useState<Row>();
  const forget = ({ kept }: Row) => {
    forgetGame(kept.id);
    go({ name: "progress" }, "replaceState");
  };
  return (
    <div class="column">
      <Bar title="Practice and past games" leadsTo="home" />
      {games().map(({ name }) => (
        <section key={name} class="card">
          <div class="titled">
            <h2>{titleOf(name)}</h2>
            <Art game={name} />
          </div>
          <p role="status">{progress.adviceOn(name)}</p>
          <div class="links">
            <Practise game={name} />
            {options(name, "policy").length > 0 && (
              <button type="button" onClick={() => go({ name: "policy" })}>
                Where perfect play holds
              </button>
            )}
          </div>
        </section>
      ))}
      <section class="card">
        <h2>Past games</h2>
        {progress.games.length === 0 && <p>None yet. Your games are kept in this browser, and go nowhere else.</p>}
        <ul class="past">
          {progress.games.slice(0, shown).map((row) => (
            <PastGame key={row.kept.id} row={row} onForget={() => setDoomed(row)} />
          ))}
        </ul>
        {shown < progress.games.length && (
          <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
            Earlier games
          </button>
        )}
      </section>
      <Backup />
      {doomed && (
        <Sheet title="Forget this game?" onClose={() => setDoomed(undefined)}>
          <p>
            {titleOf(doomed.kept.game)}: {doomed.kept.standing}. It cannot be brought back.
          </p>
          <button type="button" class="action main" onClick={() => forget(doomed)}>
            Forget it
          </button>
        </Sheet>
      )}
    </div>
  );
}
