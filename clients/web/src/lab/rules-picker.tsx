import type { Told } from "../engine/lines";
import { capitalised } from "../game/names";
import { Segments } from "../views/parts/segments";
import { NumberField } from "./number-field";
import { type Rules, ruleOptions, withRule } from "./rules";

interface Props {
  /** The command whose options are offered, such as `grade`. */
  study: string;
  rules: Rules;
  onChange(rules: Rules): void;
}

function Rule({ option, value, onChange }: { option: Told<"option">; value: string; onChange(value: string): void }) {
  const { name, values, min, max, says } = option;
  const label = capitalised(name);
  if (values) {
    return (
      <Segments legend={label} note={says} values={values} value={value} label={capitalised} onChange={onChange} />
    );
  }
  return (
    <NumberField
      label={label}
      value={Number(value)}
      min={Number(min)}
      max={Number(max)}
      onChange={(to) => onChange(`${to}`)}
    />
  );
}

export function summaryOf(rules: Rules): string {
  const unusual = Object.entries(rules).map(([name, value]) => `${name} ${value}`);
  return unusual.join(", ") || "the usual ones";
}

/** The rules in one line, which unfolds into a field for each. */
export function RulesPicker({ study, rules, onChange }: Props) {
  return (
    <details class="lab-rules">
      <summary>Rules: {summaryOf(rules)}</summary>
      <div>
        {ruleOptions(study).map((option) => (
          <Rule
            key={option.name}
            option={option}
            value={rules[option.name] ?? String(option.default)}
            onChange={(value) => onChange(withRule(rules, option, value))}
          />
        ))}
      </div>
    </details>
  );
}
