import type { KnownLine } from "./schema";

export type Kind = KnownLine["type"];
/** A line, with the text lines that are about it. `says` has them as one text, which is its sentence if it has one. */
export type ReplyLine<K extends Kind = Kind> = Extract<KnownLine, { type: K }> & { texts: string[]; says: string };

/** Gives each line the text that is about it. */
export function withSentences(lines: KnownLine[]): ReplyLine[] {
  const texts = lines.map((): string[] => []);
  for (const line of lines) {
    if (line.type === "text" && line.about !== undefined) texts[line.about]?.push(line.text);
  }
  return lines.map((line, at) => {
    const own = texts[at] ?? [];
    return { ...line, texts: own, says: own.join(" ") };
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
