// One interpreter. Pyodide's two scripts stand before this one in the worker, and declare the first two names.

import type { PyodideAPI, PyodideConfig } from "pyodide";
import { PRINTED_CHARACTERS } from "../limits";
import { valuesOf } from "../questions";
import { dropPowers, type FileStore, limitMemory } from "./confine";
import type { Files, Job, Order, Parts, Report } from "./messages";

declare const loadPyodide: { loadPyodide(options: PyodideConfig): Promise<PyodideAPI> };
declare const _createPyodideModule: PyodideConfig["createPyodideModule"];

const ADAPTER_FOLDER = "/adapter";
const ENTRY_FOLDER = "/entry";

let python: PyodideAPI;
let doInPython: (job: string, values: string, ...objects: unknown[]) => string;
let printed = 0;
const decoder = new TextDecoder();

function report(message: Report): void {
  postMessage(message);
}

function reportDeath(error: unknown): void {
  report({ kind: "dead", why: String(error) });
}

function print(bytes: Uint8Array): number {
  if (printed <= PRINTED_CHARACTERS) {
    // One character more than is shown tells the page that there was more.
    const text = decoder.decode(bytes, { stream: true }).slice(0, PRINTED_CHARACTERS + 1 - printed);
    printed += text.length;
    report({ kind: "printed", text });
  }
  return bytes.length;
}

function write(folder: string, files: Files | Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content);
  }
}

/** Pyodide would fetch its library and its module. It gets the page's, and the module is compiled only once for all. */
function standInForHost({ module, library }: Parts): void {
  globalThis.fetch = async () => ({ ok: true, arrayBuffer: async () => library.buffer }) as Response;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    // Pyodide would only log an error, and wait for ever.
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(reportDeath);
    return { module, instance: await instance };
  };
}

function importAdapter(adapter: Record<string, string>): void {
  write(ADAPTER_FOLDER, adapter);
  python.runPython(`import sys; sys.path.append("${ADAPTER_FOLDER}"); import kyboi_page; sys.path.pop()`);
}

/** The first worker's result is its snapshot. */
async function start(parts: Parts): Promise<Report> {
  const { from, lockFile } = parts;
  standInForHost(parts);
  python = await loadPyodide.loadPyodide({
    createPyodideModule: _createPyodideModule,
    indexURL: "file:///",
    lockFileContents: lockFile,
    jsglobals: {},
    // With one seed, a set has the same order for the pupil as for the teacher.
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
    stdin: () => null,
    ...("snapshot" in from ? { _loadSnapshot: from.snapshot } : { _makeSnapshot: true }),
  });
  let snapshot: Uint8Array | undefined;
  if ("adapter" in from) {
    importAdapter(from.adapter);
    snapshot = python.makeMemorySnapshot();
  }
  python.setStdout({ write: print });
  python.setStderr({ write: print });
  // So that what a loop printed is seen, although it never ends.
  python.runPython("import sys; sys.stdout.reconfigure(line_buffering=True)");
  python.FS.mkdirTree(ENTRY_FOLDER);
  python.FS.chdir(ENTRY_FOLDER);
  doInPython = python.pyimport("kyboi_page").do;
  doInPython("prepare", "[]");
  const { MEMFS } = (python.FS as unknown as { filesystems: { MEMFS: FileStore } }).filesystems;
  limitMemory(MEMFS, () => report({ kind: "full" }));
  dropPowers();
  return { kind: "done", result: snapshot };
}

function perform({ name, values = [], files = {}, batch }: Job): Report {
  write(ENTRY_FOLDER, files);
  const objects = batch ? [valuesOf(batch), () => report({ kind: "working" })] : [];
  return JSON.parse(doInPython(name, JSON.stringify(values), ...objects));
}

self.onmessageerror = () => reportDeath("the browser did not pass Python to its worker");
self.onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    report("parts" in data ? await start(data.parts) : perform(data.job));
  } catch (error) {
    reportDeath(error);
  }
};
