// localStorage, with a version on every value. What cannot be stored is held in memory until there is room.

import { notifyOnce } from "../notices";

/** All pages on disk share one storage, and so do all on one host. */
const PREFIX = "kyboi.";
const VERSION = 1;

const CANNOT_STORE =
  "This browser's storage is blocked or full. You can play on, but download any game that you want to keep.";
const DAMAGED = "Something that was stored here is damaged, and has been set aside. You can play on.";
const LATER = "A later version of this page has stored something here, which this one leaves alone.";

export type Fields = Record<string, unknown>;

/** Joins a value from elsewhere to the different one that is under its key, and says whether it added anything. */
type Merge = (key: string, incoming: Fields) => boolean;

const RETRY_MS = 5000;

/** The writes that failed, each with what the storage held under its key at the time. */
const unstored = new Map<string, { text: string; replaces: string | undefined }>();
const merges = new Map<string, Merge>();
let retry: ReturnType<typeof setTimeout> | undefined;
let hasAskedToLast = false;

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

function stored(key: string): string | undefined {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** The value as it is stored, by which to tell whether another tab has changed it. */
export function raw(key: string): string | undefined {
  return unstored.get(key)?.text ?? stored(key);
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
  put(key, JSON.stringify({ ...fields, version: VERSION }));
}

function put(key: string, text: string): void {
  const { replaces } = unstored.get(key) ?? { replaces: stored(key) };
  unstored.set(key, { text, replaces });
  store(key);
  askToLast();
}

/** Moves a value from memory to the storage, or else arranges to try again. */
function store(key: string): void {
  const value = unstored.get(key);
  const present = stored(key);
  if (!value || isLater(parsed(present))) return;
  if (present !== value.replaces) {
    // Another tab has written here since the first try, and must not be overwritten.
    unstored.delete(key);
    add(key, value.text);
    return;
  }
  attempt((storage) => {
    storage.setItem(PREFIX + key, value.text);
    unstored.delete(key);
  });
  if (unstored.has(key)) retry ??= setTimeout(storeAll, RETRY_MS);
}

function storeAll(): void {
  clearTimeout(retry);
  retry = undefined;
  for (const key of [...unstored.keys()]) store(key);
}

// This is the last moment that a page can count on before it is closed.
document.addEventListener("visibilitychange", storeAll);

/** Asks the browser not to clear the storage. Some ask the person, so this waits until there is something to lose. */
function askToLast(): void {
  if (!hasAskedToLast && location.protocol !== "file:") navigator.storage?.persist().catch(() => {});
  hasAskedToLast = true;
}

/** Says what `add` does when a key that begins with `start` is taken. */
export function onClash(start: string, merge: Merge): void {
  merges.set(start, merge);
}

/**
 * Adds a value from an export or from another tab, and says whether it was news. If its key is taken and has no merge,
 * one of a list (`kind.ID`) is kept beside the other, and any other takes the other's place.
 */
export function add(key: string, text: string): boolean {
  const present = raw(key);
  if (present === text) return false;
  if (present === undefined) {
    put(key, text);
    return true;
  }
  const incoming = parsed(text);
  const isReadable = incoming.version === VERSION;
  const merge = [...merges].find(([start]) => key.startsWith(start))?.[1];
  if (merge && isReadable) return merge(key, incoming);
  const list = key.slice(0, key.lastIndexOf(".") + 1);
  if (!list && !isReadable) return false;
  if (list && keysUnder(list).some((other) => raw(other) === text)) return false;
  put(list ? list + freshId() : key, text);
  return true;
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function remove(key: string): void {
  unstored.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  storeAll();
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
  const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}
