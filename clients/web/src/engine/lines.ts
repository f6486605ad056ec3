import type { KnownLine } from "./schema";

export type Kind = KnownLine["type"];
/** A data line, with the engine's sentence for it if it has one. */
export type Told<K extends Kind = Kind> = Extract<KnownLine, { type: K }> & { says: string };

/** Joins each data line to the text that follows it. */
export function told(lines: KnownLine[]): Told[] {
  return lines.map((line, at) => {
    const next = lines[at + 1];
    return { ...line, says: line.type !== "text" && next?.type === "text" ? next.text : "" };
  });
}

export function all<K extends Kind>(lines: Told[], ...kinds: K[]): Told<K>[] {
  return lines.filter((line) => (kinds as Kind[]).includes(line.type)) as Told<K>[];
}

/** The line of a kind that the protocol promises in this reply. */
export function one<K extends Kind>(lines: Told[], kind: K): Told<K> {
  const [line] = all(lines, kind);
  if (!line) throw new Error(`the engine's reply has no ${kind} line`);
  return line;
}

export function texts(lines: Told[]): string[] {
  return all(lines, "text").map((line) => line.text);
}

export function said(lines: { says: string }[]): string {
  return lines
    .map((line) => line.says)
    .filter(Boolean)
    .join(" ");
}
