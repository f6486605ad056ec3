export type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function toBase64(bytes: Bytes): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Bytes as text that can be stored: gzipped, in base64. */
export async function pack(bytes: Bytes): Promise<string> {
  return toBase64(await through(new CompressionStream("gzip"), bytes));
}

/** Undoes `pack`. The build puts modules in the page in the same form. */
export function unpack(packed: string): Promise<Bytes> {
  return through(new DecompressionStream("gzip"), fromBase64(packed));
}

/** Compresses or decompresses. It gives up with a RangeError once the result is past `limit` bytes. */
export async function through(
  filter: CompressionStream | DecompressionStream,
  bytes: Bytes,
  limit = Number.POSITIVE_INFINITY,
): Promise<Bytes> {
  const source = new ReadableStream<BufferSource>({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  const reader = source.pipeThrough(filter).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > limit) throw new RangeError("too large");
    chunks.push(read.value);
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
