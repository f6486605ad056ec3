import { useId, useState } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Called only with a whole number within the range. */
  onChange(value: number): void;
}

/** A typed number. One that will not do is told at the field, and goes no further. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const [wrong, setWrong] = useState<string>();
  const id = useId();
  const take = (typed: string) => {
    const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
    const isRight = number >= min && number <= max;
    setWrong(isRight ? undefined : typed);
    if (isRight) onChange(number);
  };
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <input
          value={wrong ?? value}
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={wrong !== undefined}
          aria-describedby={id}
          onInput={(event) => take(event.currentTarget.value)}
          onBlur={() => setWrong(undefined)}
        />
      </label>
      <p id={id} class={wrong === undefined ? "note" : "note problem"}>
        A whole number from {min} to {max}
      </p>
    </div>
  );
}
