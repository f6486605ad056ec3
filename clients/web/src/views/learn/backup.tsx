import { importFile } from "../../app";
import { exportAll } from "../../store/backup";
import { download } from "../parts/download";
import { FileButton } from "../parts/file-button";
import { Icon } from "../parts/icon";

export function downloadExport(): void {
  download(exportAll(), "kyboi", "json");
}

/** Export and import of all that the page stores. */
export function Backup() {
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
        <FileButton label="Import" onFile={importFile} />
      </div>
    </section>
  );
}
