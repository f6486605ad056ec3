// A record in the fragment of an address: `#game1=`, then its zlib stream in base64url.

import { fromBase64, through, toBase64 } from "../bytes";
import { RECORD_BYTES, TOO_LARGE } from "./files";

const VERSION = "1";
const FRAGMENT = /^#game(\d+)=(.*)$/;

export async function fragmentOf(record: string): Promise<string> {
  const packed = toBase64(await through(new CompressionStream("deflate"), new TextEncoder().encode(record)));
  return `#game${VERSION}=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function recordIn(fragment: string): Promise<string> {
  const [, version, packed = ""] = FRAGMENT.exec(fragment) ?? [];
  if (!version) throw new Error("it holds no game");
  if (version !== VERSION) throw new Error("it was made by a later version of this page");
  if (packed.length > RECORD_BYTES) throw new Error(TOO_LARGE);
  try {
    // A link at the end of a sentence often takes the punctuation with it.
    const base64 = (/^[\w-]*/.exec(packed)?.[0] ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const bytes = await through(new DecompressionStream("deflate"), fromBase64(base64), RECORD_BYTES);
    return new TextDecoder().decode(bytes);
  } catch (error) {
    throw new Error(error instanceof RangeError ? TOO_LARGE : "it is damaged, or a part of it was cut off");
  }
}
