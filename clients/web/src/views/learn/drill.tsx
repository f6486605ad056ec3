import { useState } from "preact/hooks";
import { back, startGame } from "../../app";
import type { Drill } from "../../learn/drill";
import { notify, sentence } from "../../notices";
import { Stage } from "../board/stage";
import { Commentary } from "../game/commentary";
import { Dock, type Offers, offersOf } from "../game/dock";
import { useKeys } from "../game/keys";
import { Players } from "../game/players";
import { Bar } from "../parts/bar";
import { RulesSheet } from "../parts/rules";
import { Tool } from "../parts/tool";

const SIGNS = { solved: "✓", missed: "✗", skipped: "–" };

function offers(drill: Drill): Offers {
  if (!drill.isAnswered) return offersOf(drill);
  const playOn = () => drill.isReady && startGame(drill.exercise.command).catch((error) => notify(sentence(error)));
  return { other: { label: "Play on", take: playOn }, main: { label: "Next", take: () => drill.next() } };
}

function Closing({ drill: { outcomes, solved }, title }: { drill: Drill; title: string }) {
  return (
    <div class="column">
      <Bar title={title} leadsTo="back" />
      <section class="card closing">
        <h2 aria-live="polite">
          {solved} of {outcomes.length} solved
        </h2>
        <ol class="outcomes">
          {outcomes.map((outcome, at) => (
            <li key={at} class={outcome} aria-label={outcome}>
              {SIGNS[outcome]}
            </li>
          ))}
        </ol>
        <button type="button" class="action main" ref={(button) => button?.focus()} onClick={back}>
          Done
        </button>
      </section>
    </div>
  );
}

function Exercise({ drill, title }: { drill: Drill; title: string }) {
  const [isReading, setReading] = useState(false);
  useKeys(drill, { "?": () => drill.showAnswer() });
  const { scene, remark, round, at, isAnswered, isReady } = drill;
  const state = { isOff: isAnswered, isWaiting: !isReady };
  return (
    <div class="arena">
      <Bar title={title} detail={`${at + 1} of ${round.exercises.length}`} leadsTo="back">
        <Tool icon="rules" label="Rules" caption="Rules" onClick={() => setReading(true)} />
      </Bar>
      <Players scene={scene} isCompact={Boolean(remark)} />
      <Commentary remark={remark}>
        <p class="latest">
          {drill.exercise.variant && <b>{drill.exercise.variant}. </b>}
          {at === 0 && round.introduction}
        </p>
        <p class="next">{drill.state.says}</p>
      </Commentary>
      <div class="table">
        <Stage key={at} scene={scene} remark={remark} chooser={drill} />
      </div>
      <Dock
        chooser={drill}
        offers={offers(drill)}
        isReady={isReady}
        left={<Tool icon="later" label="Skip" caption="Skip" {...state} onClick={() => drill.next()} />}
        right={<Tool icon="hint" label="Answer" caption="Answer" {...state} onClick={() => drill.showAnswer()} />}
      />
      <div class="unseen" role="log">
        <p key={at}>{drill.state.says}</p>
      </div>
      {isReading && (
        <RulesSheet game={scene.game.name} command={drill.exercise.command} onClose={() => setReading(false)} />
      )}
    </div>
  );
}

export function DrillScreen({ drill }: { drill: Drill }) {
  const Part = drill.isOver ? Closing : Exercise;
  return <Part drill={drill} title={drill.isPractice ? "Practice" : "Try again"} />;
}
