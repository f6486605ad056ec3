// A student's file, running in an interpreter of its own.

import core from "../../../../../src/study/outside/adapter/kyboi_core.py";
import type { Bytes } from "../../bytes";
import { Failure, type FailureKind } from "../failure";
import { MEMORY_BYTES } from "../limits";
import { NAMES, questionAt } from "../questions";
import guards from "./guards.py";
import { Interpreter, OutOfMemory } from "./interpreter";
import { rewrite } from "./rewrite";
import runner from "./runner.py";

/** There are no files to import from, so each module is run and put where `import` looks first. */
const INSTALL = `
import json, sys
for name, source in json.loads(sys.stdin.read()):
    names = {"__name__": name}
    exec(compile(source, name, "exec"), names)
    sys.modules[name] = type(name, (), names)
runner = sys.modules["runner"]`;

/** Errors that may be MicroPython's, and not the student's. */
const LACKS = /^(AttributeError|NotImplementedError|MemoryError|RuntimeError: (maximum recursion|pystack))/;
/** What MicroPython cannot always read: `match`, an f-string, and `*` or `/` in a list of things. */
const NEW_SYNTAX = /^\s*match\b|\bf["']|[[({,]\s*[*/]/;

type Outcome = { done: string } | { kind: FailureKind; cause: string; line: number | null; question: number[] | null };

function json(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

export class Program {
  private source = "";

  private constructor(private readonly python: Interpreter) {}

  static async start(wasm: Bytes, onPrint: (bytes: Uint8Array) => void): Promise<Program> {
    const python = await Interpreter.start(wasm, MEMORY_BYTES, onPrint);
    python.run(INSTALL, json(Object.entries({ kyboi_core: core, guards, runner })));
    return new Program(python);
  }

  /** Runs the file from its top, with none of its earlier variables. Returns the call as it will be made. */
  load(source: string, call: string): string {
    this.source = source;
    return this.run("runner.load()", json({ source: rewrite(source), call, names: NAMES }));
  }

  /** A letter for each question, whose numbers are in the order of `NAMES`. */
  answer(numbers: Uint16Array): string {
    const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
    const letters = this.run(`runner.answer(${numbers.length})`, bytes);
    if (letters.length * NAMES.length !== numbers.length || /[^rhn]/.test(letters)) {
      throw new Failure("answer", "it tampers with its answers");
    }
    return letters;
  }

  private run(code: string, input: Uint8Array): string {
    let outcome: Outcome;
    try {
      outcome = JSON.parse(this.python.run(code, input));
    } catch (error) {
      if (error instanceof OutOfMemory) {
        throw new Failure("memory", `it needs over ${MEMORY_BYTES >> 20} MB of memory; perhaps a loop never ends`);
      }
      throw new Failure("lacks", "it stopped the Python in this page");
    }
    if ("done" in outcome) return String(outcome.done);
    const { kind, cause, line, question } = outcome;
    const isNewSyntax =
      cause.startsWith("SyntaxError") && NEW_SYNTAX.test(this.source.split("\n")[Number(line) - 1] ?? "");
    const failure = [cause, line ?? undefined, question ? questionAt(question, 0) : undefined] as const;
    if (kind === "exit" && (isNewSyntax || LACKS.test(cause))) throw new Failure("may-lack", ...failure);
    throw new Failure(kind, ...failure);
  }
}
