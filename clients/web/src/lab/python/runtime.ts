// Starts Python once, and then hands out interpreters that have run nobody's code.

import { unpack } from "../../bytes";
import { changed } from "../../changes";
import { sentence } from "../../notices";
import { NoPython, pythonFile } from "./file";
import { addressOf, Interpreter } from "./interpreter";
import type { Parts } from "./messages";

/** The build puts the bundle of `worker.ts` here. */
declare const PYTHON_WORKER_SOURCE: string;

export { NoPython };

type State = { step: "unused" | "loading" | "starting" | "ready" } | { step: "failed"; message: string };

async function unpackText(packed: string): Promise<string> {
  return new TextDecoder().decode(await unpack(packed));
}

/** Pyodide avoids what crashes iOS 18, but knows an iPad only by its touch screen, of which a worker is not told. */
function touchScreenScript(): string {
  return `navigator.maxTouchPoints ??= ${navigator.maxTouchPoints};`;
}

/** The result of an interpreter's start. */
async function startOf(interpreter: Interpreter): Promise<unknown> {
  const outcome = await interpreter.started;
  if (outcome.kind === "done") return outcome.result;
  interpreter.end();
  throw new Error(outcome.kind === "dead" ? outcome.why : "it is out of memory");
}

class Python {
  state: State = { step: "unused" };
  private starting: Promise<() => Interpreter> | undefined;
  /** Started ahead of need, so that Run does not wait for it. */
  private spare: Interpreter | undefined;

  /** Starts it, unless it is on its way. `state` tells how that goes. */
  start(): void {
    this.maker().catch(() => {});
  }

  /** An interpreter that is ready for a job. Give it back when it has done. */
  async take(): Promise<Interpreter> {
    const make = await this.maker();
    try {
      const interpreter = this.spare ?? make();
      this.spare = undefined;
      await startOf(interpreter);
      return interpreter;
    } catch (error) {
      throw this.fail(error);
    }
  }

  /** It is never used again. */
  giveBack(interpreter: Interpreter): void {
    interpreter.end();
    this.starting
      ?.then((make) => {
        this.spare ??= make();
      })
      .catch(() => {});
  }

  private maker(): Promise<() => Interpreter> {
    this.starting ??= this.startFirst().catch((error: unknown) => {
      throw this.fail(error);
    });
    return this.starting;
  }

  /** Gives what makes the later ones. */
  private async startFirst(): Promise<() => Interpreter> {
    this.enter({ step: "loading" });
    const file = await pythonFile();
    this.enter({ step: "starting" });
    const [module, library, scripts, adapter] = await Promise.all([
      unpack(file.module).then((bytes) => WebAssembly.compile(bytes)),
      unpack(file.library),
      unpackText(file.scripts),
      unpackText(document.getElementById("adapter")?.textContent ?? ""),
    ]);
    const address = addressOf([touchScreenScript(), scripts, PYTHON_WORKER_SOURCE].join("\n"));
    const common = { module, library, lockFile: file.lockFile };
    const make = (from: Parts["from"]) => new Interpreter(address, { ...common, from });
    const first = make({ adapter: JSON.parse(adapter) });
    const snapshot = (await startOf(first)) as Uint8Array;
    this.spare?.end();
    this.spare = first;
    this.enter({ step: "ready" });
    return () => make({ snapshot });
  }

  /** The next use tries again. */
  private fail(error: unknown): NoPython {
    const why = error instanceof Error ? error.message.slice(0, 200) : error;
    const failure = error instanceof NoPython ? error : new NoPython(`Python cannot start in this browser (${why})`);
    this.starting = undefined;
    this.enter({ step: "failed", message: sentence(failure) });
    return failure;
  }

  private enter(state: State): void {
    this.state = state;
    changed();
  }
}

export const python = new Python();
