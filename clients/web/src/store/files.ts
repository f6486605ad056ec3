/** Several times the longest game to the highest target. */
const RECORD_BYTES = 500_000;

export async function readRecord(file: Blob): Promise<string> {
  if (file.size > RECORD_BYTES) {
    throw new Error(`it is over ${RECORD_BYTES / 1000} KB, which is far more than a game needs`);
  }
  return textOf(file);
}

export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // As in the terminal, a byte-order mark means UTF-16, which some Windows programs write.
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}
