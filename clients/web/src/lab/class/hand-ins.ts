// Turns what a teacher drops, picks or pastes into entries, by the rules of the terminal's `--functions`.

import { sentence } from "../../notices";
import { readLink } from "../../store/link";
import { CLASS_BYTES, CLASS_FILES, SOURCE_BYTES } from "../limits";
import { fileNameOf, sharedIn, sourceOf } from "../strategy/kept";
import type { Entry } from "./kept";

/** A folder may hold much else beside the entries. */
const MOST_FILES = 3 * CLASS_FILES;

export interface HandIns {
  entries: Entry[];
  /** What was left out, each with its reason. */
  skipped: string[];
}

export function tooManyFiles(count: number, most = CLASS_FILES): Error {
  return new Error(`that makes ${count} files, and this page takes ${most}; kyboi in a terminal takes more`);
}

/** As Python reads it: UTF-8, unless one of the first two lines names a coding. */
function decoded(bytes: Uint8Array): Pick<Entry, "source" | "unreadable"> {
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, 500));
  const coding = /^(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*?coding[:=][ \t]*([\w.-]+)/.exec(start)?.[1] ?? "utf-8";
  const label = coding.replaceAll("_", "-").replace(/^latin-1$/i, "latin1");
  try {
    const source = new TextDecoder(label, { fatal: true }).decode(bytes);
    if (!source.includes("\0")) return { source };
  } catch {
    // It is told below, as is UTF-16 without a mark, which passes for UTF-8.
  }
  return { source: "", unreadable: "it is not text that Python can read; save it as UTF-8" };
}

function defines(source: string, call: string): boolean {
  const called = Array.from(call.matchAll(/(\p{XID_Continue}+)\s*\(/gu), ([, name]) => name);
  const defined = Array.from(source.matchAll(/^(?:def|class)[ \t]+(\p{XID_Continue}+)/gmu), ([, name]) => name);
  return defined.some((name) => called.includes(name));
}

async function entryOf(file: File, call: string): Promise<Entry | string> {
  const { name, size } = file;
  const isPython = /\.py$/i.test(name);
  if (name.startsWith(".")) return "hidden";
  if (/\.ipynb$/i.test(name)) return "a notebook: download it as a .py file";
  if (size > SOURCE_BYTES)
    return isPython ? `over ${SOURCE_BYTES / 1000} KB: kyboi in a terminal takes it` : "not Python";
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  return isPython || defines(text.source, call) ? { file: name, ...text } : "not Python";
}

export async function readFiles(files: File[], folders: string[], call: string): Promise<HandIns> {
  if (files.length > MOST_FILES) throw tooManyFiles(files.length);
  const handIns: HandIns = { entries: [], skipped: folders.map((name) => `${name} (a folder within the folder)`) };
  for (const file of files) {
    const entry = await entryOf(file, call).catch(() => "it cannot be read");
    if (typeof entry === "string") handIns.skipped.push(`${file.name} (${entry})`);
    else handIns.entries.push(entry);
  }
  return handIns;
}

/** The files of a picker. Of a folder, only those that lie directly in it. */
export function readPicked(picked: File[], call: string): Promise<HandIns> {
  const folderOf = (file: File) => file.webkitRelativePath.split("/").slice(1, -1)[0];
  const folders = new Set(picked.flatMap((file) => folderOf(file) ?? []));
  const files = picked.filter((file) => !folderOf(file));
  return readFiles(files, [...folders], call);
}

async function contentsOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const contents: FileSystemEntry[] = [];
  // A reader gives them a hundred at a time.
  while (contents.length <= MOST_FILES) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) break;
    contents.push(...more);
  }
  return contents;
}

/** Must be called during the drop, after which the browser empties `dropped`. */
export async function readDropped(dropped: DataTransfer, call: string): Promise<HandIns> {
  const items = Array.from(dropped.items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files: File[] = [];
  const folders: string[] = [];
  for (const { entry, file } of items) {
    if (!entry?.isDirectory) {
      if (file) files.push(file);
      continue;
    }
    for (const inner of await contentsOf(entry as FileSystemDirectoryEntry)) {
      if (inner.isDirectory) folders.push(inner.name);
      else
        files.push(await new Promise<File>((resolve, reject) => (inner as FileSystemFileEntry).file(resolve, reject)));
    }
  }
  return readFiles(files, folders, call);
}

/** Finds the links in any text, such as a column of a spreadsheet or a chat. */
export async function readLinks(text: string): Promise<HandIns> {
  const fragments = text.match(/#strategy\d+=[\w-]*/g) ?? [];
  if (fragments.length === 0) throw new Error("there is no link to a strategy in that text");
  if (fragments.length > CLASS_FILES) throw tooManyFiles(fragments.length);
  const handIns: HandIns = { entries: [], skipped: [] };
  for (const [at, fragment] of fragments.entries()) {
    try {
      const { name, plan } = sharedIn((await readLink(fragment)).text);
      handIns.entries.push({ file: fileNameOf(name), source: sourceOf(plan), isFromLink: true });
    } catch (error) {
      handIns.skipped.push(`link ${at + 1} (${sentence(error).slice(0, -1).toLowerCase()})`);
    }
  }
  return handIns;
}

/** Two pupils may give their files one name, so a newcomer replaces nobody. One that is there already is left out. */
export function joined(entries: Entry[], newcomers: Entry[]): Entry[] {
  const all = [...entries];
  for (const entry of newcomers) {
    const withCount = (count: number) => (count === 1 ? entry.file : entry.file.replace(/(\.py)?$/i, ` (${count})$&`));
    const holder = (count: number) => all.find(({ file }) => file === withCount(count));
    let count = 1;
    while (holder(count) && holder(count)?.source !== entry.source) count++;
    if (!holder(count)) all.push({ ...entry, file: withCount(count) });
  }
  if (all.length > CLASS_FILES) throw tooManyFiles(all.length);
  if (new Blob(all.map(({ source }) => source)).size > CLASS_BYTES) {
    throw new Error(`the files would be over ${CLASS_BYTES / 1000} KB in all; kyboi in a terminal takes more`);
  }
  return all.sort((a, b) => (a.file < b.file ? -1 : 1));
}
