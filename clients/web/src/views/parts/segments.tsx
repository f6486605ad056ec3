import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  legend: string;
  note?: string;
  values: readonly T[];
  value: T;
  label(value: string): ComponentChildren;
  onChange(value: NoInfer<T>): void;
}

/** A choice of one among a few, side by side. */
export function Segments<T extends string>({ legend, note, values, value, label, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="segments">
        {values.map((each) => (
          <label key={each}>
            <input class="overlaid" type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            <span>{label(each)}</span>
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}
