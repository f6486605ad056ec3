import { useState } from "preact/hooks";
import { notify, sentence } from "../../notices";
import { downloadAs } from "../../views/parts/download";
import { pageWithPython } from "./file";

/** Downloads the page and Python as one file, for a teacher to hand out. */
export function OneFileButton() {
  const [isBusy, setBusy] = useState(false);
  const download = async () => {
    if (isBusy) return;
    setBusy(true);
    try {
      downloadAs(await pageWithPython(), "kyboi.html");
    } catch (error) {
      notify(sentence(error));
    }
    setBusy(false);
  };
  return (
    <div class="lab-one-file">
      <button type="button" aria-disabled={isBusy} onClick={download}>
        {isBusy ? "Loading Python…" : "Download as one file"}
      </button>
      <p class="note">This page with Python inside, to hand out. It needs no network, and holds none of your work.</p>
    </div>
  );
}
