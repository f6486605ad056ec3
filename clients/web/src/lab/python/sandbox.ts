// An interpreter for one entry, which is ended when it passes a limit.

import { Failed, type Failure, failureFrom, INTERPRETER_DIED, OUT_OF_MEMORY, TOO_SLOW } from "../failure";
import { BUDGET_SECONDS, PRINTED_CHARACTERS, READING_SECONDS_PER_MEGABYTE, SILENT_SECONDS } from "../limits";
import type { Interpreter } from "./interpreter";
import type { Job } from "./messages";
import { python } from "./runtime";

/** Time is counted in ticks, so that a laptop which sleeps with a function at work does not fail it. */
const TICKS_A_SECOND = 4;

export class Sandbox {
  printed = "";
  /** While it is set, what is printed has been printed before. */
  isMuted = false;
  private readonly clock = setInterval(() => this.tick(), 1000 / TICKS_A_SECOND);
  private readonly ending = new AbortController();
  /** The adapter's words for silence, which are fetched while it can still answer. */
  private endless: Failure = TOO_SLOW;
  private isBusy = false;
  private silentTicks = 0;
  private busyTicks = 0;
  /** Added to both limits on time, since a large table takes long to read. */
  private readingSeconds = 0;

  private constructor(private readonly interpreter: Interpreter) {
    interpreter.onProgress = (report) => {
      if (report.kind === "working") this.silentTicks = 0;
      else if (!this.isMuted && this.printed.length <= PRINTED_CHARACTERS) this.printed += report.text;
    };
  }

  /** Lends `work` a new sandbox, until it is done or `signal` stops it. */
  static async use<T>(work: (sandbox: Sandbox) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const sandbox = new Sandbox(await takeUnless(signal));
    const stop = () => sandbox.ending.abort(signal?.reason);
    signal?.addEventListener("abort", stop);
    try {
      signal?.throwIfAborted();
      sandbox.endless = failureFrom(await sandbox.do({ name: "endless" }));
      return await work(sandbox);
    } finally {
      signal?.removeEventListener("abort", stop);
      clearInterval(sandbox.clock);
      python.giveBack(sandbox.interpreter);
    }
  }

  /** The result of a job. After a `Failed`, it takes no more. */
  async do<T>(job: Job): Promise<T> {
    const bytes = Object.values(job.files ?? {}).reduce((sum, file) => sum + file.length, 0);
    this.readingSeconds += (READING_SECONDS_PER_MEGABYTE * bytes) / 1e6;
    this.silentTicks = 0;
    this.isBusy = true;
    const outcome = await unless(this.ending.signal, this.interpreter.send({ job }));
    this.isBusy = false;
    if (outcome.kind === "done") return outcome.result as T;
    if (outcome.kind === "failed") throw new Failed(failureFrom(outcome.failure));
    throw new Failed(outcome.kind === "full" ? OUT_OF_MEMORY : INTERPRETER_DIED);
  }

  private tick(): void {
    if (!this.isBusy) return;
    const isPast = (ticks: number, seconds: number) => ticks > (seconds + this.readingSeconds) * TICKS_A_SECOND;
    if (isPast(++this.silentTicks, SILENT_SECONDS)) this.ending.abort(new Failed(this.endless));
    else if (isPast(++this.busyTicks, BUDGET_SECONDS)) this.ending.abort(new Failed(TOO_SLOW));
  }
}

/** The result of `work`, unless `signal` is aborted first. */
function unless<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

/** Stop must not wait for Python to arrive. */
async function takeUnless(signal: AbortSignal | undefined): Promise<Interpreter> {
  const taking = python.take();
  try {
    return await (signal ? unless(signal, taking) : taking);
  } catch (error) {
    taking.then((interpreter) => python.giveBack(interpreter)).catch(() => {});
    throw error;
  }
}
