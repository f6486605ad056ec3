// What passes between the page and the worker that runs one student's file.

import type { FailureKind } from "../failure";
import type { Batch, Question } from "../questions";

export type Order =
  | { kind: "start"; packedPython: string }
  | { kind: "load"; source: string; call: string }
  | { kind: "ask"; batch: Batch };

export type Report =
  | { kind: "done"; text: string }
  | { kind: "failed"; failure: { kind: FailureKind; message: string; line?: number; question?: Question } }
  | { kind: "printed"; text: string }
  /** It has answered some more. */
  | { kind: "working" };
