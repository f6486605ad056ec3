import { useId } from "preact/hooks";
import type { Told } from "../../engine/lines";
import {
  askedOptions,
  type CheckedForm,
  checkForm,
  field,
  keysOf,
  rangeOf,
  resetOptions,
  SIDES,
  setField,
} from "../../game/form";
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

function labelOf(name: string, value?: string): string {
  return value === undefined ? (LABELS[name] ?? capitalised(name)) : (LABELS[`${name}=${value}`] ?? capitalised(value));
}

export function summaryOf({ option: { name }, value }: { option: Told<"option">; value: string }): string {
  return `${labelOf(name)}: ${labelOf(name, value).toLowerCase()}`;
}

interface Entry {
  key: string;
  label: string;
  usual: string;
}

interface EntriesProps {
  entries: Entry[];
  form: CheckedForm;
  note: string;
  isNumber?: boolean;
}

/** Typed fields side by side. Under them is what is wrong with them, or else a note. */
function Entries({ entries, form, note, isNumber }: EntriesProps) {
  const id = useId();
  const problem = entries.map(({ key }) => form.problems[key]).find(Boolean);
  return (
    <div>
      <div class="pair">
        {entries.map(({ key, label, usual }) => (
          <label key={key} class="field">
            <span>{label}</span>
            <input
              value={field(key)}
              placeholder={usual}
              inputMode={isNumber ? "numeric" : "text"}
              maxLength={40}
              autocomplete="off"
              aria-invalid={key in form.problems}
              aria-describedby={id}
              data-first={key === Object.keys(form.problems)[0] || undefined}
              onInput={(event) => setField(key, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      <p id={id} class={problem ? "note problem" : "note"} aria-live="polite">
        {problem ?? note}
      </p>
    </div>
  );
}

function Option({ option, form }: { option: Told<"option">; form: CheckedForm }) {
  const { name, values, says } = option;
  const [key = "", secondKey] = keysOf(option);
  const label = labelOf(name);
  const usual = String(option.default);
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
  const entries = secondKey
    ? [
        { key, label: `${SIDES[1]}’s ${label.toLowerCase()}`, usual: "0" },
        { key: secondKey, label: `${SIDES[2]}’s ${label.toLowerCase()}`, usual: "0" },
      ]
    : [{ key, label, usual }];
  const { min, max } = rangeOf(option, form);
  return <Entries entries={entries} form={form} note={`${says} From ${min} to ${max}.`} isNumber />;
}

export function Options({ form, onClose }: { form: CheckedForm; onClose(): void }) {
  const { game } = form;
  const names = SEATS.map((seat) => ({ key: `name${seat}`, label: `${SIDES[seat]}’s name`, usual: SIDES[seat] }));
  const finish = async () => {
    const { problems } = await checkForm(game);
    if (Object.keys(problems).length) document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    else onClose();
  };
  return (
    <Sheet title={`Options for ${titleOf(game)}`} onClose={onClose}>
      <Entries entries={names} form={form} note="Against the computer, you are green." />
      {askedOptions(game).map((option) => (
        <Option key={option.name} option={option} form={form} />
      ))}
      <div class="pair">
        <button type="button" class="action other" onClick={() => resetOptions(game)}>
          Usual rules
        </button>
        <button type="button" class="action main" onClick={finish}>
          Done
        </button>
      </div>
    </Sheet>
  );
}
