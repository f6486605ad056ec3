// The engine's questions and their answers, as Python takes and gives them.

/** What a question holds, in the order in which the engine gives it. */
export const NAMES = ["total", "mine", "theirs", "target", "rolls"];
const THEIRS = NAMES.indexOf("theirs");

/** The questions of each block are asked `repeat` times, with `theirs` one higher each time. */
export type Batch = { values: number[]; repeat: number }[];

export function countOf(blocks: Batch): number {
  return blocks.reduce((sum, { values, repeat }) => sum + (values.length / NAMES.length) * repeat, 0);
}

/** The values of all the questions in a row. There can be a million, which is too many for an object each. */
export function valuesOf(blocks: Batch): Uint16Array {
  const all = new Uint16Array(NAMES.length * countOf(blocks));
  let start = 0;
  for (const { values, repeat } of blocks) {
    for (let step = 0; step < repeat; step++) {
      for (let at = 0; at < values.length; at++) {
        all[start++] = (values[at] ?? 0) + (at % NAMES.length === THEIRS ? step : 0);
      }
    }
  }
  return all;
}

/** The letters as `answer` takes them, such as `r20hr3`, in parts that each fit a line. */
export function partsOf(letters: string): string[] {
  const counted = letters.replace(/r{2,}|h{2,}|n{2,}/g, (run) => `${run[0]}${run.length}`);
  return counted.match(/.{1,3800}\d*/g) ?? [];
}
