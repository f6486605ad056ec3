import { useState } from "preact/hooks";
import { startGame } from "../../app";
import { levels } from "../../engine/catalog";
import { commandOfForm, lastOpponent, setField, unusualOptions } from "../../game/form";
import { capitalised, HUMAN, titleOf } from "../../game/names";
import { sentence } from "../../notices";
import { Icon } from "../parts/icon";
import { RulesSheet } from "../parts/rules";
import { Sheet } from "../parts/sheet";
import { Options, summaryOf } from "./options";

function Strength({ rank, of }: { rank: number; of: number }) {
  const bars = Array.from({ length: of }, (_, at) => <i key={at} class={at <= rank ? "lit" : ""} />);
  return <span class="strength">{bars}</span>;
}

export function NewGame({ game, onClose }: { game: string; onClose(): void }) {
  const [sheet, setSheet] = useState<"rules" | "options">();
  const [problem, setProblem] = useState("");
  const start = (opponent: string) => {
    setField(`${game}.p2`, opponent);
    startGame(commandOfForm(game, opponent)).catch((error) => setProblem(sentence(error)));
  };
  const ladder = levels(game);
  const opponents = [
    ...ladder.map(({ name, says }, rank) => ({
      name,
      label: capitalised(name),
      says,
      sign: <Strength rank={rank} of={ladder.length} />,
    })),
    { name: HUMAN, label: "Two people", says: "Take turns on this device.", sign: <Icon name="people" /> },
  ];
  const unusual = unusualOptions(game).map(summaryOf).join(" · ");
  const close = () => {
    setSheet(undefined);
    setProblem("");
  };
  return (
    <>
      <Sheet title={`Play ${titleOf(game)}`} onClose={onClose}>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="opponents">
          {opponents.map(({ name, label, says, sign }) => (
            <button
              key={name}
              type="button"
              data-first={name === lastOpponent(game) || undefined}
              // The second half of a double tap on the game's card would land here.
              onClick={(event) => event.detail < 2 && start(name)}
            >
              {sign}
              <span>
                <b>{label}</b> <small>{says}</small>
              </span>
            </button>
          ))}
        </div>
        {unusual && <p class="note">{unusual}</p>}
        <div class="links">
          <button type="button" onClick={() => setSheet("rules")}>
            <Icon name="rules" /> How to play
          </button>
          <button type="button" onClick={() => setSheet("options")}>
            <Icon name="sliders" /> Options
          </button>
        </div>
      </Sheet>
      {sheet === "rules" && <RulesSheet game={game} command={commandOfForm(game)} onClose={close} />}
      {sheet === "options" && <Options game={game} onClose={close} />}
    </>
  );
}
