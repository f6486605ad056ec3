// One entry: its name, which the teacher can change, and its code, with the line that failed.

import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentence } from "../../notices";
import { downloadAs } from "../../views/parts/download";
import { Sheet } from "../../views/parts/sheet";
import { FailureNote } from "../failure-note";
import { NAME_CHARACTERS } from "../limits";
import { sourceText } from "../python/inspect";
import { filesOf, mainOf } from "./files";
import { isNameTaken } from "./joining";
import { type Class, classes, type Entry, idOf, nameOf } from "./kept";
import { amend } from "./league";

/** Of a table of megabytes, a page can show only so much. */
const SHOWN_LINES = 1000;
const SHOWN_COLUMNS = 500;

function flawInName(name: string, others: Entry[]): string | undefined {
  if (!name) return "An entry needs a name.";
  return isNameTaken(name, others) ? "Another entry has that name." : undefined;
}

function Renaming({ entry }: { entry: Entry }) {
  const id = useId();
  const [problem, setProblem] = useState("");
  const firstName = useRef(nameOf(entry)).current;
  const rename = (typed: string) => {
    const { entries } = classes.value;
    const others = entries.filter((other) => idOf(other) !== idOf(entry));
    const flaw = flawInName(typed.trim(), others);
    // Each letter renames it, so a name that is refused would leave all but its last letter.
    const name = flaw ? firstName : typed.trim();
    setProblem(flaw ? `${flaw} It is still “${name}”.` : "");
    amend({ entries: entries.map((each) => (others.includes(each) ? each : { ...each, name, bot: undefined })) });
  };
  return (
    <div>
      <label class="field">
        <span>The pupil’s name</span>
        <input
          defaultValue={firstName}
          maxLength={Math.max(NAME_CHARACTERS, nameOf(entry).length)}
          autocomplete="off"
          aria-invalid={problem !== ""}
          aria-describedby={id}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      <p id={id} class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

function Lines({ text, marked }: { text: string; marked?: number }) {
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => mark.current?.scrollIntoView({ block: "nearest" }), []);
  const lines = text.replace(/\n$/, "").split("\n");
  const first = Math.max(1, (marked ?? 1) - SHOWN_LINES / 2);
  const shown = lines.slice(first - 1, first - 1 + SHOWN_LINES);
  return (
    <>
      <ol class="lab-lines" start={first} translate={false}>
        {shown.map((whole, at) => {
          const line = whole.length > SHOWN_COLUMNS ? `${whole.slice(0, SHOWN_COLUMNS)}…` : whole;
          return <li key={at}>{first + at === marked ? <mark ref={mark}>{line}</mark> : line}</li>;
        })}
      </ol>
      {shown.length < lines.length && (
        <p class="note">
          These are {shown.length} of its {lines.length} lines.
        </p>
      )}
    </>
  );
}

/** Python reads the file, so that the lines are those that it counts. */
async function codeOf(entry: Entry, place: string): Promise<string> {
  if (!entry.main) return entry.source;
  return sourceText(place, (await filesOf(entry))[place] ?? new Uint8Array());
}

function Code({ entry, place, marked }: { entry: Entry; place: string; marked?: number }) {
  const [read, setRead] = useState<{ text: string } | { problem: string }>();
  useEffect(() => {
    codeOf(entry, place).then(
      (text) => setRead({ text }),
      (error: unknown) => setRead({ problem: sentence(error) }),
    );
  }, []);
  if (!read) return <p class="note">Reading the file…</p>;
  return "text" in read ? <Lines text={read.text} marked={marked} /> : <p class="problem">{read.problem}</p>;
}

export function EntrySheet({ kept, id, onClose }: { kept: Class; id: string; onClose(): void }) {
  const [chosen, choose] = useState<string>();
  const entry = kept.entries.find((each) => idOf(each) === id);
  if (!entry) return null;
  const { failure, command } = kept.results?.rows.find((row) => idOf(row) === id) ?? {};
  const main = mainOf(entry);
  const places = [main, ...(entry.own ?? []).map(({ place }) => place)];
  const place = chosen ?? main;
  return (
    <Sheet title="Name and code" isWide onClose={onClose}>
      <Renaming entry={entry} />
      {failure && <FailureNote failure={failure} command={command} />}
      {places.length > 1 && (
        <div class="links lab-tabs" translate={false}>
          {places.map((each) => (
            <button key={each} type="button" aria-pressed={each === place} onClick={() => choose(each)}>
              {each}
            </button>
          ))}
        </div>
      )}
      <Code key={place} entry={entry} place={place} marked={place === main ? failure?.line : undefined} />
      {entry.isFromLink && (
        <button type="button" onClick={() => downloadAs(entry.source, entry.file)}>
          Download .py
        </button>
      )}
    </Sheet>
  );
}
