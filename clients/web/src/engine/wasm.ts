import { unpack } from "../bytes";
import type { Calls, Request, Result } from "./calls";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(): void;
}

export type Answer = <C extends keyof Calls>(request: Request<C>) => Result<C>;

/** Starts the engine from its module as the page holds it. */
export async function instantiate(packed: string): Promise<Answer> {
  let result = "";
  const page = {
    fresh_seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    receive(start: number, length: number) {
      result = new TextDecoder().decode(memory(start, length));
    },
  };
  const { instance } = await WebAssembly.instantiate(await unpack(packed), { page });
  const exports = instance.exports as unknown as Exports;
  const memory = (start: number, length: number) => new Uint8Array(exports.memory.buffer, start >>> 0, length);

  return (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    memory(exports.reserve(bytes.length), bytes.length).set(bytes);
    exports.answer();
    return JSON.parse(result);
  };
}
