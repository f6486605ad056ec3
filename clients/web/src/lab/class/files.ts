// An entry's files as Python gets them.

import { unpack } from "../../bytes";
import type { Files } from "../python/messages";
import type { Entry, StoredFile } from "./kept";

/** Python looks for it in the first two lines. */
const CODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[\w.-]+/;

export async function unpacked(files: StoredFile[]): Promise<Files> {
  return Object.fromEntries(await Promise.all(files.map(async ({ place, packed }) => [place, await unpack(packed)])));
}

export function mainOf({ main, file }: Entry): string {
  return main?.place ?? file;
}

/** What must stand beside its figure, to follow its name. Empty for most. */
export function noteOn({ note, leftOut: [first, ...others] = [] }: Entry): string {
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return [note, first && `ran without ${first}${more}, for lack of room`].filter(Boolean).join(", and ");
}

/** The pupil's own files. */
export async function filesOf({ main, own = [], file, source, unreadable }: Entry): Promise<Files> {
  if (main) return unpacked([main, ...own]);
  // A file that was no text still is none. One that was decoded has lost the coding that it may name.
  const text = unreadable ? "\0" : source.replace(CODING, "$1utf-8");
  return { [file]: new TextEncoder().encode(text) };
}

function areSame(one: Uint8Array, other: Uint8Array | undefined): boolean {
  return one.length === other?.length && one.every((byte, at) => byte === other[at]);
}

/** Whether `newer` has nothing that `older` lacks, and no file less. The file to run may have another name. */
export async function haveSameFiles(older: Entry, newer: Entry): Promise<boolean> {
  const [before, after] = await Promise.all([filesOf(older), filesOf(newer)]);
  const kept = Object.entries(after).filter(([place]) => !older.leftOut?.includes(place));
  const earlierAt = (place: string) => before[place === mainOf(newer) ? mainOf(older) : place];
  return kept.length === Object.keys(before).length && kept.every(([place, bytes]) => areSame(bytes, earlierAt(place)));
}
