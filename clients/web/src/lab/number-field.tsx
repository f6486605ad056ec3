import { useId, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Called only with a whole number within the range. */
  onChange(value: number): void;
}

/** A typed number. One that will not do is told at the field, and leaves the value as it was before the typing. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const [refused, setRefused] = useState<{ typed: string; kept: number }>();
  const beforeTyping = useRef(value);
  const id = useId();
  const wrong = refused?.kept === value ? refused.typed : undefined;
  const take = (typed: string) => {
    const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
    const isRight = number >= min && number <= max;
    const kept = isRight ? number : beforeTyping.current;
    setRefused(isRight ? undefined : { typed, kept });
    if (kept !== value) onChange(kept);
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
          onFocus={() => {
            beforeTyping.current = value;
          }}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      <p id={id} class={wrong === undefined ? "note" : "note problem"}>
        A whole number from {min} to {max}
        {wrong !== undefined && `. It is still ${value}.`}
      </p>
    </div>
  );
}
