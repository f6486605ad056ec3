// localStorage, with a version on every value. What cannot be stored lasts as long as the page is open.

import { notifyOnce } from "../notices";

/** All pages on disk share one storage, and so do all on one host. */
const PREFIX = "kyboi.";
const VERSION = 1;

const CANNOT_STORE =
  "This browser's storage is blocked or full. You can play on, but download any game that you want to keep.";
const DAMAGED = "Something that was stored here is damaged, and has been set aside. You can play on.";
const LATER = "A later version of this page has stored something here, which this one leaves alone.";

export type Fields = Record<string, unknown>;

const unstored = new Map<string, string>();

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    notifyOnce(CANNOT_STORE);
    return undefined;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** The value as it is stored, by which to tell whether another tab has changed it. */
export function raw(key: string): string | undefined {
  return unstored.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

function parsed(text: string | undefined): Fields {
  try {
    const value: unknown = JSON.parse(text ?? "{}");
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

function isLater({ version }: Fields): boolean {
  return typeof version === "number" && version > VERSION;
}

export function read<T>(key: string, isWhole: (fields: Fields) => fields is Fields & T): T | undefined {
  const text = raw(key);
  if (text === undefined) return undefined;
  const fields = parsed(text);
  if (fields.version === VERSION && isWhole(fields)) return fields;
  if (isLater(fields)) notifyOnce(LATER);
  else setAside(key);
  return undefined;
}

export function write(key: string, fields: object): void {
  const isOurs = !isLater(parsed(attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined));
  const text = JSON.stringify({ ...fields, version: VERSION });
  unstored.set(key, text);
  if (!isOurs) return;
  attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    unstored.delete(key);
  });
}

export function remove(key: string): void {
  unstored.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

/** Moves a damaged value to where it is not read again, and can still be recovered by hand. */
export function setAside(key: string): void {
  const text = raw(key) ?? "";
  notifyOnce(DAMAGED);
  attempt((storage) => {
    storage.setItem(`${PREFIX}damaged.${key}`, text);
    remove(key);
  });
}

export function keysUnder(start: string): string[] {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}
