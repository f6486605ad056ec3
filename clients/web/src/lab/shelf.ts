// The kept strategies or the kept classes, of which one is open.

import { changed } from "../changes";
import { type Fields, freshId, keysUnder, raw, read, remove, write } from "../store/storage";

export interface Kept {
  name: string;
  /** When it was last changed or opened, in milliseconds since 1970. */
  time: number;
}

export class Shelf<T extends Kept> {
  private opened: { key: string; value: T; seen: string | undefined } | undefined;

  constructor(
    private readonly prefix: string,
    private readonly isWhole: (fields: Fields) => fields is Fields & T,
    /** A new one, which is not stored until it is changed. */
    private readonly blank: (number: number) => T,
  ) {}

  get key(): string {
    return this.current.key;
  }

  get value(): T {
    return this.current.value;
  }

  private get current() {
    this.opened ??= this.latest();
    return this.opened;
  }

  /** What is stored, the latest first. */
  list(): { key: string; value: T }[] {
    const kept = keysUnder(this.prefix).flatMap((key) => {
      const value = read(key, this.isWhole);
      return value ? [{ key, value }] : [];
    });
    return kept.sort((a, b) => b.value.time - a.value.time);
  }

  /** If another tab has changed the open one, this tab's goes to a key of its own, and neither is lost. */
  change(change: Partial<T>): void {
    const { key, value, seen } = this.current;
    this.keep(raw(key) === seen ? key : this.prefix + freshId(), { ...value, ...change });
  }

  add(value: T = this.blank(this.list().length + 1)): void {
    this.keep(this.prefix + freshId(), value);
  }

  open(key: string): void {
    const value = read(key, this.isWhole);
    if (value) this.keep(key, value);
  }

  /** Deletes the open one, and opens the latest of the rest. */
  discard(): void {
    remove(this.key);
    this.opened = undefined;
    changed();
  }

  /** Takes in what an import has stored since a blank one was opened. */
  refresh(): void {
    if (this.opened?.seen === undefined) this.opened = undefined;
  }

  private latest() {
    const [{ key, value } = { key: this.prefix + freshId(), value: this.blank(1) }] = this.list();
    return { key, value, seen: raw(key) };
  }

  private keep(key: string, value: T): void {
    const stamped = { ...value, time: Date.now() };
    write(key, stamped);
    this.opened = { key, value: stamped, seen: raw(key) };
    changed();
  }
}
