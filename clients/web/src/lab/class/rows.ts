// A league's reply, as the results that a class keeps.

import { all, type ReplyLine } from "../../engine/lines";
import { noteOn } from "./files";
import { basisOf, type Class, type Entry, idOf, nameOf, type Part, type Results, type Row } from "./kept";

/** An entry whose answers, or whose failure, the engine has. */
export interface Entered extends Pick<Row, "bot" | "failure" | "command"> {
  entry: Entry;
}

/** Each bot's sheet. A `part` belongs to the `sheet` before it, and a `row` to the `part`. */
function sheetsIn(reply: ReplyLine[]): Map<string, Part[]> {
  const sheets = new Map<string, Part[]>();
  let parts: Part[] = [];
  for (const line of reply) {
    if (line.type === "sheet") {
      parts = [];
      sheets.set(line.bot, parts);
    }
    if (line.type === "part") parts.push({ kind: line.kind, texts: line.texts, rows: [] });
    if (line.type === "row") parts.at(-1)?.rows.push(line.texts);
  }
  return sheets;
}

export function resultsOf(reply: ReplyLine[], entered: Entered[], given: Class): Results {
  const sheets = sheetsIn(reply);
  const rowOf = (bot: string): Row => {
    const { entry, failure, command } = entered.find((each) => each.bot === bot) ?? {};
    if (!entry) return { bot, sheet: "" };
    const { file } = entry;
    const note = noteOn(entry);
    const parts = sheets.get(bot);
    return { bot, file, id: idOf(entry), name: nameOf(entry), note, failure, command, parts, sheet: "" };
  };
  const ranked = all(reply, "standing").map(({ bot, rank, win, perfect }) => ({ ...rowOf(bot), rank, win, perfect }));
  const failed = all(reply, "failed").map(({ bot, says }) => {
    const row = rowOf(bot);
    return { ...row, cause: row.failure?.cause ?? says };
  });
  return {
    rows: [...ranked, ...failed],
    csv: all(reply, "csv")
      .flatMap(({ texts }) => texts.map((row) => `${row}\r\n`))
      .join(""),
    rules: given.rules,
    time: Date.now(),
    basis: basisOf(given),
    ranking: all(reply, "ranking")[0]?.says,
  };
}
