// Lists what a teacher has dropped or picked: files, folders or a zip. Nothing is read until it is wanted.

import type { Bytes } from "../../bytes";
import { DOWNLOAD_FILES } from "./limits";

export interface Found {
  /** With `/` between its parts. One that ends in `/` is a folder that is empty, or has not been looked into. */
  path: string;
  size: number;
  read(): Promise<Bytes>;
}

/** A file or a folder, by either of the browsers' two interfaces. */
export type Item = File | FileSystemHandle | FileSystemEntry;

/** Chromium's, which TypeScript does not know. */
type WithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** Must be called during the drop, after which the browser empties `dropped`. */
export async function itemsOf(dropped: DataTransfer): Promise<Item[]> {
  const items = Array.from(dropped.items, (item: WithHandle) => {
    const entry = item.webkitGetAsEntry();
    // From disk, Chromium can read a folder only by its handle.
    return entry?.isDirectory ? (item.getAsFileSystemHandle?.() ?? entry) : item.getAsFile();
  });
  return (await Promise.all(items)).filter((item) => item !== null);
}

function isFolder(item: Item): item is FileSystemDirectoryHandle | FileSystemDirectoryEntry {
  return "kind" in item ? item.kind === "directory" : "isDirectory" in item && item.isDirectory;
}

async function fileOf(item: Item): Promise<File> {
  if (item instanceof File) return item;
  if ("kind" in item) return (item as FileSystemFileHandle).getFile();
  return new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

async function* contentsOf(folder: FileSystemDirectoryHandle | FileSystemDirectoryEntry): AsyncIterable<Item> {
  if ("kind" in folder) return yield* folder.values();
  const reader = folder.createReader();
  // A reader gives them a hundred at a time.
  const readMore = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let more = await readMore(); more.length > 0; more = await readMore()) yield* more;
}

function cannotRead(path: string): () => never {
  return () => {
    throw new Error(`“${path}” cannot be read`);
  };
}

function foundOf(path: string, file: Blob): Found {
  const read = async () => new Uint8Array(await file.arrayBuffer().catch(cannotRead(path)));
  return { path, size: file.size, read };
}

function checkCount(count: number): void {
  if (count > DOWNLOAD_FILES) throw new Error(`that is over ${DOWNLOAD_FILES} files`);
}

/** Goes through the folders level by level. Of each level, `worthOpening` gives those to look into. */
export async function listed(items: Item[], worthOpening: (paths: string[]) => Promise<string[]>): Promise<Found[]> {
  checkCount(items.length);
  const found: Found[] = [];
  let level = items.map((item) => ({ item, path: (item instanceof File && item.webkitRelativePath) || item.name }));
  while (level.length > 0) {
    const folders = level.filter(({ item }) => isFolder(item)).map(({ path }) => path);
    const toOpen = new Set(await worthOpening(folders));
    const next: typeof level = [];
    for (const { item, path } of level) {
      if (!isFolder(item)) {
        found.push(foundOf(path, await fileOf(item).catch(cannotRead(path))));
        continue;
      }
      const before = next.length;
      for await (const inner of toOpen.has(path) ? contentsOf(item) : []) {
        checkCount(found.length + next.push({ item: inner, path: `${path}/${inner.name}` }));
      }
      if (next.length === before) found.push(foundOf(`${path}/`, new Blob()));
    }
    level = next;
  }
  return found;
}

/** With accents composed, which a Mac writes apart. Files of one name, from several folders, are numbered. */
export function withDistinctPaths(found: Found[]): Found[] {
  const taken = new Set<string>();
  return found.map((file) => {
    const composed = file.path.normalize("NFC");
    let path = composed;
    for (let count = 2; taken.has(path); count++) path = composed.replace(/(\.[^./]*)?\/?$/, ` (${count})$&`);
    taken.add(path);
    return { ...file, path };
  });
}
