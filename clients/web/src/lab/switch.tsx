export function Switch({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }) {
  return (
    <label class="lab-switch">
      <input class="overlaid" type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} />
      <i aria-hidden="true">{isOn ? "✓" : ""}</i> {label}
    </label>
  );
}
