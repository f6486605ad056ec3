import { useState } from "preact/hooks";
import { openFile } from "../../app";
import { fragmentOf } from "../../store/link";
import { downloadAs } from "../../views/parts/download";
import { FileButton } from "../../views/parts/file-button";
import { Icon } from "../../views/parts/icon";
import { Sheet } from "../../views/parts/sheet";
import { fileNameOf, isUnnamed, planOf, type Strategy, sourceOf, textOfLink } from "./kept";

export function OpenPython() {
  return <FileButton label="Open .py" onFile={openFile} />;
}

export function Sharing({ strategy }: { strategy: Strategy }) {
  const [made, setMade] = useState<{ link: string; isCopied: boolean }>();
  const share = async () => {
    // The address of a file on disk would tell its owner's folders, and works for nobody else.
    const address = location.protocol === "file:" ? "" : location.href.replace(/#.*/, "");
    const link = address + (await fragmentOf(textOfLink(strategy), "strategy"));
    try {
      await navigator.clipboard.writeText(link);
      setMade({ link, isCopied: true });
    } catch {
      setMade({ link, isCopied: false });
    }
  };
  return (
    <div class="links">
      <button type="button" onClick={share}>
        <Icon name="link" /> Share a link
      </button>
      <button type="button" onClick={() => downloadAs(sourceOf(planOf(strategy)), fileNameOf(strategy.name))}>
        <Icon name="download" /> Download .py
      </button>
      <OpenPython />
      {made && (
        <Sheet title="Share this strategy" onClose={() => setMade(undefined)}>
          <label class="field">
            <span>{made.isCopied ? "The link is copied" : "Copy this link"}</span>
            <input data-first readOnly value={made.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          {isUnnamed(strategy) && (
            <p class="problem">To hand it in, give it your name first, and then share it again.</p>
          )}
          <p class="note">
            It holds the strategy as it is now, and its name. A teacher can paste it into “Run a class”.
            {made.link.startsWith("#") && " To open it, put it after the address of this page."}
          </p>
        </Sheet>
      )}
    </div>
  );
}
