// The latest trial, throw by throw.

import type { ReplyLine } from "../../engine/lines";
import { Face } from "../../views/board/die";
import type { Experiment, Trial } from "./experiment";
import { nameOfRule } from "./setup";

function endOf({ end, points }: ReplyLine<"turn">): string {
  if (end === "held") return `+${points}`;
  return end === "wiped" ? "All lost" : "Bust";
}

/** `before` counts the throws of earlier rounds. Each thing appears once the throws before it have. */
function Round({ turn, before }: { turn: ReplyLine<"turn">; before: number }) {
  const spoken = turn.throws.map((faces) => faces.join(" and ")).join(", ");
  return (
    <li class={turn.end}>
      <span class="throws" role="img" aria-label={`Round ${turn.round}: ${spoken}`}>
        {turn.throws.map((faces, index) => (
          <span key={index} class="one-throw" style={{ "--after": before + index }}>
            {faces.map((face, die) => (
              <Face key={die} face={face} />
            ))}
          </span>
        ))}
      </span>
      <b style={{ "--after": before + turn.throws.length - 1 }}>{endOf(turn)}</b>
    </li>
  );
}

function Rounds({ trial }: { trial: Trial }) {
  const throwsBefore = (round: number) => trial.turns.slice(0, round).flatMap((turn) => turn.throws).length;
  return (
    <ol>
      {trial.turns.map((turn, index) => (
        <Round key={turn.round} turn={turn} before={throwsBefore(index)} />
      ))}
      <li class="sum">
        Score <b style={{ "--after": throwsBefore(trial.turns.length) }}>{trial.score}</b>
      </li>
    </ol>
  );
}

export function LatestDice({ experiment }: { experiment: Experiment }) {
  const { setup, trials, beat } = experiment;
  return (
    <div class={beat > 0 ? "latest-dice one-by-one" : "latest-dice"} style={{ "--beat": `${beat}ms` }}>
      {setup.stopRules.map((rule, index) => {
        const trial = trials[index];
        return (
          trial && (
            <div key={`${index} ${trial.number}`} class={`card rule-${index}`}>
              <h2>
                Trial {trial.number.toLocaleString("en")} <small>{nameOfRule(rule)}</small>
              </h2>
              <Rounds trial={trial} />
            </div>
          )
        );
      })}
    </div>
  );
}
