import { expect, test } from "@playwright/test";
import { fromBase85, toBase85 } from "../src/engine/base85";

test("bytes of any length come back from base 85, which has no '<'", () => {
  for (let length = 0; length < 10; length++) {
    const samples = Array.from({ length: 256 }, (_, byte) => new Uint8Array(length).fill(byte));
    const texts = samples.map(toBase85);
    expect(texts.join("")).not.toContain("<");
    expect(texts.map((text) => fromBase85(text).join())).toEqual(samples.map((bytes) => bytes.join()));
  }
});
