import { Segments } from "../../views/parts/segments";
import { Switch } from "../switch";
import { type Controls, counted, RANGES } from "./controls";

interface Props {
  controls: Controls;
  onChange(controls: Controls): void;
}

function Slider({ name, label, controls, onChange }: Props & { name: keyof typeof RANGES; label: string }) {
  const { min, max } = RANGES[name];
  const set = (value: number) => value >= min && value <= max && onChange({ ...controls, [name]: value });
  return (
    <div class="lab-slider">
      <label class="field">
        <span>{label}</span>
        <input
          type="range"
          min={min}
          max={max}
          value={controls[name]}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button type="button" aria-label={`Less: ${label}`} onClick={() => set(controls[name] - 1)}>
        −
      </button>
      <button type="button" aria-label={`More: ${label}`} onClick={() => set(controls[name] + 1)}>
        +
      </button>
    </div>
  );
}

export function ControlsForm(props: Props) {
  const { controls, onChange } = props;
  const { by, behind, near } = controls;
  return (
    <>
      <Segments
        legend="Decide by"
        values={["points", "rolls"] as const}
        value={by}
        label={(value) => (value === "points" ? "Points this turn" : "Rolls this turn")}
        onChange={(value) => onChange({ ...controls, by: value })}
      />
      <Slider {...props} name={by} label={`Hold ${by === "points" ? "at" : "after"} ${counted(controls[by], by)}`} />
      <Switch
        label="Risk more when behind"
        isOn={controls.chases}
        onChange={(chases) => onChange({ ...controls, chases })}
      />
      {controls.chases && (
        <Slider {...props} name="behind" label={`One ${by.slice(0, -1)} more for every ${behind} behind`} />
      )}
      <Switch
        label="Go for the win near the end"
        isOn={controls.races}
        onChange={(races) => onChange({ ...controls, races })}
      />
      {controls.races && <Slider {...props} name="near" label={`Once either player is within ${near}`} />}
    </>
  );
}
