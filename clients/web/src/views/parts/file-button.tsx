import { useRef } from "preact/hooks";
import { Icon } from "./icon";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = (picker: HTMLInputElement) => {
    const [file] = picker.files ?? [];
    if (file) onFile(file);
    // Otherwise the same file could not be chosen again.
    picker.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name="file" /> {label}
      </button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
