import { changed } from "../changes";
import { addKind, type Fields, isFields, read, write } from "./storage";

export const PACES = ["steady", "quick", "instant"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export interface Settings {
  pace: (typeof PACES)[number];
  theme: (typeof THEMES)[number];
  tutor: boolean;
  /** The new-game form as it was last left, by field: `name1`, `pig.target`. */
  form: Record<string, string>;
}

const DEFAULTS: Settings = { pace: "steady", theme: "auto", tutor: false, form: {} };

function isSettings(fields: Fields): fields is Fields & Settings {
  return (
    PACES.some((pace) => pace === fields.pace) &&
    THEMES.some((theme) => theme === fields.theme) &&
    typeof fields.tutor === "boolean" &&
    isFields(fields.form) &&
    Object.values(fields.form).every((value) => typeof value === "string")
  );
}

const stored = (): Settings => read("settings", isSettings) ?? DEFAULTS;

export let settings: Readonly<Settings> = stored();

function merge(_: string, incoming: Settings): boolean {
  settings = incoming;
  write("settings", settings);
  return true;
}

addKind({ prefix: "settings", isWhole: isSettings, nameOf: () => "your settings", merge });

/** Starts from what is stored, so that it does not take back another tab's changes. */
export function changeSettings(change: Partial<Settings>): void {
  const before = stored();
  settings = { ...before, ...change, form: { ...before.form, ...change.form } };
  write("settings", settings);
  changed();
}
