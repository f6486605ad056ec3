// localStorage, with a version on every value. What does not fit is held in memory until there is room.

import { changed } from "../changes";
import { dismiss, notify, notifyOnce } from "../notices";

/** All pages on disk share one storage in most browsers, and so do all on one host. */
const PREFIX = "kyboi.";
const VERSION = 1;
const RETRY_MS = 5000;
const MOST_NAMED = 5;

const DAMAGED = "Something that was stored here is damaged, and has been set aside. You can play on.";
const LATER = "A later version of this page has stored something here, which this one leaves alone.";

export type Fields = Record<string, unknown>;

/** One kind of stored value, such as games or the settings. */
export interface Kind<T> {
  /** How its keys begin. */
  prefix: string;
  isWhole(fields: Fields): fields is Fields & T;
  /** What a notice calls it: "the class “7B”". */
  nameOf(value: T): string;
  /** Joins a copy from an import or another tab to what is here, and says whether it added anything. */
  merge(key: string, incoming: T): boolean;
}

const kinds: Kind<unknown>[] = [];
/** The writes that failed, each with what the storage held under its key at the time. */
const unstored = new Map<string, { text: string; replaces: string | undefined }>();
let retry: ReturnType<typeof setTimeout> | undefined;
/** The notice that names what is unstored. */
let warning = "";
let isWarningDue = false;
let hasAskedToLast = false;

export function addKind<T>(kind: Kind<T>): void {
  kinds.push(kind);
}

function kindOf(key: string): Kind<unknown> | undefined {
  return kinds.find(({ prefix }) => key.startsWith(prefix));
}

/** Storage that is blocked throws at every use, and storage that is full at a write. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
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

/** Text that is no JSON object has no fields. */
export function fieldsOf(text: string | undefined): Fields {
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

export function read<T>(key: string, isWhole: Kind<T>["isWhole"]): T | undefined {
  const text = raw(key);
  if (text === undefined) return undefined;
  const fields = fieldsOf(text);
  if (fields.version === VERSION && isWhole(fields)) return fields;
  if (isLater(fields)) notifyOnce(LATER);
  else setAside(key);
  return undefined;
}

export function write(key: string, fields: object): void {
  put(key, JSON.stringify({ ...fields, version: VERSION }));
}

function put(key: string, text: string): void {
  const waiting = unstored.get(key);
  unstored.set(key, { text, replaces: waiting ? waiting.replaces : stored(key) });
  store(key);
  if (unstored.has(key) !== Boolean(waiting)) warn();
  askToLast();
}

/** Moves a value from memory to the storage, or else arranges to try again. */
function store(key: string): void {
  const value = unstored.get(key);
  const present = stored(key);
  if (!value || isLater(fieldsOf(present))) return;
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
  const waiting = [...unstored.keys()];
  for (const key of waiting) store(key);
  if (unstored.size < waiting.length) warn();
}

export function isUnstored(key: string): boolean {
  return unstored.has(key);
}

export function isAllStored(): boolean {
  return unstored.size === 0;
}

/** "a game of Pig (3 of them) and the class “7B”". */
function namesOfUnstored(): string {
  const counts = new Map<string, number>();
  for (const [key, { text }] of unstored) {
    const fields = fieldsOf(text);
    const kind = kindOf(key);
    const name = kind?.isWhole(fields) ? kind.nameOf(fields) : "something that this page cannot read";
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => (count > 1 ? `${name} (${count} of them)` : name));
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names.slice(0, MOST_NAMED), ...rest]);
}

/** Names all that is unstored, once the writes that come together, as in an import, have been made. */
function warn(): void {
  if (isWarningDue) return;
  isWarningDue = true;
  queueMicrotask(() => {
    isWarningDue = false;
    dismiss(warning);
    if (isAllStored()) return;
    warning = `Storage is blocked or full. Not kept: ${namesOfUnstored()}. Download or export it before you leave.`;
    notify(warning);
  });
}

addEventListener("beforeunload", (event) => {
  storeAll();
  if (isAllStored()) return;
  event.preventDefault();
  // Chrome before 119 asks only for this.
  event.returnValue = true;
});
// On a phone, this is the last moment that a page can count on before it is closed.
document.addEventListener("visibilitychange", storeAll);
// Another tab has written.
addEventListener("storage", changed);

/** Asks the browser not to clear the storage. Some ask the person, so this waits until there is something to lose. */
function askToLast(): void {
  if (!hasAskedToLast && location.protocol !== "file:") navigator.storage?.persist().catch(() => {});
  hasAskedToLast = true;
}

/** Adds a value from an import or another tab. One that is damaged is left out, and replaces nothing. */
export function add(key: string, text: string): "added" | "known" | "left out" {
  if (raw(key) === text) return "known";
  const fields = fieldsOf(text);
  const kind = kindOf(key);
  if (kind && !isLater(fields)) {
    if (fields.version !== VERSION || !kind.isWhole(fields)) return "left out";
    return kind.merge(key, fields) ? "added" : "known";
  }
  // A later page can read it, or a person who recovers what was set aside.
  if (raw(key) !== undefined) return "left out";
  put(key, text);
  return "added";
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function remove(key: string): void {
  if (unstored.delete(key)) warn();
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
