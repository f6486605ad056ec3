// What passes between the page and a worker that runs Python.

import type { Batch } from "../questions";

/** By their paths within a folder. */
export type Files = Record<string, Uint8Array>;

/** An entry: `main` is the path of the file or notebook that `call` is made in. */
export interface Program {
  main: string;
  files: Files;
  call: string;
}

/** What a worker makes its interpreter of. */
export interface Parts {
  module: WebAssembly.Module;
  library: Uint8Array;
  lockFile: string;
  /** The first worker imports the adapter and gives a snapshot of its memory, from which all later ones start. */
  from: { adapter: Record<string, string> } | { snapshot: Uint8Array };
}

/** A call of a function of `kyboi_page.py`, after `files` have been written. */
export interface Job {
  name: string;
  values?: unknown[];
  files?: Files;
  batch?: Batch;
}

/** Each gets one report of `done`, `failed`, `full` or `dead`. */
export type Order = { parts: Parts } | { job: Job };

export type Report =
  | { kind: "done"; result: unknown }
  /** As the adapter's `Failure.as_dict` gives it. */
  | { kind: "failed"; failure: unknown }
  /** It has asked for more memory than it may have. */
  | { kind: "full" }
  | { kind: "dead"; why: string }
  | { kind: "printed"; text: string }
  /** It has answered some more. */
  | { kind: "working" };
