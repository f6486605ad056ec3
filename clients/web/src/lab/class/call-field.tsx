import { useEffect, useId, useState } from "preact/hooks";
import { sentence } from "../../notices";
import { CALL_CHARACTERS } from "../limits";
import { PLAIN_TEXT } from "../plain-text";
import { flawIn } from "./call";
import { amend } from "./league";

/** Each check takes an interpreter, so the call is checked once the field has been left. */
export function CallField({ call }: { call: string }) {
  const id = useId();
  const [isTyping, setTyping] = useState(false);
  const [checked, setChecked] = useState<{ call: string; flaw?: string }>();
  useEffect(() => {
    if (isTyping) return;
    // Where there is no Python, its status says so.
    flawIn(call).then(
      (flaw) => setChecked({ call, flaw }),
      () => {},
    );
  }, [call, isTyping]);
  const flaw = checked?.call === call ? checked.flaw : undefined;
  return (
    <div>
      <label class="field">
        <span>The call</span>
        <input
          class="lab-code"
          value={call}
          maxLength={CALL_CHARACTERS}
          {...PLAIN_TEXT}
          aria-invalid={flaw !== undefined}
          aria-describedby={id}
          onInput={(event) => {
            setTyping(true);
            amend({ call: event.currentTarget.value });
          }}
          onBlur={() => setTyping(false)}
          onKeyDown={({ key }) => key === "Enter" && setTyping(false)}
        />
      </label>
      <p id={id} class="problem" role="alert">
        {flaw && sentence(flaw)}
      </p>
      <p class="note">
        Spell it as your class does, with total, mine, theirs, rolls and target. True means roll. If it means hold, put
        “not” in front.
      </p>
    </div>
  );
}
