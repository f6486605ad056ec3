// The kept strategies or the kept classes, of which one is open. All tabs work on the one that is stored.

import { changed } from "../changes";
import { Collection, type Kept, type Listed } from "../store/collection";
import { type Fields, freshId, isFields } from "../store/storage";

export interface Work extends Kept {
  name: string;
  /** How many changes were made each time that it was open. By this an older copy is told from one that has split. */
  edits?: Record<string, number>;
}

function isWork({ name, edits = {} }: Fields): boolean {
  return typeof name === "string" && isFields(edits) && Object.values(edits).every(Number.isInteger);
}

/** Work that has no count of its changes is known by the time of its last. */
function editsOf({ edits, time }: Work): Record<string, number> {
  return edits ?? { [time]: 0 };
}

function contentOf(work: Work): string {
  const { time, edits, split, id, label, ...content }: Partial<Listed<Work>> = work;
  return JSON.stringify({ ...content, version: undefined });
}

function includes(work: Work, other: Work): boolean {
  const edits = editsOf(work);
  const hasEveryEdit = Object.entries(editsOf(other)).every(([editor, count]) => (edits[editor] ?? -1) >= count);
  return (work.edits !== undefined && hasEveryEdit) || contentOf(work) === contentOf(other);
}

interface Opened<T> {
  id: string;
  /** As it was last seen, in case another tab deletes it. */
  value: T;
  /** Under which this tab counts its changes. */
  editor: string;
  /** Whether somebody has opened or changed it, so that it is not open only for being the latest. */
  isChosen: boolean;
}

export class Shelf<T extends Work> {
  private readonly collection: Collection<T>;
  private opened: Opened<T> | undefined;

  constructor(
    noun: "strategy" | "class",
    isWhole: (fields: Fields) => fields is Fields & T,
    /** A new one, which is not stored until it is changed. */
    private readonly blank: (number: number) => T,
  ) {
    this.collection = new Collection<T>({
      prefix: `lab.${noun}.`,
      isWhole: (fields): fields is Fields & T => isWork(fields) && isWhole(fields),
      nameOf: ({ name }) => `the ${noun} “${name}”`,
      includes,
    });
  }

  get id(): string {
    return this.current.id;
  }

  /** The open one as it is now stored, with what other tabs have done to it. */
  get value(): T {
    const { current } = this;
    current.value = this.collection.get(current.id) ?? current.value;
    return current.value;
  }

  /** Whether the storage had no room for the open one. */
  get isUnstored(): boolean {
    return this.collection.isUnstored(this.id);
  }

  get isChosen(): boolean {
    return this.current.isChosen;
  }

  private get current(): Opened<T> {
    this.opened ??= this.opening(this.list()[0]?.id);
    return this.opened;
  }

  /** What is stored, the latest first. */
  list(): Listed<T>[] {
    return this.collection.list();
  }

  change(change: Partial<T>): void {
    const { id, editor } = this.current;
    const before = this.value;
    this.current.isChosen = true;
    const edits = editsOf(before);
    const counted = { ...edits, [editor]: (edits[editor] ?? 0) + 1 };
    this.collection.set(id, { ...before, ...change, time: Date.now(), edits: counted });
    changed();
  }

  /** Stores and opens a new one, which is blank apart from `fields`. */
  add(fields: Partial<T> = {}): void {
    this.opened = this.opening(undefined);
    this.change({ ...fields, split: undefined });
  }

  /** Opens that one. With none, the one that was chosen stays open, or else the latest is. */
  open(id: string | undefined): void {
    if (id !== undefined && this.collection.get(id)) this.opened = { ...this.opening(id), isChosen: true };
    else if (!this.opened?.isChosen) this.opened = undefined;
    changed();
  }

  /** Deletes the open one, and opens the latest of the rest. */
  discard(): void {
    this.collection.remove(this.id);
    this.opened = undefined;
    changed();
  }

  private opening(id = freshId()): Opened<T> {
    const value = this.collection.get(id) ?? this.blank(this.list().length + 1);
    return { id, value, editor: freshId(), isChosen: false };
  }
}
