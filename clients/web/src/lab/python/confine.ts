// What a worker does to itself before it runs other people's code. The page's content policy forbids requests besides.

import { MEMORY_BYTES } from "../limits";

const WASM_PAGE_BYTES = 65_536;

/** The language's own objects, and what Pyodide needs of the browser's. None reaches beyond the worker. */
const HARMLESS = new Set(
  `Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error EvalError FinalizationRegistry
  Float32Array Float64Array Function Int8Array Int16Array Int32Array Intl JSON Map Math Number Object Promise Proxy
  RangeError ReferenceError Reflect RegExp Set String Symbol SyntaxError TextDecoder TextEncoder TypeError URIError
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array WeakMap WeakRef WeakSet WebAssembly
  clearTimeout console constructor crypto globalThis isFinite isNaN parseFloat parseInt performance postMessage
  setTimeout`.split(/\s+/),
);

/** Removes all else, such as `fetch`, `Worker` and `caches`, which WebKit gives even to a worker with no origin. */
export function dropPowers(): void {
  for (let scope: object = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!HARMLESS.has(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

interface StoredFile {
  contents: Uint8Array;
}

type Resize = (file: StoredFile, bytes: number) => void;

/** Emscripten's files, which lie outside the interpreter's memory. */
export interface FileStore {
  expandFileStorage: Resize;
  resizeFileStorage: Resize;
}

/** Holds the interpreter's memory and its files together to the limit. */
export function limitMemory(files: FileStore, onFull: () => void): void {
  let heapBytes = 0;
  let fileBytes = 0;
  const allow = (bytes: number) => {
    if (bytes <= MEMORY_BYTES) return;
    onFull();
    throw new RangeError("out of memory");
  };

  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    heapBytes = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    allow(heapBytes + fileBytes);
    return grow.call(this, pages);
  };

  const counted =
    (resize: Resize): Resize =>
    (file, bytes) => {
      const others = fileBytes - file.contents.length;
      allow(heapBytes + others + bytes);
      resize(file, bytes);
      fileBytes = others + file.contents.length;
    };
  files.expandFileStorage = counted(files.expandFileStorage);
  files.resizeFileStorage = counted(files.resizeFileStorage);
}
