// Four bytes in five characters, which makes the page 30 KB smaller than base64 would.
// The digits are ASCII from "(" on, with "~" for the "<" that could end a script element.

import type { Bytes } from "../bytes";

const ZERO = 40;
const PLACES = [85 ** 4, 85 ** 3, 85 ** 2, 85, 1];

/** A last group that is short has as many characters fewer as it has bytes fewer. */
export function toBase85(bytes: Uint8Array): string {
  const padding = -bytes.length & 3;
  const words = new DataView(new ArrayBuffer(bytes.length + padding));
  new Uint8Array(words.buffer).set(bytes);
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) {
    text += String.fromCharCode(...PLACES.map((place) => ZERO + (Math.floor(words.getUint32(at) / place) % 85)));
  }
  return text.slice(0, text.length - padding).replaceAll("<", "~");
}

export function fromBase85(text: string): Bytes {
  const groups = Math.ceil(text.length / 5);
  const digits = text.replaceAll("~", "<").padEnd(5 * groups, String.fromCharCode(ZERO + 84));
  const words = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) word = 85 * word + digits.charCodeAt(at) - ZERO;
    words.setUint32(4 * group, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - (digits.length - text.length));
}
