import { useRef } from "preact/hooks";
import { importFile } from "../../app";
import { exportAll } from "../../store/backup";
import { download } from "../parts/download";
import { Icon } from "../parts/icon";

export function downloadExport(): void {
  download(exportAll(), "kyboi", "json");
}

/** Export and import of all that the page stores. */
export function Backup() {
  const input = useRef<HTMLInputElement>(null);
  const take = (picker: HTMLInputElement) => {
    const [file] = picker.files ?? [];
    if (file) importFile(file);
    // Otherwise the same file could not be chosen again.
    picker.value = "";
  };
  return (
    <section class="card">
      <h2>Keep it safe</h2>
      <p>
        Your games, practice and lab work are only in this browser, which may clear them. Safari does after a week
        without a visit, unless the page is on your Home Screen. An export is a copy, to keep or to take elsewhere.
      </p>
      <div class="links">
        <button type="button" onClick={downloadExport}>
          <Icon name="download" /> Export everything
        </button>
        <button type="button" onClick={() => input.current?.click()}>
          <Icon name="file" /> Import
        </button>
      </div>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </section>
  );
}
