// A strategy that is made of a few controls: the bot that it is, and the Python that plays the same.

import { isFields } from "../../store/storage";

export interface Controls {
  by: "points" | "rolls";
  points: number;
  rolls: number;
  /** It goes for one point or roll more for each `behind` points that it is behind. */
  chases: boolean;
  behind: number;
  /** It rolls until it wins once either score is within `near` of the target. */
  races: boolean;
  near: number;
}

export const RANGES = {
  points: { min: 1, max: 60 },
  rolls: { min: 1, max: 12 },
  behind: { min: 1, max: 40 },
  near: { min: 1, max: 60 },
};

/** Poor enough to leave something to find. */
export const FIRST_CONTROLS: Controls = {
  by: "points",
  points: 10,
  rolls: 2,
  chases: false,
  behind: 8,
  races: false,
  near: 25,
};

export function isControls(value: unknown): value is Controls {
  if (!isFields(value) || (value.by !== "points" && value.by !== "rolls")) return false;
  const isWithin = ([name, { min, max }]: [string, { min: number; max: number }]) =>
    Number.isInteger(value[name]) && Number(value[name]) >= min && Number(value[name]) <= max;
  return (
    typeof value.chases === "boolean" && typeof value.races === "boolean" && Object.entries(RANGES).every(isWithin)
  );
}

/** The engine's name for it. */
export function botOf({ by, points, rolls, chases, behind, races, near }: Controls): string {
  const rule = by === "points" ? `hold${points}` : `rolls${rolls}`;
  return rule + (chases ? `+chase${behind}` : "") + (races ? `+race${near}` : "");
}

export function pythonOf({ by, points, rolls, chases, behind, races, near }: Controls): string {
  const lines = [
    "# Return True to roll again, or False to hold.",
    `def choice(total, mine, theirs, ${by === "rolls" ? "rolls, " : ""}target):`,
    "    if mine + total >= target:",
    "        return False  # Enough to win.",
  ];
  if (races) lines.push(`    if max(mine, theirs) >= target - ${near}:`, "        return True  # Go for the win.");
  if (chases) lines.push("    behind = max(0, theirs - mine)");
  const more = chases ? ` + behind // ${behind}` : "";
  lines.push(by === "points" ? `    return total < ${points}${more}` : `    return rolls < ${rolls}${more}`);
  return `${lines.join("\n")}\n`;
}

export function counted(count: number, things: string): string {
  return `${count} ${count === 1 ? things.slice(0, -1) : things}`;
}

export function summaryOf(controls: Controls): string {
  const { by, chases, behind, races, near } = controls;
  const parts = [`Hold ${by === "points" ? "at" : "after"} ${counted(controls[by], by)}`];
  if (chases) parts.push(`one more for every ${behind} behind`);
  if (races) parts.push(`go for the win within ${near}`);
  return parts.join(", ");
}
