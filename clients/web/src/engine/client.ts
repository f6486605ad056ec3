import type { Calls, Result } from "./calls";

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

let worker: Worker;
const waiting: ((result: Result) => void)[] = [];

export function startEngine(packed: string): void {
  worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  worker.onmessage = ({ data }: MessageEvent<Result>) => waiting.shift()?.(data);
  worker.postMessage(packed);
}

/** Calls are answered in the order in which they are made. */
export async function call<C extends keyof Calls>(name: C, given: Calls[C]["given"]): Promise<Calls[C]["data"]> {
  worker.postMessage({ call: name, ...given });
  const result = (await new Promise<Result>((resolve) => waiting.push(resolve))) as Result<C>;
  if (!result.ok) throw new Refused(result.error.code, result.error.message);
  return result.data;
}
