// What a pupil is handed back, on the screen and on paper. The words are the engine's, and the layout is the page's.

import { type Class, nameOf, type Part, type Row } from "./kept";

/** Lines that must not wrap, in type that is small enough for the longest. */
function Picture({ lines }: { lines: string[] }) {
  return <pre style={{ "--columns": Math.max(1, ...lines.map((line) => line.length)) }}>{lines.join("\n")}</pre>;
}

function Table({ texts: headings, rows }: Part) {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, number) => (
          <tr key={number}>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SheetPart({ part }: { part: Part }) {
  const text = part.texts.join("\n");
  switch (part.kind) {
    // The sheet's own heading has the name.
    case "title":
      return null;
    case "table":
      return <Table {...part} />;
    case "picture":
      return <Picture lines={part.texts} />;
    case "code":
      return <p class="lab-code">{text}</p>;
    default:
      return <p class={part.kind === "facts" ? "note" : ""}>{text}</p>;
  }
}

export function PupilSheet({ row, kept }: { row: Row; kept: Class }) {
  const time = kept.results?.time;
  const date = time && new Date(time).toLocaleDateString(undefined, { dateStyle: "long" });
  return (
    <article class="lab-sheet">
      <hgroup>
        <h3 translate={false}>{nameOf(row)}</h3>
        <p>{[kept.name, date].filter(Boolean).join(" · ")}</p>
      </hgroup>
      {row.parts?.map((part, at) => <SheetPart key={at} part={part} />) ?? <Picture lines={row.sheet.split("\n")} />}
    </article>
  );
}
