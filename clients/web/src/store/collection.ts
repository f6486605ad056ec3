// Games, strategies and classes are kept by one rule. When two copies of one meet, from two tabs, an import or a link,
// the copy that is further on is enough. If each has gone its own way, both are kept, and the page says so.

import { notify } from "../notices";
import {
  addKind,
  type Fields,
  freshId,
  isFields,
  isUnstored,
  type Kind,
  keysUnder,
  raw,
  read,
  remove,
  setAside,
  write,
} from "./storage";

/** One of the ways in which something has gone on. The one that stayed under the id `from` is version 1. */
interface Split {
  from: string;
  number: number;
}

export interface Kept {
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  split?: Split;
}

export type Listed<T> = T & {
  id: string;
  /** What tells it from the others, if it has split: "version 2". */
  label?: string;
};

interface Description<T> extends Omit<Kind<T>, "merge"> {
  /** Whether `copy` is the same as `other`, or has gone on from it. */
  includes(copy: T, other: T): boolean;
}

export interface Added {
  /** Where the copy now is, or the one that is further on. */
  id: string;
  outcome: "new" | "further" | "known" | "split";
}

function isKept({ time, split }: Fields): boolean {
  const isSplit = isFields(split) && typeof split.from === "string" && Number.isInteger(split.number);
  return typeof time === "number" && !Number.isNaN(new Date(time).getTime()) && (split === undefined || isSplit);
}

export class Collection<T extends Kept> {
  private readonly prefix: string;
  /** The one that was last read. A class is too large to parse each time that the screen is drawn. */
  private lastRead: { text: string | undefined; value: T | undefined } | undefined;

  constructor(private readonly description: Description<T>) {
    const { prefix, nameOf } = description;
    this.prefix = prefix;
    const merge = (key: string, copy: T) => this.add(key.slice(prefix.length), copy).outcome !== "known";
    addKind({ prefix, nameOf, merge, isWhole: this.isWhole });
  }

  private readonly isWhole = (fields: Fields): fields is Fields & T =>
    isKept(fields) && this.description.isWhole(fields);

  /** It stays the same object until it changes. */
  get(id: string): T | undefined {
    const text = this.raw(id);
    if (!this.lastRead || this.lastRead.text !== text) this.lastRead = { text, value: this.read(id) };
    return this.lastRead.value;
  }

  /** The text under which it is stored, by which to tell whether another tab has changed it. */
  raw(id: string): string | undefined {
    return raw(this.prefix + id);
  }

  isUnstored(id: string): boolean {
    return isUnstored(this.prefix + id);
  }

  /** The latest first. */
  list(): Listed<T>[] {
    const all = keysUnder(this.prefix).flatMap((key) => {
      const id = key.slice(this.prefix.length);
      const value = this.read(id);
      return value ? [{ ...value, id }] : [];
    });
    const splitIds = new Set(all.map(({ split }) => split?.from));
    const labelled = all.map((value) => {
      const hasSplit = value.split || splitIds.has(value.id);
      return { ...value, label: hasSplit ? `version ${value.split?.number ?? 1}` : undefined };
    });
    return labelled.sort((a, b) => b.time - a.time);
  }

  /** Stores a change that was made to what is there now. Any other copy goes through `add`. */
  set(id: string, value: T): void {
    write(this.prefix + id, value);
  }

  /** Takes in a copy that was made or changed elsewhere, and loses neither it nor what is here. */
  add(id: string, copy: T): Added {
    // Most of an import is like this, and need not be compared with anything.
    if (this.raw(id) === undefined && !copy.split) {
      this.set(id, copy);
      return { id, outcome: "new" };
    }
    const { includes, nameOf } = this.description;
    const from = copy.split?.from ?? id;
    const versions = this.list().filter((other) => [id, from].includes(other.id) || other.split?.from === from);
    // Of several that would do, the one under its own id is meant.
    versions.sort((a, b) => Number(b.id === id) - Number(a.id === id));
    const ahead = versions.find((other) => includes(other, copy));
    if (ahead) return { id: ahead.id, outcome: "known" };
    const behind = versions.find((other) => includes(copy, other));
    if (behind) {
      this.set(behind.id, { ...copy, split: behind.split });
      return { id: behind.id, outcome: "further" };
    }
    const numbers = versions.map(({ split }) => split?.number ?? 1);
    if (this.raw(id) === undefined && !numbers.includes(copy.split?.number ?? 1)) {
      this.set(id, copy);
      return { id, outcome: "new" };
    }
    const number = Math.max(1, ...numbers) + 1;
    const fresh = freshId();
    this.set(fresh, { ...copy, split: { from, number } });
    notify(`Two copies of ${nameOf(copy)} have gone different ways. Both are kept, and this one is version ${number}.`);
    return { id: fresh, outcome: "split" };
  }

  remove(id: string): void {
    remove(this.prefix + id);
  }

  setAside(id: string): void {
    setAside(this.prefix + id);
  }

  private read(id: string): T | undefined {
    return read(this.prefix + id, this.isWhole);
  }
}
