/** Two decimals, since good strategies differ by less than a tenth of a point. */
export function exactPercent(chance: number): string {
  return `${(100 * chance).toFixed(2)}%`;
}
