import { valuesOf } from "../engine/catalog";
import type { ReplyLine } from "../engine/lines";
import { Segments } from "../views/parts/segments";
import { NumberField } from "./number-field";
import { type Rules, ruleOptions, withRule } from "./rules";

interface Props {
  /** The command whose options are offered, such as `grade`. */
  study: string;
  rules: Rules;
  onChange(rules: Rules): void;
}

function labelOf(option: ReplyLine<"option">, value: string): string {
  return valuesOf(option).find(({ name }) => name === value)?.label ?? value;
}

function Rule({
  option,
  value,
  onChange,
}: {
  option: ReplyLine<"option">;
  value: string;
  onChange(value: string): void;
}) {
  const { name, label = name, values, min, max } = option;
  if (values) {
    const note = valuesOf(option).find((each) => each.name === value)?.says;
    const labelled = (each: string) => labelOf(option, each);
    return <Segments legend={label} note={note} values={values} value={value} label={labelled} onChange={onChange} />;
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
  const unusual = ruleOptions().flatMap((option) => {
    const value = rules[option.name];
    if (value === undefined) return [];
    const label = labelOf(option, value);
    // The line begins with the name of this option.
    return option.name === "rules" ? label : `${option.label} ${label}`.toLowerCase();
  });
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
