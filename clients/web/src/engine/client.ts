import type { Calls, Result } from "./calls";
import { type Told, told } from "./lines";

/** The build puts the bundle of `worker.ts` here, since a page on disk cannot load a second file. */
declare const WORKER_SOURCE: string;

/** The engine's answer to what it will not do. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** One copy of the engine, in a worker that starts at the first call. Calls are answered in order. */
export class Engine {
  private worker: Worker | undefined;
  private readonly waiting: ((result: Result) => void)[] = [];

  async call<C extends keyof Calls>(name: C, given: Calls[C]["given"]): Promise<Calls[C]["data"]> {
    this.worker ??= this.start();
    this.worker.postMessage({ call: name, ...given });
    const result = (await new Promise<Result>((resolve) => this.waiting.push(resolve))) as Result<C>;
    if (!result.ok) throw new Refused(result.error.code, result.error.message);
    return result.data;
  }

  async execute(line: string): Promise<Told[]> {
    return told(await this.call("execute", { line }));
  }

  /** Ends the work in hand, whose calls are refused as `stopped`. A later call starts afresh, with no tables. */
  stop(message = "the work was stopped"): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const answer of this.waiting.splice(0)) answer({ ok: false, error: { code: "stopped", message } });
  }

  private start(): Worker {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    worker.onmessage = ({ data }: MessageEvent<Result>) => this.waiting.shift()?.(data);
    worker.onerror = () => this.stop("the browser did not let the engine start");
    worker.postMessage(document.getElementById("engine")?.textContent ?? "");
    return worker;
  }
}

// Solving a game can take many seconds, and an engine does one thing at a time. So each kind of work has its own.

/** Plays the games. */
export const referee = new Engine();
/** Gives hints, warnings and reviews. */
export const coach = new Engine();
/** Goes through the kept games, and sets practice. */
export const trainer = new Engine();

export const call = referee.call.bind(referee);
