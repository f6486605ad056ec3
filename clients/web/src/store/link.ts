// A text in the fragment of an address: its kind and version, as in `#game1=`, then its zlib stream in base64url.

import { fromBase64, through, toBase64 } from "../bytes";

/** Each kind of link, and the version of it that this page writes. A turn holds a record, as a game does. */
const VERSIONS = { game: 1, turn: 1, strategy: 1 };
/** Room for the longest strategy, with the escapes that JSON adds. */
const MOST_BYTES = 2_000_000;
const TOO_LARGE = `it is over ${MOST_BYTES / 1e6} MB, which is far more than a link needs`;
const FRAGMENT = /^#([a-z]+)(\d+)=(.*)$/;

export type LinkKind = keyof typeof VERSIONS;

function isKind(kind: string): kind is LinkKind {
  return Object.hasOwn(VERSIONS, kind);
}

export async function fragmentOf(text: string, kind: LinkKind = "game"): Promise<string> {
  const packed = toBase64(await through(new CompressionStream("deflate"), new TextEncoder().encode(text)));
  return `#${kind}${VERSIONS[kind]}=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function readLink(fragment: string): Promise<{ kind: LinkKind; text: string }> {
  const [, kind = "", version, packed = ""] = FRAGMENT.exec(fragment) ?? [];
  if (!isKind(kind)) throw new Error("it holds no game");
  if (Number(version) !== VERSIONS[kind]) throw new Error("it was made by a later version of this page");
  if (packed.length > MOST_BYTES) throw new Error(TOO_LARGE);
  try {
    // A link at the end of a sentence often takes the punctuation with it.
    const base64 = (/^[\w-]*/.exec(packed)?.[0] ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const bytes = await through(new DecompressionStream("deflate"), fromBase64(base64), MOST_BYTES);
    return { kind, text: new TextDecoder().decode(bytes) };
  } catch (error) {
    throw new Error(error instanceof RangeError ? TOO_LARGE : "it is damaged, or a part of it was cut off");
  }
}
