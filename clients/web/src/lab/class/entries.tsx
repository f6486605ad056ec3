import { useRef, useState } from "preact/hooks";
import { sentence } from "../../notices";
import { Icon } from "../../views/parts/icon";
import { Sheet } from "../../views/parts/sheet";
import { Tool } from "../../views/parts/tool";
import { CLASS_FILES, SOURCE_BYTES } from "../limits";
import { counted } from "../strategy/controls";
import { type HandIns, joined, readDropped, readLinks, readPicked } from "./hand-ins";
import { type Class, classes } from "./kept";
import { league } from "./league";

/** A run that is under way would be about another class than the one on show. */
export function amend(change: Partial<Class>): void {
  league.stop();
  classes.change({ ...change, isStale: true });
}

function PasteLinks({ onAdd, onClose }: { onAdd(text: string): void; onClose(): void }) {
  const [text, setText] = useState("");
  return (
    <Sheet title="Paste links" onClose={onClose}>
      <label class="field">
        <span>The pupils’ links, with any text between them</span>
        <textarea data-first rows={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button type="button" class="action main" onClick={() => onAdd(text)}>
        Add them
      </button>
    </Sheet>
  );
}

export function Entries({ kept }: { kept: Class }) {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  const [news, setNews] = useState({ added: "", skipped: [] as string[], problem: "" });
  const add = async (reading: Promise<HandIns>) => {
    try {
      const { entries: newcomers, skipped } = await reading;
      const before = classes.value.entries;
      const entries = joined(before, newcomers);
      if (entries.length > before.length) amend({ entries });
      setNews({ added: `Added ${counted(entries.length - before.length, "files")}.`, skipped, problem: "" });
    } catch (error) {
      setNews({ added: "", skipped: [], problem: `Nothing was added. ${sentence(error)}` });
    }
  };
  const pick = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }) => {
    add(readPicked([...(picker.files ?? [])], kept.call));
    // Otherwise the same file could not be chosen again.
    picker.value = "";
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    if (event.dataTransfer) add(readDropped(event.dataTransfer, kept.call));
  };
  return (
    <>
      <section class="lab-drop" aria-label="Add entries" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <p>Drop the pupils’ Python files or their folder here.</p>
        <div class="links">
          <button type="button" onClick={() => files.current?.click()}>
            <Icon name="code" /> Files
          </button>
          <button type="button" onClick={() => folder.current?.click()}>
            <Icon name="file" /> A folder
          </button>
          <button type="button" onClick={() => setPasting(true)}>
            <Icon name="link" /> Links
          </button>
        </div>
        <p class="note">
          Up to {CLASS_FILES} files of {SOURCE_BYTES / 1000} KB. They stay in this browser.
        </p>
        <input ref={files} type="file" multiple hidden onChange={pick} />
        <input ref={folder} type="file" {...{ webkitdirectory: true }} hidden onChange={pick} />
      </section>
      <div role="status" class="lab-news">
        {news.problem && <p class="problem">{news.problem}</p>}
        {news.added && <p>{news.added}</p>}
        {news.skipped.length > 0 && <p class="note">Skipped: {news.skipped.join(", ")}.</p>}
      </div>
      {kept.entries.length > 0 && (
        <details>
          <summary>{counted(kept.entries.length, "files")}</summary>
          <ul class="lab-files">
            {kept.entries.map((entry) => (
              <li key={entry.file}>
                <bdi translate={false}>{entry.file}</bdi>
                <Tool
                  icon="bin"
                  label={`Remove ${entry.file}`}
                  onClick={() => amend({ entries: kept.entries.filter((other) => other !== entry) })}
                />
              </li>
            ))}
          </ul>
        </details>
      )}
      {isPasting && (
        <PasteLinks
          onClose={() => setPasting(false)}
          onAdd={(text) => {
            setPasting(false);
            add(readLinks(text));
          }}
        />
      )}
    </>
  );
}
