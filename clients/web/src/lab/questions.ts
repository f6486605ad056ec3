// The engine's questions and their answers, as the lab's players take and give them.

export interface Question {
  total: number;
  mine: number;
  theirs: number;
  target: number;
  rolls: number;
}

/** What a question holds, in the order in which the engine gives it. */
export const NAMES = ["total", "mine", "theirs", "target", "rolls"];
const THEIRS = NAMES.indexOf("theirs");

export interface Batch {
  /** The questions of each are asked `repeat` times, with `theirs` one higher each time. */
  blocks: { values: number[]; repeat: number }[];
  /** The player must first forget all that it has been asked. */
  isFresh: boolean;
}

/** Whatever answers the engine's questions, with a letter for each: `r` to roll, `h` to hold, `n` for nothing. */
export interface Player {
  /** Gets ready, and says whether it is known to go by the count of rolls. */
  start(): Promise<{ countsRolls: boolean }>;
  answer(batch: Batch): Promise<string>;
}

/** The values of all the questions in a row. There can be a million, which is too many for an object each. */
export function valuesOf({ blocks }: Batch): Uint16Array {
  const all = new Uint16Array(blocks.reduce((sum, { values, repeat }) => sum + values.length * repeat, 0));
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

export function questionAt(values: ArrayLike<number>, index: number): Question {
  const at = NAMES.length * index;
  return {
    total: values[at] ?? 0,
    mine: values[at + 1] ?? 0,
    theirs: values[at + 2] ?? 0,
    target: values[at + 3] ?? 0,
    rolls: values[at + 4] ?? 0,
  };
}

/** The letters as `answer` takes them, such as `r20hr3`, in parts that each fit a line. */
export function partsOf(letters: string): string[] {
  const counted = letters.replace(/r{2,}|h{2,}|n{2,}/g, (run) => `${run[0]}${run.length}`);
  return counted.match(/.{1,3800}\d*/g) ?? [];
}
