// MicroPython's WebAssembly module, with nothing to reach out with.
//
// A module can do only what the functions that it imports do. The loader in MicroPython's package gives it all of
// JavaScript, so it is not used. Here the module can write, read the bytes that it is given, and grow up to a limit.

import type { Bytes } from "../../bytes";

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  setThrew(threw: number, value: number): void;
  malloc(size: number): number;
  free(pointer: number): void;
  mp_js_init(pythonStackWords: number, heapBytes: number): void;
  proxy_c_init(): void;
  mp_js_do_exec(source: number, length: number, outcome: number): void;
}

const PAGE_BYTES = 65_536;
const FIRST_HEAP_BYTES = 1 << 20;
/** MicroPython's own default. It stops recursion before the module's stack, which nothing else guards, is full. */
const PYTHON_STACK_WORDS = 2048;
const STDERR = 2;
const NO_SUCH_FILE = -44;
/** In the outcome of `mp_js_do_exec`, which is three words: its kind, and the length and address of its text. */
const EXCEPTION = -1;
/** Thrown to unwind the module's stack, which is how Emscripten does `longjmp`. */
const JUMP = Symbol("longjmp");

export class OutOfMemory extends Error {}

export class Interpreter {
  private exports!: Exports;
  private input: Uint8Array = new Uint8Array();
  private reply = "";
  private readonly functions: ((...args: (number | undefined)[]) => unknown)[] = [];
  private readonly decoder = new TextDecoder();

  private constructor(
    private readonly memoryBytes: number,
    private readonly onPrint: (bytes: Uint8Array) => void,
  ) {}

  static async start(wasm: Bytes, memoryBytes: number, onPrint: (bytes: Uint8Array) => void): Promise<Interpreter> {
    const python = new Interpreter(memoryBytes, onPrint);
    const module = await WebAssembly.compile(wasm);
    const names = WebAssembly.Module.imports(module).map(({ name }) => name);
    const imports = Object.fromEntries(names.map((name) => [name, python.importNamed(name)]));
    const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
    python.exports = instance.exports as unknown as Exports;
    python.exports.emscripten_stack_init();
    python.exports.__wasm_call_ctors();
    python.exports.mp_js_init(PYTHON_STACK_WORDS, FIRST_HEAP_BYTES);
    python.exports.proxy_c_init();
    return python;
  }

  /** Runs the code with `input` on its stdin, and returns what it wrote to stderr. Garbage is collected only here. */
  run(code: string, input: Uint8Array = new Uint8Array()): string {
    const source = new TextEncoder().encode(code);
    const outcome = this.exports.malloc(12 + source.length);
    this.bytes(outcome + 12, source.length).set(source);
    this.input = input;
    this.reply = "";
    this.exports.mp_js_do_exec(outcome + 12, source.length, outcome);
    if (this.word(outcome) === EXCEPTION) {
      throw new Error(this.decoder.decode(this.bytes(this.word(outcome + 8), this.word(outcome + 4))));
    }
    this.exports.free(outcome);
    return this.reply;
  }

  private importNamed(name: string): (...args: number[]) => unknown {
    if (name.startsWith("invoke_")) return (index, a, b, c, d, e) => this.invoke(index, a, b, c, d, e);
    if (name.startsWith("__syscall_")) return () => NO_SUCH_FILE;
    switch (name) {
      case "_emscripten_throw_longjmp":
        return () => {
          throw JUMP;
        };
      case "mp_js_random_u32":
        // The seed of `random`, which the adapter imports and a student never gets.
        return () => 0;
      case "emscripten_resize_heap":
        return (size) => this.grow(size >>> 0);
      case "fd_write":
        return (file, buffers, count, done) => this.transfer(buffers, count, done, (bytes) => this.write(file, bytes));
      case "fd_read":
        return (_, buffers, count, done) => this.transfer(buffers, count, done, (bytes) => this.read(bytes));
      default:
        return () => {
          throw new Error(`${name} is not allowed`);
        };
    }
  }

  /** Each call of a Python function comes through here, so it makes no array and looks in the table only once. */
  private invoke(index: number, a?: number, b?: number, c?: number, d?: number, e?: number): unknown {
    const { exports } = this;
    const stack = exports.emscripten_stack_get_current();
    try {
      this.functions[index] ??= exports.__indirect_function_table.get(index);
      return this.functions[index]?.(a, b, c, d, e);
    } catch (thrown) {
      if (thrown !== JUMP) throw thrown;
      exports._emscripten_stack_restore(stack);
      exports.setThrew(1, 0);
      return 0;
    }
  }

  /** Past the limit it throws through Python, which so cannot catch it and go on. */
  private grow(size: number): boolean {
    if (size > this.memoryBytes) throw new OutOfMemory();
    const { memory } = this.exports;
    memory.grow(Math.ceil((size - memory.buffer.byteLength) / PAGE_BYTES));
    return true;
  }

  /** WASI's reads and writes: a list of buffers, and a place for the count of bytes that were moved. */
  private transfer(buffers: number, count: number, done: number, move: (bytes: Uint8Array) => number): number {
    let moved = 0;
    for (let buffer = buffers; buffer < buffers + 8 * count; buffer += 8) {
      moved += move(this.bytes(this.word(buffer), this.word(buffer + 4)));
    }
    new DataView(this.exports.memory.buffer).setInt32(done, moved, true);
    return 0;
  }

  private write(file: number, bytes: Uint8Array): number {
    if (file !== STDERR) this.onPrint(bytes);
    else if (this.reply.length + bytes.length > this.memoryBytes / 64) throw new OutOfMemory();
    else this.reply += this.decoder.decode(bytes, { stream: true });
    return bytes.length;
  }

  private read(bytes: Uint8Array): number {
    const part = this.input.subarray(0, bytes.length);
    bytes.set(part);
    this.input = this.input.subarray(part.length);
    return part.length;
  }

  private bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start, length);
  }

  private word(address: number): number {
    return new DataView(this.exports.memory.buffer).getInt32(address, true);
  }
}
