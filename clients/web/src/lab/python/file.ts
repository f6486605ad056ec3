// The file that holds Pyodide: beside the page, or within it if the two were downloaded as one.

import { keepOffline } from "../../hosted/install";

/** What the file holds. Its large parts are as `unpack` takes them. */
export interface PythonFile {
  notices: string[];
  lockFile: string;
  scripts: string;
  module: string;
  library: string;
}

/** The build puts these here. The content policy lets a script with `nonce` load, which no worker can ask for. */
declare const PYTHON_FILE: { name: string; integrity: string; nonce: string; megabytes: number };

declare global {
  var kyboiPython: PythonFile | undefined;
}

export const FILE_MEGABYTES = PYTHON_FILE.megabytes;

/** The page as it was built: before anything is drawn, it holds nothing of its user's. */
const BUILT_PAGE = document.documentElement.cloneNode(true) as HTMLElement;

const WITHIN_ID = "python";

/** Python cannot be had, which is the fault of nobody's code. */
export class NoPython extends Error {}

function pageIsRead(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/** From disk, a classic script is the only way to a second file. */
async function readBeside(): Promise<PythonFile> {
  const { name, integrity, nonce } = PYTHON_FILE;
  const script = Object.assign(document.createElement("script"), { src: name, nonce });
  await new Promise((settle) => {
    script.onload = settle;
    script.onerror = settle;
    document.head.append(script);
  });
  script.remove();
  if (globalThis.kyboiPython) {
    keepOffline({ name, integrity });
    return globalThis.kyboiPython;
  }
  const advice = location.protocol === "file:" ? "Put it in the same folder as this page" : "Check the connection";
  throw new NoPython(`Python is missing: the file ${name} could not be loaded. ${advice}, and try again`);
}

export async function pythonFile(): Promise<PythonFile> {
  await pageIsRead();
  const within = document.getElementById(WITHIN_ID)?.textContent;
  return within ? JSON.parse(within) : (globalThis.kyboiPython ?? readBeside());
}

export async function pageWithPython(): Promise<string> {
  const python = Object.assign(document.createElement("script"), { id: WITHIN_ID, type: "application/json" });
  // A `<` in the notices could end the element.
  python.text = JSON.stringify(await pythonFile(), null, 1).replaceAll("<", "\\u003c");
  const page = BUILT_PAGE.cloneNode(true) as HTMLElement;
  page.querySelector("body")?.append(python);
  return `<!doctype html>\n${page.outerHTML}\n`;
}
