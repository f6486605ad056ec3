// Puts hand-ins into a class: each under a name of its own, and as far as there is room.

import { type Class, type Entry, idOf, nameOf, type SharedFile, type StoredFile } from "./kept";
import { CLASS_CHARACTERS, CLASS_ENTRIES, LATE_CHARACTERS } from "./limits";

export interface Arrival {
  entry: Entry;
  replaces?: Entry;
}

export interface Joined {
  entries: Entry[];
  shared: SharedFile[];
  /** Those that are now in the class, each with the entry that it has become. */
  admitted: Arrival[];
  /** The entries and files that there was no room for. */
  unkept: string[];
}

export function isNameTaken(name: string, entries: Entry[]): boolean {
  return entries.some((entry) => nameOf(entry).toLowerCase() === name.toLowerCase());
}

function named({ entry, replaces }: Arrival, others: Entry[]): Entry {
  if (replaces) {
    // The school's next download must still find its pupil.
    const { pupil, schoolId } = replaces.schoolId ? replaces : entry;
    return { ...entry, name: nameOf(replaces), bot: replaces.bot, pupil, schoolId };
  }
  const { schoolId } = entry;
  const given = nameOf(entry);
  let name = schoolId && isNameTaken(given, others) ? `${given} (${schoolId})` : given;
  for (let count = 2; isNameTaken(name, others); count++) name = `${given} (${count})`;
  return name === given ? entry : { ...entry, name, bot: undefined };
}

function sizeOf(stored: object): number {
  return JSON.stringify(stored).length;
}

/** The smallest of `files` that fit in `room`. */
function fitting(files: StoredFile[], room: number): Set<StoredFile> {
  let left = room;
  const fits = (file: StoredFile) => {
    left -= sizeOf(file);
    return left >= 0;
  };
  return new Set(files.toSorted((a, b) => a.packed.length - b.packed.length).filter(fits));
}

/** Every pupil's code goes in first, so that no screenshot takes its room. */
export function joined(kept: Class, arrivals: Arrival[], newShared: SharedFile[]): Joined {
  let others = kept.entries;
  const oldShared = (kept.shared ?? []).filter((old) => !newShared.some(({ place }) => place === old.place));
  let room = CLASS_CHARACTERS - sizeOf([others, oldShared]);
  const admitted: Arrival[] = [];
  const unkept: string[] = [];
  for (const arrival of arrivals) {
    const replaced = others.find((entry) => arrival.replaces && idOf(entry) === idOf(arrival.replaces));
    const growth = sizeOf({ ...arrival.entry, own: [] }) - (replaced ? sizeOf(replaced) : 0);
    if (growth > room) {
      unkept.push(arrival.entry.file);
      continue;
    }
    room -= growth;
    others = others.filter((entry) => entry !== replaced);
    admitted.push({ ...arrival, entry: named(arrival, [...others, ...admitted.map(({ entry }) => entry)]) });
  }
  const count = others.length + admitted.length;
  if (count > CLASS_ENTRIES) {
    throw new Error(
      `that makes ${count} entries, and this page takes ${CLASS_ENTRIES}; kyboi in a terminal takes more`,
    );
  }

  const fit = fitting([...newShared, ...admitted.flatMap(({ entry }) => entry.own ?? [])], room - LATE_CHARACTERS);
  const placesLeftOut = (files: StoredFile[]) => files.filter((file) => !fit.has(file)).map(({ place }) => place);
  unkept.push(...placesLeftOut(newShared));
  const newEntries = admitted.map(({ entry }): Entry => {
    const { own = [], leftOut = [] } = entry;
    unkept.push(...placesLeftOut(own).map((place) => `${place} of ${nameOf(entry)}`));
    const allLeftOut = [...leftOut, ...placesLeftOut([...own, ...newShared])];
    return { ...entry, own: own.filter((file) => fit.has(file)), leftOut: allLeftOut };
  });
  const shared = [...oldShared, ...newShared.filter((file) => fit.has(file))];
  const entries = [...others, ...newEntries].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  return { entries, shared, admitted, unkept };
}
