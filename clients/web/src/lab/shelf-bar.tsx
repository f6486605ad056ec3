import { useState } from "preact/hooks";
import type { Listed } from "../store/collection";
import { downloadExport } from "../views/learn/backup";
import { Sheet } from "../views/parts/sheet";
import { Tool } from "../views/parts/tool";
import { NAME_CHARACTERS } from "./limits";
import type { Shelf, Work } from "./shelf";

interface Props<T extends Work> {
  shelf: Shelf<T>;
  /** "strategy" and "strategies". */
  one: string;
  many: string;
  /** Called once another has been opened. */
  onSwitch?(): void;
}

export function ShelfRow({ work, lead, onClick }: { work: Listed<Work>; lead?: string; onClick(): void }) {
  const { name, label, time } = work;
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <button type="button" class="lab-shelf-row" onClick={onClick}>
      <span>
        {lead} <bdi translate={false}>{name || "No name"}</bdi>
      </span>
      <small class="note">{[label, when].filter(Boolean).join(" · ")}</small>
    </button>
  );
}

/** The name of the open strategy or class, and the way to the others. */
export function ShelfBar<T extends Work>({ shelf, one, many, onSwitch }: Props<T>) {
  const [sheet, setSheet] = useState<"list" | "delete">();
  const close = () => setSheet(undefined);
  const switching = (act: () => void) => () => {
    act();
    close();
    onSwitch?.();
  };
  return (
    <div class="lab-shelf">
      <label class="field">
        <span>Name of this {one}</span>
        <input
          value={shelf.value.name}
          maxLength={NAME_CHARACTERS}
          autocomplete="off"
          onInput={(event) => shelf.change({ name: event.currentTarget.value } as Partial<T>)}
        />
      </label>
      <Tool icon="list" label={`All ${many}`} caption="All" onClick={() => setSheet("list")} />
      <Tool icon="bin" label={`Delete this ${one}`} caption="Delete" onClick={() => setSheet("delete")} />
      {shelf.isUnstored && (
        <p class="problem">
          This {one} is not kept, as storage is blocked or full. Delete old work to make room, or save a copy.{" "}
          <button type="button" onClick={downloadExport}>
            Export everything
          </button>
        </p>
      )}
      {sheet === "list" && (
        <Sheet title={`Your ${many}`} onClose={close}>
          <div class="rows">
            {shelf.list().map((work) => (
              <ShelfRow key={work.id} work={work} onClick={switching(() => shelf.open(work.id))} />
            ))}
          </div>
          <button type="button" class="action main" onClick={switching(() => shelf.add())}>
            New {one}
          </button>
        </Sheet>
      )}
      {sheet === "delete" && (
        <Sheet title={`Delete this ${one}?`} onClose={close}>
          <p>
            “<bdi translate={false}>{shelf.value.name}</bdi>” and its results will be gone for good.
          </p>
          <div class="pair">
            <button type="button" class="action other" onClick={switching(() => shelf.discard())}>
              Delete
            </button>
            <button type="button" class="action main" data-first onClick={close}>
              Keep it
            </button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
