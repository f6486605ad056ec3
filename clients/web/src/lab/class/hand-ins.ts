// Reads a download, and has the engine say which of its files make an entry and what that is called.

import { type Bytes, pack } from "../../bytes";
import { Engine, word } from "../../engine/client";
import { all, type ReplyLine } from "../../engine/lines";
import { freshId } from "../../store/storage";
import { type Survey, survey } from "../python/inspect";
import { type Found, type Item, listed, withDistinctPaths } from "./download";
import type { Class, Entry, SharedFile } from "./kept";
import { DOWNLOAD_BYTES, FILE_BYTES } from "./limits";
import { isZip, withZip } from "./zip";

/** Every path of a download, and the files that an entry may be made of, unless they are too large. */
export interface Download {
  paths: string[];
  files: Map<string, { bytes: Bytes; packed: string }>;
}

export interface HandIns {
  newcomers: Entry[];
  shared: SharedFile[];
  /** A sentence for each thing that is no entry. */
  skipped: string[];
}

/** Stands in a list of files for the entries that a class has already. */
const CLASS_SO_FAR = "the class so far.py";

const engine = new Engine();

function lineOf(...words: string[]): string {
  return words.map(word).join(" ");
}

async function wanted(paths: string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const reply = await engine.executeOn(paths.map((path) => lineOf(path)).join("\n"), "entries wanted");
  return new Set(all(reply, "wanted").map(({ path }) => path));
}

/** The folders in which a Python file would be wanted, as it would not in `.git`. */
async function worthOpening(folders: string[]): Promise<string[]> {
  const inside = await wanted(folders.map((folder) => `${folder}/any.py`));
  return folders.filter((folder) => inside.has(`${folder}/any.py`));
}

async function readWanted(given: Found[]): Promise<Download> {
  const found = withDistinctPaths(given);
  const paths = found.map(({ path }) => path);
  const wantedPaths = await wanted(paths);
  const toRead = found.filter(({ path, size }) => wantedPaths.has(path) && size <= FILE_BYTES);
  if (toRead.reduce((sum, { size }) => sum + size, 0) > DOWNLOAD_BYTES) {
    throw new Error(`that is over ${DOWNLOAD_BYTES >> 20} MiB of files`);
  }
  const files: Download["files"] = new Map();
  for (const { path, read } of toRead) {
    const bytes = await read();
    files.set(path, { bytes, packed: await pack(bytes) });
  }
  return { paths, files };
}

/** A zip is opened if it comes alone. Among other files it is a pupil's, as at a terminal. */
export async function readDownload(items: Item[]): Promise<Download> {
  const [first] = items;
  if (items.length === 1 && isZip(first)) return withZip(first, readWanted);
  return readWanted(await listed(items, worthOpening));
}

export type Surveys = Map<string, Survey>;

export async function surveysOf({ files }: Download, call: string): Promise<Surveys> {
  const bytes = Object.fromEntries(Array.from(files, ([path, { bytes }]) => [path, bytes]));
  return new Map(Object.entries(await survey(bytes, call)));
}

/** The list that `entries list` takes. Each path has `folder` before it. */
function listOf({ paths, files }: Download, surveys: Surveys, folder: string): string[] {
  const firstWithContent = new Map<string, number>();
  return paths.map((path, at) => {
    const [file, found] = [files.get(path), surveys.get(path)];
    if (!file || !found) return lineOf(folder + path);
    const digest = firstWithContent.get(file.packed) ?? at;
    firstWithContent.set(file.packed, digest);
    return lineOf(folder + path, found.defines ? "defines" : "lacks", `${digest}`, ...found.imports);
  });
}

/** The engine's verdicts, with the paths of the download. What is added to a class is judged as a part of it. */
async function verdictsOn(download: Download, surveys: Surveys, { entries }: Class): Promise<ReplyLine[]> {
  // So that a folder which comes late, with one function in it, is a pupil's.
  const folder = entries.length > 0 ? "class/" : "";
  const list = listOf(download, surveys, folder);
  if (entries.length > 0 && download.paths.every((path) => !path.includes("/"))) {
    const imported = new Set(entries.flatMap(({ imports = [] }) => imports));
    list.push(lineOf(folder + CLASS_SO_FAR, "defines", "none", ...imported));
  }
  const reply = await engine.executeOn(list.join("\n"), "entries list");
  return all(reply, "entry", "own", "shared", "skipped")
    .map((line) => ({ ...line, path: line.path.slice(folder.length) }))
    .filter(({ path }) => path !== CLASS_SO_FAR);
}

export async function handInsOf(download: Download, surveys: Surveys, kept: Class): Promise<HandIns> {
  const verdicts = await verdictsOn(download, surveys, kept);
  const isRead = ({ path }: { path: string }) => download.files.has(path);
  const stored = ({ path, place }: { path: string; place: string }) => {
    return { place, packed: download.files.get(path)?.packed ?? "" };
  };
  const shared = all(verdicts, "shared");
  const newcomerOf = (main: ReplyLine<"entry">): Entry => {
    const { name, bot, file, sheet, id, note, flaw } = main;
    const own = all(verdicts, "own").filter((line) => line.bot === bot);
    return {
      id: freshId(),
      name,
      bot,
      pupil: sheet,
      schoolId: id,
      file,
      source: "",
      note,
      flaw,
      main: flaw ? undefined : stored(main),
      own: own.filter(isRead).map(stored),
      imports: [...new Set([main, ...own].flatMap(({ path }) => surveys.get(path)?.imports ?? []))],
      leftOut: [...own, ...shared].filter((line) => !isRead(line)).map(({ place }) => place),
    };
  };
  const isTooLarge = (line: ReplyLine<"entry" | "own" | "shared">) => !isRead(line) && !("flaw" in line);
  const tooLarge = all(verdicts, "entry", "own", "shared")
    .filter(isTooLarge)
    .map(({ path }) => `Skipped '${path}', which is over ${FILE_BYTES / 1e6} MB.`);
  return {
    newcomers: all(verdicts, "entry")
      .filter((line) => !isTooLarge(line))
      .map(newcomerOf),
    shared: shared.filter(isRead).map((line) => ({ ...stored(line), id: freshId() })),
    skipped: [...tooLarge, ...all(verdicts, "skipped").map(({ says }) => says)],
  };
}
