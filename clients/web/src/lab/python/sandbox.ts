// A student's function as a player: in a worker of its own, which is ended when it passes a limit.

import { Failure } from "../failure";
import { BUDGET_SECONDS, SILENT_SECONDS } from "../limits";
import type { Batch, Player } from "../questions";
import type { Order, Report } from "./messages";

/** The build puts the bundle of `worker.ts` here. */
declare const SANDBOX_SOURCE: string;

/** Time is counted in ticks, so that a laptop which sleeps with a function at work does not fail it. */
const TICKS_A_SECOND = 4;

export class Sandbox implements Player {
  printed = "";
  // A worker from a `data:` address has no origin, and so none of the page's storage.
  private readonly worker = new Worker(`data:text/javascript,${encodeURIComponent(SANDBOX_SOURCE)}`);
  private readonly clock = setInterval(() => this.tick(), 1000 / TICKS_A_SECOND);
  private waiting: { resolve(text: string): void; reject(error: unknown): void } | undefined;
  private ended: unknown;
  private isTimed = false;
  private hasAnswered = false;
  private isRepeating = false;
  private silentTicks = 0;
  private busyTicks = 0;

  constructor(
    private readonly source: string,
    private readonly call: string,
    private readonly signal: AbortSignal,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.onerror = () => this.end(new Failure("lacks", "the browser did not let Python run"));
    signal.addEventListener("abort", this.close);
  }

  async start(): Promise<{ countsRolls: boolean }> {
    await this.order({ kind: "start", packedPython: document.getElementById("python")?.textContent ?? "" });
    this.isTimed = true;
    return { countsRolls: /\brolls\b/.test(await this.load()) };
  }

  async answer(batch: Batch): Promise<string> {
    if (batch.isFresh && this.hasAnswered) {
      this.isRepeating = true;
      await this.load();
    }
    this.hasAnswered = true;
    return this.order({ kind: "ask", batch });
  }

  readonly close = (): void => this.end(new DOMException("it was stopped", "AbortError"));

  private load(): Promise<string> {
    return this.order({ kind: "load", source: this.source, call: this.call });
  }

  private order(order: Order): Promise<string> {
    if (this.ended) return Promise.reject(this.ended);
    this.worker.postMessage(order);
    this.silentTicks = 0;
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private hear(report: Report): void {
    switch (report.kind) {
      case "printed":
        if (!this.isRepeating) this.printed += report.text;
        break;
      case "working":
        this.silentTicks = 0;
        break;
      case "done":
        this.waiting?.resolve(report.text);
        this.waiting = undefined;
        break;
      case "failed": {
        const { kind, message, line, question } = report.failure;
        this.end(new Failure(kind, message, line, question));
      }
    }
  }

  private tick(): void {
    if (!this.waiting || !this.isTimed) return;
    if (++this.silentTicks > SILENT_SECONDS * TICKS_A_SECOND) {
      this.end(new Failure("silent", `it gave no answer for ${SILENT_SECONDS} seconds; perhaps a loop never ends`));
    } else if (++this.busyTicks > BUDGET_SECONDS * TICKS_A_SECOND) {
      this.end(
        new Failure("slow", `it is too slow: it had not answered all the questions in ${BUDGET_SECONDS} seconds`),
      );
    }
  }

  private end(why: unknown): void {
    this.ended ??= why;
    this.worker.terminate();
    clearInterval(this.clock);
    this.signal.removeEventListener("abort", this.close);
    this.waiting?.reject(this.ended);
    this.waiting = undefined;
  }
}
