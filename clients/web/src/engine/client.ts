import { type ReplyLine, withSentences } from "./lines";
import type { Reply } from "./schema";

/** The build puts the bundle of `worker.ts` here, since a page on disk cannot load a second file. */
declare const WORKER_SOURCE: string;

/** Up to 1,300 characters or escapes of percent-encoded text, which fit in a line. */
const PIECE = /(?:%..|[^%]){1,1300}/g;

/** Any text as one word of a command. Half a surrogate pair cannot be encoded. */
export function word(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}

/** The engine's answer to what it will not do. Its message is the cause alone. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    cause: string,
    /** What would work. It mostly speaks of commands, which nobody types here. */
    readonly advice?: string,
  ) {
    super(cause);
  }
}

/** One copy of the engine, in a worker that starts at the first line. Lines are answered in order. */
export class Engine {
  private worker: Worker | undefined;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  async execute(line: string): Promise<ReplyLine[]> {
    this.worker ??= this.start();
    this.worker.postMessage(line);
    const reply = await new Promise<Reply>((resolve) => this.waiting.push(resolve));
    if (!reply.ok) throw new Refused(reply.error.code, reply.error.cause, reply.error.advice);
    return withSentences(reply.data);
  }

  /** Runs a line that takes a pasted text. All is sent at once, so that no other text can come between. */
  async executeOn(text: string, line: string): Promise<ReplyLine[]> {
    const pieces = word(text).match(PIECE) ?? [];
    const pastes = ["paste", ...pieces.map((piece) => `paste more ${piece}`)].map((paste) => this.execute(paste));
    const [reply] = await Promise.all([this.execute(line), ...pastes]);
    return reply;
  }

  /** Ends the work in hand, whose lines are refused as `stopped`. A later line starts afresh, with no tables. */
  stop(message = "the work was stopped"): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const answer of this.waiting.splice(0))
      answer({ ok: false, error: { code: "stopped", message, cause: message } });
  }

  private start(): Worker {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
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
