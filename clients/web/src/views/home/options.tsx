import { useId } from "preact/hooks";
import type { ReplyLine } from "../../engine/lines";
import {
  askedOptions,
  type CheckedForm,
  checkForm,
  field,
  keysOf,
  rangeOf,
  resetOptions,
  setField,
} from "../../game/form";
import { SIDES, titleOf } from "../../game/names";
import { FACES, SEATS } from "../../game/scene";
import { chosen, colourOf, valueLabel } from "../../game/variant";
import { Face } from "../board/die";
import { Segments } from "../parts/segments";
import { Sheet } from "../parts/sheet";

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
export function Entries({ entries, form, note, isNumber }: EntriesProps) {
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

function NamedFace({ face }: { face: string }) {
  return (
    <>
      <Face face={Number(face)} />
      <i class="unseen">{face}</i>
    </>
  );
}

function Option({ option, form }: { option: ReplyLine<"option">; form: CheckedForm }) {
  const { label = option.name, values, says } = option;
  const [key = "", secondKey] = keysOf(option);
  const usual = String(option.default);
  const value = field(key) || usual;
  const choice = { legend: label, value, onChange: (picked: string) => setField(key, picked) };
  if (values) {
    const note = colourOf({ option, value }) ? says : chosen({ option, value })?.says;
    return <Segments {...choice} values={values} label={(each) => valueLabel({ option, value: each })} note={note} />;
  }
  const { min, max } = rangeOf(option, form);
  if (min === FACES[0] && max === FACES.at(-1)) {
    return <Segments {...choice} values={FACES.map(String)} label={(face) => <NamedFace face={face} />} note={says} />;
  }
  const entries = secondKey
    ? [
        { key, label: `${SIDES[1]}’s ${label.toLowerCase()}`, usual: "0" },
        { key: secondKey, label: `${SIDES[2]}’s ${label.toLowerCase()}`, usual: "0" },
      ]
    : [{ key, label, usual }];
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
