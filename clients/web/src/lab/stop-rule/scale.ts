// The axes of the dot plots. Two plots share them, so that they can be compared by eye.

import type { Tally } from "./experiment";

/** The same on every screen, so that a pupil's plot looks like the teacher's. */
const MOST_COLUMNS = 45;
/** A score that is rarer than this does not widen the plot until it happens. */
const RARE = 0.0002;

/** The scores that stand in one column. */
export interface Column {
  name: string;
  count: number;
  chance: number;
}

export interface Scale {
  columns: number;
  scoresInColumn: number;
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/** Round numbers from 0 to `end`, at most `most` steps apart in all. */
export function ticksTo(end: number, most: number): number[] {
  const step = roundStep(end / most);
  return Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step);
}

export function scaleOf(tallies: Tally[]): Scale {
  const inView = tallies.flatMap(({ outcomes }) => outcomes.filter(({ count, chance }) => count || chance >= RARE));
  const scores = Math.max(10, ...inView.map(({ score }) => score)) + 1;
  const scoresInColumn = roundStep(scores / MOST_COLUMNS);
  return { columns: Math.ceil(scores / scoresInColumn), scoresInColumn };
}

export function columnOf(score: number, { columns, scoresInColumn }: Scale): number {
  return Math.min(columns - 1, Math.floor(score / scoresInColumn));
}

/** How far along the axis a score lies, as a CSS length. */
export function placeOf(score: number, { columns, scoresInColumn }: Scale): string {
  return `${(100 * (score + 0.5)) / (columns * scoresInColumn)}%`;
}

/** The last column also takes the rare scores beyond it. */
export function columnsOf({ outcomes }: Tally, scale: Scale): Column[] {
  return Array.from({ length: scale.columns }, (_, index) => {
    const here = outcomes.filter(({ score }) => columnOf(score, scale) === index);
    const low = index * scale.scoresInColumn;
    const high = low + scale.scoresInColumn - 1;
    const range = low === high ? `${low}` : `${low} to ${high}`;
    return {
      name: here.some(({ score }) => score > high) ? `${low} or more` : range,
      count: here.reduce((sum, { count = 0 }) => sum + count, 0),
      chance: here.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
}
