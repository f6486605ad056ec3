import { unpack } from "../bytes";

interface Exports {
  memory: WebAssembly.Memory;
  start(isSafe: boolean, hasWords: boolean): void;
  reserve(length: number): number;
  answer(isJson: boolean): void;
}

/** Gives the reply to one line. */
export type Answer = (line: string) => string;

/** Starts the engine from its module as the page holds it, with some of the program's flags. */
export async function instantiate(packed: string, flags: string[]): Promise<Answer> {
  let reply = "";
  const page = {
    fresh_seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    receive(start: number, length: number) {
      reply = new TextDecoder().decode(memory(start, length));
    },
  };
  const { instance } = await WebAssembly.instantiate(await unpack(packed), { page });
  const exports = instance.exports as unknown as Exports;
  const memory = (start: number, length: number) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
  exports.start(flags.includes("--safe"), flags.includes("--words"));

  return (line) => {
    const bytes = new TextEncoder().encode(line);
    memory(exports.reserve(bytes.length), bytes.length).set(bytes);
    exports.answer(flags.includes("--json"));
    return reply;
  };
}
