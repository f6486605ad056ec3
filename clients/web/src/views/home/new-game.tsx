import { useEffect, useState } from "preact/hooks";
import { startGame } from "../../app";
import { checkForm, commandOf, emptyForm, lastOpponent, setField, unusualOptions } from "../../game/form";
import { capitalised, HUMAN, titleOf } from "../../game/names";
import { summaryOf } from "../../game/variant";
import { sentence } from "../../notices";
import { settings } from "../../store/settings";
import { Icon } from "../parts/icon";
import { RulesSheet } from "../parts/rules";
import { Sheet } from "../parts/sheet";
import { BY_LINK, NewGameByLink } from "./by-link";
import { Options } from "./options";

function Strength({ rank, of }: { rank: number; of: number }) {
  const bars = Array.from({ length: of }, (_, at) => <i key={at} class={at <= rank ? "lit" : ""} />);
  return <span class="strength">{bars}</span>;
}

export function NewGame({ game, onClose }: { game: string; onClose(): void }) {
  const [sheet, setSheet] = useState<"rules" | "options" | "link">();
  const [problem, setProblem] = useState("");
  const [form, setForm] = useState(() => emptyForm(game));
  const report = (error: unknown) => setProblem(sentence(error));
  useEffect(() => {
    let isLatest = true;
    checkForm(game).then((checked) => isLatest && setForm(checked), report);
    return () => {
      isLatest = false;
    };
  }, [game, settings.form]);
  const start = async (opponent: string) => {
    setField(`${game}.p2`, opponent);
    const checked = await checkForm(game);
    setForm(checked);
    if (Object.keys(checked.problems).length) setSheet("options");
    else if (opponent === BY_LINK.name) setSheet("link");
    else await startGame(commandOf(checked, opponent));
  };
  const ladder = form.levels;
  const opponents = [
    ...ladder.map(({ name, says }, rank) => ({
      name,
      label: capitalised(name),
      says,
      sign: <Strength rank={rank} of={ladder.length} />,
    })),
    { name: HUMAN, label: "Two people", says: "Take turns on this device.", sign: <Icon name="people" /> },
    { ...BY_LINK, sign: <Icon name="link" /> },
  ];
  const unusual = unusualOptions(form).map(summaryOf).join(" · ");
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
              onClick={() => start(name).catch(report)}
            >
              {sign}
              <span>
                <b>{label}</b> <small>{says}</small>
              </span>
            </button>
          ))}
        </div>
        {unusual && <p class="note">{unusual}</p>}
        {Object.keys(form.problems).length > 0 && <p class="note problem">One of the options needs putting right.</p>}
        <div class="links">
          <button type="button" onClick={() => setSheet("rules")}>
            <Icon name="rules" /> How to play
          </button>
          <button type="button" onClick={() => setSheet("options")}>
            <Icon name="sliders" /> Options
          </button>
        </div>
      </Sheet>
      {sheet === "rules" && <RulesSheet game={game} command={commandOf(form, HUMAN)} onClose={close} />}
      {sheet === "link" && <NewGameByLink form={form} onClose={close} />}
      {sheet === "options" && <Options form={form} onClose={close} />}
    </>
  );
}
