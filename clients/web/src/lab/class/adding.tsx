// Where a teacher drops, picks or pastes the pupils' work, and hears what became of it.

import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../views/parts/icon";
import { Sheet } from "../../views/parts/sheet";
import { Switch } from "../switch";
import { itemsOf } from "./download";
import { type Choice, intake, type Question } from "./intake";
import { nameOf } from "./kept";
import { CLASS_ENTRIES } from "./limits";

function PasteLinks({ onClose }: { onClose(): void }) {
  const [text, setText] = useState("");
  const add = () => {
    onClose();
    intake.addLinks(text);
  };
  return (
    <Sheet title="Paste links" onClose={onClose}>
      <label class="field">
        <span>The pupils’ links, with any text between them</span>
        <textarea data-first rows={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button type="button" class="action main" onClick={add}>
        Add them
      </button>
    </Sheet>
  );
}

function Replacing({ clash, alike, answer }: Question) {
  const { entry, earlier, isUnchanged } = clash;
  const [isForAll, setForAll] = useState(false);
  const choice = (choice: Choice, label: string) => (
    <button type="button" class="action other" onClick={() => answer(choice, isForAll)}>
      {label}
    </button>
  );
  return (
    <Sheet title={`${nameOf(earlier)} is here already`} onClose={() => answer("leave out", true)}>
      <p>
        <bdi translate={false}>{entry.file}</bdi>{" "}
        {isUnchanged ? "is the same as that entry." : "differs from that entry. Should it replace it?"} If it is another
        pupil’s, keep both.
      </p>
      {alike > 0 && <Switch label={`Do the same for ${alike} more like it`} isOn={isForAll} onChange={setForAll} />}
      {!isUnchanged && choice("replace", "Replace")}
      <div class="pair">
        {choice("both", "Keep both")}
        {choice("leave out", "Leave it out")}
      </div>
    </Sheet>
  );
}

/** A drop that misses would make the browser leave the page, so all of the screen takes it. */
function useDrops(): void {
  useEffect(() => {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    const isForField = (event: DragEvent) => !hasFiles(event) && (event.target as Element).matches("input, textarea");
    const allow = (event: DragEvent) => isForField(event) || event.preventDefault();
    const take = (event: DragEvent) => {
      if (!event.dataTransfer || isForField(event)) return;
      event.preventDefault();
      if (hasFiles(event)) intake.addFiles(itemsOf(event.dataTransfer));
      else intake.addLinks(event.dataTransfer.getData("text/plain"));
    };
    addEventListener("dragover", allow);
    addEventListener("drop", take);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", take);
    };
  }, []);
}

function pick({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
  intake.addFiles([...(picker.files ?? [])]);
  // Otherwise the same file could not be chosen again.
  picker.value = "";
}

export function Adding() {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  useDrops();
  const { news, question } = intake;
  const isWaiting = intake.isWaiting && !intake.isBusy;
  return (
    <>
      <section class="lab-drop" aria-label="Add entries">
        <p>Drop the school’s zip here, or a folder, or the pupils’ files.</p>
        <div class="links">
          <button type="button" onClick={() => files.current?.click()}>
            <Icon name="code" /> A zip or files
          </button>
          <button type="button" onClick={() => folder.current?.click()}>
            <Icon name="file" /> A folder
          </button>
          <button type="button" onClick={() => setPasting(true)}>
            <Icon name="link" /> Links
          </button>
        </div>
        <p class="note">Up to {CLASS_ENTRIES} pupils. Their work stays in this browser.</p>
        <input ref={files} type="file" multiple hidden onChange={pick} />
        <input ref={folder} type="file" {...{ webkitdirectory: true }} hidden onChange={pick} />
      </section>
      {intake.isBusy && (
        <label class="field lab-reading">
          <span>Reading the files…</span>
          <progress />
        </label>
      )}
      <div role="status" class="lab-news">
        {news.map(({ kind, text }, at) => (
          <p key={at} class={{ done: "", skipped: "note", problem: "problem" }[kind]}>
            {text}
          </p>
        ))}
        {isWaiting && (
          <p class="problem">
            Not added yet: files that do not define the function in the call. Check the call, and then add them.
          </p>
        )}
      </div>
      {isWaiting && (
        <button type="button" onClick={() => intake.finish()}>
          Add them
        </button>
      )}
      {isPasting && <PasteLinks onClose={() => setPasting(false)} />}
      {question && <Replacing key={question.clash.entry.id} {...question} />}
    </>
  );
}
