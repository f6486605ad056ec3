import { Tool } from "../../views/parts/tool";
import { entriesInWords } from "./intake";
import { type Class, classes, idOf, nameOf } from "./kept";
import { amend } from "./league";

function remove(id: string | undefined): void {
  const { entries, shared } = classes.value;
  amend({ entries: entries.filter((entry) => idOf(entry) !== id), shared: shared?.filter((file) => file.id !== id) });
}

/** The class's entries, each of which opens its code, and the files that all of them can use. */
export function Entries({ kept, onOpen }: { kept: Class; onOpen(id: string | undefined): void }) {
  const { entries, shared = [] } = kept;
  if (entries.length + shared.length === 0) return null;
  return (
    <details>
      <summary>{entriesInWords(entries.length)}</summary>
      <ul class="lab-files">
        {entries.map((entry) => (
          <li key={idOf(entry)}>
            <button type="button" class="lab-entry" onClick={() => onOpen(idOf(entry))}>
              <bdi translate={false}>{nameOf(entry)}</bdi>{" "}
              <bdi class="note" translate={false}>
                {entry.isFromLink ? "from a link" : entry.file}
              </bdi>
            </button>
            <Tool icon="bin" label={`Remove ${nameOf(entry)}`} onClick={() => remove(idOf(entry))} />
          </li>
        ))}
        {shared.map(({ id, place }) => (
          <li key={id}>
            <span class="lab-entry">
              <bdi translate={false}>{place}</bdi> <span class="note">for every entry to use</span>
            </span>
            <Tool icon="bin" label={`Remove ${place}`} onClick={() => remove(id)} />
          </li>
        ))}
      </ul>
    </details>
  );
}
