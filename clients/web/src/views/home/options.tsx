import type { Told } from "../../engine/lines";
import { askedOptions, field, resetOptions, setField } from "../../game/form";
import { capitalised, titleOf } from "../../game/names";
import { SEATS } from "../../game/scene";
import { Segments } from "../parts/segments";
import { Sheet } from "../parts/sheet";

/** By option, or by option and value. What is not here goes by the engine's name. */
const LABELS: Record<string, string> = {
  turn: "Who starts",
  "turn=1": "Green",
  "turn=2": "Red",
  "turn=random": "Toss a coin",
  dice: "Die",
  "dice=auto": "On screen",
  "dice=manual": "A real die",
  score: "Head start",
  "finish=reach": "On reaching it",
  "finish=hold": "By holding",
  spots: "Room on a sacred line",
  extra: "Extra turn",
  "extra=both": "Either line",
  "extra=goal": "Own goal",
};
/** The options whose labels say it all. */
const PLAIN = ["turn", "dice"];
const SIDES = { 1: "Green", 2: "Red" };

function labelOf(name: string, value?: string): string {
  return value === undefined ? (LABELS[name] ?? capitalised(name)) : (LABELS[`${name}=${value}`] ?? capitalised(value));
}

export function summaryOf({ name, value }: { name: string; value: string }): string {
  return `${labelOf(name)}: ${labelOf(name, value).toLowerCase()}`;
}

function Entry(props: { name: string; label: string; usual: string; isNumber?: boolean }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        value={field(props.name)}
        placeholder={props.usual}
        inputMode={props.isNumber ? "numeric" : "text"}
        maxLength={40}
        autocomplete="off"
        onInput={(event) => setField(props.name, event.currentTarget.value)}
      />
    </label>
  );
}

function Option({ game, option }: { game: string; option: Told<"option"> }) {
  const { name, values, says, kind } = option;
  const [key, label, usual] = [`${game}.${name}`, labelOf(name), String(option.default)];
  if (values) {
    return (
      <Segments
        legend={label}
        note={PLAIN.includes(name) ? undefined : says}
        values={values}
        value={field(key) || usual}
        label={(value) => labelOf(name, value)}
        onChange={(value) => setField(key, value)}
      />
    );
  }
  return (
    <div>
      <div class="pair">
        {kind === "pair" ? (
          SEATS.map((seat) => (
            <Entry
              key={seat}
              name={`${key}${seat}`}
              label={`${SIDES[seat]}’s ${label.toLowerCase()}`}
              usual="0"
              isNumber
            />
          ))
        ) : (
          <Entry name={key} label={label} usual={usual} isNumber />
        )}
      </div>
      <p class="note">{says}</p>
    </div>
  );
}

export function Options({ game, onClose }: { game: string; onClose(): void }) {
  return (
    <Sheet title={`Options for ${titleOf(game)}`} onClose={onClose}>
      <div>
        <div class="pair">
          {SEATS.map((seat) => (
            <Entry key={seat} name={`name${seat}`} label={`${SIDES[seat]}’s name`} usual={SIDES[seat]} />
          ))}
        </div>
        <p class="note">Against the computer, you are green.</p>
      </div>
      {askedOptions(game).map((option) => (
        <Option key={option.name} game={game} option={option} />
      ))}
      <div class="pair">
        <button type="button" class="action other" onClick={() => resetOptions(game)}>
          Usual rules
        </button>
        <button type="button" class="action main" onClick={onClose}>
          Done
        </button>
      </div>
    </Sheet>
  );
}
