// Adds one drop after another to the open class, asks about a pupil who is in it already, and says what became of all.

import { changed } from "../../changes";
import { notify, sentence } from "../../notices";
import { flawIn } from "./call";
import type { Item } from "./download";
import { haveSameFiles } from "./files";
import { type Download, type HandIns, handInsOf, readDownload, surveysOf } from "./hand-ins";
import { type Arrival, joined } from "./joining";
import { classes, type Entry, nameOf } from "./kept";
import { amend } from "./league";
import { readLinks } from "./links";

/** A hand-in that seems to be from a pupil who has an entry. */
export interface Clash {
  entry: Entry;
  earlier: Entry;
  isUnchanged: boolean;
}

export type Choice = "replace" | "both" | "leave out";

export interface Question {
  clash: Clash;
  /** How many more there are that are changed, or unchanged, as this one is. */
  alike: number;
  answer(choice: Choice, isForAllAlike: boolean): void;
}

export interface News {
  kind: "done" | "skipped" | "problem";
  text: string;
}

export function entriesInWords(count: number): string {
  return count === 1 ? "1 entry" : `${count} entries`;
}

/** Without spaces, punctuation or the number that a second copy gets. */
function bareNameOf(entry: Entry): string {
  return nameOf(entry)
    .replace(/\(\d+\)$/, "")
    .replace(/[\s\p{P}]/gu, "");
}

/** The entries that may be the same pupil's. Names count last, and never against two numbers from a school. */
function candidatesFor(entry: Entry, entries: Entry[]): Entry[] {
  const areAlike = (a?: string, b?: string) => a !== undefined && a.toLowerCase() === b?.toLowerCase();
  const likely = entries.filter(({ pupil, file }) => areAlike(pupil, entry.pupil) || areAlike(file, entry.file));
  if (likely.length > 0) return likely;
  const unnumbered = entries.filter(({ schoolId }) => !schoolId || !entry.schoolId);
  return unnumbered.filter((other) => areAlike(bareNameOf(other), bareNameOf(entry)));
}

async function clashOf(entry: Entry, entries: Entry[]): Promise<Clash | undefined> {
  const candidates = candidatesFor(entry, entries);
  for (const earlier of candidates) {
    if (await haveSameFiles(earlier, entry)) return { entry, earlier, isUnchanged: true };
  }
  const [earlier] = candidates;
  return earlier && { entry, earlier, isUnchanged: false };
}

/** Nothing if the call is no good, or if it must fit the first files of a class and none defines its function. */
async function handInsByCall(download: Download, mustFitCall: boolean): Promise<HandIns | undefined> {
  const kept = classes.value;
  if (await flawIn(kept.call)) return undefined;
  const surveys = await surveysOf(download, kept.call);
  const handIns = await handInsOf(download, surveys, kept);
  const fits = kept.entries.length > 0 || [...surveys.values()].some(({ defines }) => defines);
  return fits || !mustFitCall || handIns.newcomers.length === 0 ? handIns : undefined;
}

class Intake {
  news: News[] = [];
  question: Question | undefined;
  /** They wait for a call that fits them, since the call tells a pupil's file from a module. */
  private waiting: Download[] = [];
  private drops = 0;
  private queue = Promise.resolve();
  /** The class that the drop in hand was made on. */
  private classId = "";

  get isBusy(): boolean {
    return this.drops > 0;
  }

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  addFiles(items: Item[] | Promise<Item[]>): void {
    this.inTurn(async () => {
      this.waiting.unshift(await readDownload(await items));
      await this.addWaiting({ mustFitCall: true });
    });
  }

  addLinks(text: string): void {
    this.inTurn(async () => this.add(await readLinks(text)));
  }

  /** Resolves once all that was dropped has been dealt with, what waits too. */
  async finish(): Promise<void> {
    await this.queue;
    if (this.isWaiting) this.inTurn(() => this.addWaiting({ mustFitCall: false }));
    await this.queue;
  }

  /** For when another class is opened. */
  clear(): void {
    this.news = [];
    this.waiting = [];
  }

  private inTurn(work: () => Promise<void>): void {
    if (!this.isBusy) this.news = [];
    const classId = classes.id;
    this.drops++;
    changed();
    this.queue = this.queue.then(async () => {
      this.classId = classId;
      await work().catch((error: unknown) => this.tell("problem", `Nothing was added. ${sentence(error)}`));
      this.drops--;
      changed();
    });
  }

  private tell(kind: News["kind"], text: string): void {
    this.news = [...this.news, { kind, text }];
  }

  private tellOf(kind: News["kind"], lead: string, names: string[]): void {
    if (names.length > 0) this.tell(kind, `${lead}: ${names.join(", ")}.`);
  }

  private async addWaiting({ mustFitCall }: { mustFitCall: boolean }): Promise<void> {
    for (const download of this.waiting.splice(0)) {
      const handIns = await handInsByCall(download, mustFitCall);
      if (handIns) await this.add(handIns);
      else this.waiting.push(download);
    }
  }

  private async add({ newcomers, shared, skipped }: HandIns): Promise<void> {
    const arrivals: Arrival[] = [];
    const clashes: Clash[] = [];
    for (const newcomer of newcomers) {
      const clash = await clashOf(newcomer, classes.value.entries);
      if (clash) clashes.push(clash);
      else arrivals.push({ entry: newcomer });
    }
    // Only a school's id makes it sure that the same code is from the same pupil.
    const known = clashes.filter(({ isUnchanged, entry }) => isUnchanged && entry.schoolId);
    const choices = await this.choicesFor(clashes.filter((clash) => !known.includes(clash)));
    const declined: Clash[] = [];
    for (const [clash, choice] of choices) {
      const isReplaced = arrivals.some(({ replaces }) => replaces === clash.earlier);
      if (choice === "leave out") declined.push(clash);
      else arrivals.push({ ...clash, replaces: choice === "replace" && !isReplaced ? clash.earlier : undefined });
    }
    if (classes.id !== this.classId) return notify("The files were not added, as another class was opened meanwhile.");

    // Another tab may have changed the class by now.
    const kept = classes.value;
    const newShared = shared.filter(
      (file) => !kept.shared?.some(({ place, packed }) => place === file.place && packed === file.packed),
    );
    const { admitted, unkept, ...files } = joined(kept, arrivals, newShared);
    const keptShared = newShared.filter((file) => files.shared.includes(file));
    if (admitted.length + keptShared.length > 0) amend(files);

    const namesOf = (some: Arrival[]) => some.map(({ entry }) => nameOf(entry));
    const added = admitted.filter(({ replaces }) => !replaces);
    const replaced = admitted.filter(({ replaces }) => replaces);
    const placesShared = keptShared.map(({ place }) => place);
    if (newcomers.length + shared.length === 0)
      this.tell("problem", "Nothing was added, as there is no entry in that.");
    // A file that comes alone may be called anything, such as `pig.py`.
    else if (added.length === 1) this.tellOf("done", "Added 1 entry", namesOf(added));
    else this.tell("done", `Added ${entriesInWords(added.length)}.`);
    this.tellOf("done", "Replaced", namesOf(replaced));
    this.tellOf("done", "Every entry can use", placesShared);
    this.tellOf("problem", "Not added, as the class has no more room", unkept);
    this.tellOf("skipped", "Here already, and unchanged", namesOf(known));
    this.tellOf("skipped", "Left out", namesOf(declined));
    for (const text of skipped) this.tell("skipped", text);
  }

  private async choicesFor(clashes: Clash[]): Promise<Map<Clash, Choice>> {
    const choices = new Map<Clash, Choice>();
    for (const clash of clashes) {
      if (choices.has(clash)) continue;
      const alike = clashes.filter((other) => !choices.has(other) && other.isUnchanged === clash.isUnchanged);
      await new Promise<void>((resolve) => {
        const answer = (choice: Choice, isForAllAlike: boolean) => {
          for (const each of isForAllAlike ? alike : [clash]) choices.set(each, choice);
          resolve();
        };
        this.question = { clash, alike: alike.length - 1, answer };
        changed();
      });
    }
    this.question = undefined;
    return choices;
  }
}

export const intake = new Intake();
