// What the adapter can tell of a call or a file without running it.

import { Failed } from "../failure";
import { NAMES } from "../questions";
import type { Files } from "./messages";
import { Sandbox } from "./sandbox";

export interface Survey {
  /** Whether the file defines what the call calls. */
  defines: boolean;
  imports: string[];
}

const flaws = new Map<string, string | undefined>();

/** Why no file could be judged by this call, if that is so. */
export async function checkCall(call: string): Promise<string | undefined> {
  if (!flaws.has(call)) {
    const flaw = await Sandbox.use((sandbox) => sandbox.do<string | null>({ name: "flaw_in", values: [call, NAMES] }));
    flaws.set(call, flaw ?? undefined);
  }
  return flaws.get(call);
}

/** Each file's survey, by its path. */
export async function survey(files: Files, call: string, signal?: AbortSignal): Promise<Record<string, Survey>> {
  const surveys = new Map<string, Survey>();
  const due = Object.entries(files);
  const surveyRest = async (sandbox: Sandbox) => {
    for (let next = due.shift(); next; next = due.shift()) {
      const [path, bytes] = next;
      // A file that is too much for Python to read counts as an entry, so that its author is told.
      surveys.set(path, { defines: true, imports: [] });
      surveys.set(path, await sandbox.do({ name: "survey", values: [path, call], files: { [path]: bytes } }));
    }
  };
  while (due.length > 0) {
    const before = due.length;
    await Sandbox.use(surveyRest, signal).catch((error: unknown) => {
      if (!(error instanceof Failed) || due.length === before) throw error;
    });
  }
  return Object.fromEntries(surveys);
}

/** The code that a failure's line is counted in: a file as Python decodes it, or a notebook's cells. */
export function sourceText(path: string, bytes: Uint8Array): Promise<string> {
  return Sandbox.use((sandbox) => sandbox.do({ name: "text_of", values: [path], files: { [path]: bytes } }));
}
