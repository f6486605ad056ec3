// The page's end of one worker.

import type { Order, Parts, Report } from "./messages";

type Outcome = Exclude<Report, { kind: "printed" | "working" }>;

/** A `data:` address for a script. Escaping no more than it must keeps it short, which makes a start quicker. */
export function addressOf(script: string): string {
  // Without a name, each line of an error's stack would hold the whole address.
  const named = `${script}\n//# sourceURL=python-worker.js`;
  return `data:text/javascript;charset=utf-8,${named.replace(/[^ -~]+|[%#]/g, encodeURIComponent)}`;
}

export class Interpreter {
  /** How its start went. */
  readonly started: Promise<Outcome>;
  onProgress: (report: Exclude<Report, Outcome>) => void = () => {};
  private readonly worker: Worker;
  private settle: (outcome: Outcome) => void = () => {};

  constructor(address: string, parts: Parts) {
    // A worker from a `data:` address has no origin, and so none of the page's storage.
    this.worker = new Worker(address, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Report>) =>
      data.kind === "printed" || data.kind === "working" ? this.onProgress(data) : this.settle(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.settle({ kind: "dead", why: event.message || "the browser did not let it run" });
    };
    this.started = this.send({ parts });
  }

  /** It takes one order at a time. */
  send(order: Order): Promise<Outcome> {
    this.worker.postMessage(order);
    return new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  end(): void {
    this.worker.terminate();
  }
}
