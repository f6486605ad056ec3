// Runs one student's file. Each order gets one `done` or `failed`.

import { unpack } from "../../bytes";
import { Failure } from "../failure";
import { PRINTED_CHARACTERS } from "../limits";
import { type Batch, NAMES, valuesOf } from "../questions";
import type { Order, Report } from "./messages";
import { Program } from "./program";

/** MicroPython collects garbage only between calls, so it gets its questions in slices that take about this long. */
const SLICE_MILLISECONDS = 20;
const LARGEST_SLICE = 4096;

let program: Program;
let printed = 0;
let slice = 1;
const decoder = new TextDecoder();

function report(message: Report): void {
  postMessage(message);
}

function print(bytes: Uint8Array): void {
  if (printed > PRINTED_CHARACTERS) return;
  // One character more than is shown tells the page that there was more.
  const text = decoder.decode(bytes, { stream: true }).slice(0, PRINTED_CHARACTERS + 1 - printed);
  printed += text.length;
  report({ kind: "printed", text });
}

function answer(batch: Batch): string {
  const numbers = valuesOf(batch);
  let letters = "";
  while (NAMES.length * letters.length < numbers.length) {
    const start = performance.now();
    letters += program.answer(numbers.subarray(NAMES.length * letters.length, NAMES.length * (letters.length + slice)));
    const isQuick = performance.now() - start < SLICE_MILLISECONDS;
    slice = isQuick ? Math.min(2 * slice, LARGEST_SLICE) : Math.ceil(slice / 2);
    report({ kind: "working" });
  }
  return letters;
}

async function obey(order: Order): Promise<string> {
  switch (order.kind) {
    case "start":
      program = await Program.start(await unpack(order.packedPython), print);
      return "";
    case "load":
      return program.load(order.source, order.call);
    case "ask":
      return answer(order.batch);
  }
}

self.onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    report({ kind: "done", text: await obey(data) });
  } catch (error) {
    const failure = error instanceof Failure ? error : new Failure("lacks", `Python cannot run here (${error})`);
    const { kind, message, line, question } = failure;
    report({ kind: "failed", failure: { kind, message, line, question } });
  }
};
