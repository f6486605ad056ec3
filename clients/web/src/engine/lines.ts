import type { KnownLine } from "./schema";

export type Kind = KnownLine["type"];
/** A data line, with the engine's sentence for it if it has one. */
export type ReplyLine<K extends Kind = Kind> = Extract<KnownLine, { type: K }> & { says: string };

/** Joins each data line to the text that follows it. */
export function withSentences(lines: KnownLine[]): ReplyLine[] {
  return lines.map((line, at) => {
    const next = lines[at + 1];
    return { ...line, says: line.type !== "text" && next?.type === "text" ? next.text : "" };
  });
}

export function all<K extends Kind>(lines: ReplyLine[], ...kinds: K[]): ReplyLine<K>[] {
  return lines.filter((line) => (kinds as Kind[]).includes(line.type)) as ReplyLine<K>[];
}

/** The line of a kind that the protocol promises in this reply. */
export function one<K extends Kind>(lines: ReplyLine[], kind: K): ReplyLine<K> {
  const [line] = all(lines, kind);
  if (!line) throw new Error(`the engine's reply has no ${kind} line`);
  return line;
}

export function texts(lines: ReplyLine[]): string[] {
  return all(lines, "text").map((line) => line.text);
}

export function said(lines: { says: string }[]): string {
  return lines
    .map((line) => line.says)
    .filter(Boolean)
    .join(" ");
}
