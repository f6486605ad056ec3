// Runs the open class: each entry in a sandbox of its own, and then the engine's league.

import { changed } from "../../changes";
import { Engine } from "../../engine/client";
import { all, said } from "../../engine/lines";
import { sentence } from "../../notices";
import { examine, forget, withdraw, withoutRunning } from "../exam";
import { nothingToRun, terminalCommand } from "../failure";
import type { Files } from "../python/messages";
import { gameArguments } from "../rules";
import { CALL } from "../strategy/kept";
import { flawIn } from "./call";
import { filesOf, mainOf, noteOn, unpacked } from "./files";
import { basisOf, type Class, classes, type Entry, nameOf, type Results } from "./kept";
import { type Entered, resultsOf } from "./rows";

/** How many entries run at once. Each may take all of the memory that one is allowed. */
const LANES = 2;

class League {
  /** While it runs: how many entries the engine has, of how many. */
  progress: { done: number; of: number } | undefined;
  problem = "";
  private readonly engine = new Engine();
  /** By all that an entry's answers depend on, so that a late entry asks nobody else again. */
  private readonly entered = new Map<string, Entered>();
  private running: AbortController | undefined;
  private queue = Promise.resolve();

  run(): void {
    if (this.running) return;
    const running = new AbortController();
    this.running = running;
    this.problem = "";
    this.progress = { done: 0, of: classes.value.entries.length };
    changed();
    // A run that was stopped must first have cleared up in the engine.
    this.queue = this.queue.then(() => this.attempt(running.signal));
  }

  /** Keeps the answers that are in, unless the engine itself is at work and has to be ended. */
  stop(): void {
    if (this.progress && this.progress.done === this.progress.of) {
      this.engine.stop();
      this.entered.clear();
    }
    this.running?.abort();
    this.running = undefined;
    this.progress = undefined;
    changed();
  }

  private async attempt(signal: AbortSignal): Promise<void> {
    try {
      signal.throwIfAborted();
      const [id, given] = [classes.id, classes.value];
      if (given.entries.length === 0) throw new Error("add the pupils’ files or links first");
      if (await flawIn(given.call)) throw new Error("nothing was run: fix the call first");
      signal.throwIfAborted();
      const results = await this.hold(id, given, signal);
      signal.throwIfAborted();
      classes.change({ results, isStale: false, revealed: classes.value.revealed && 0 });
    } catch (error) {
      if (signal.aborted) return;
      this.problem = sentence(error);
    }
    this.stop();
  }

  private async hold(classId: string, given: Class, signal: AbortSignal): Promise<Results> {
    const keyOf = (entry: Entry) => classId + basisOf({ ...given, entries: [entry] });
    const keys = given.entries.map(keyOf);
    for (const [key, { bot }] of this.entered) {
      if (keys.includes(key)) continue;
      forget(this.engine, bot);
      this.entered.delete(key);
    }
    const due = given.entries.filter((entry) => !this.entered.has(keyOf(entry)));
    const progress = { done: this.entered.size, of: keys.length };
    this.progress = progress;
    changed();
    const shared = await unpacked(given.shared ?? []);
    const lane = async () => {
      for (let entry = due.shift(); entry; entry = due.shift()) {
        this.entered.set(keyOf(entry), await this.enter(entry, shared, given, signal));
        progress.done++;
        changed();
        signal.throwIfAborted();
      }
    };
    const lanes = Array.from({ length: LANES }, lane);
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    const reply = await this.engine.execute(`league ${gameArguments(given.rules)} sheets=parts csv=excel`);
    this.progress = undefined;
    this.problem = said(all(reply, "sheets-missing"));
    return resultsOf(
      reply,
      keys.flatMap((key) => this.entered.get(key) ?? []),
      given,
    );
  }

  private async enter(entry: Entry, shared: Files, given: Class, signal: AbortSignal): Promise<Entered> {
    const { file, flaw, isFromLink } = entry;
    const { rules } = given;
    const call = isFromLink ? CALL : given.call;
    const program = { main: mainOf(entry), files: { ...shared, ...(await filesOf(entry)) }, call };
    const candidate = { file, name: nameOf(entry), bot: entry.bot, note: noteOn(entry), rules, program };
    const { name: bot, failure } = flaw
      ? await withoutRunning(this.engine, candidate, nothingToRun(flaw))
      : await examine(this.engine, candidate, signal);
    if (!failure) return { bot, entry };
    await withdraw(this.engine, bot, failure);
    return { bot, entry, failure, command: failure.isForTerminal ? terminalCommand(file, call, rules) : undefined };
  }
}

export const league = new League();

/** Changes what the results depend on. A run that is under way would be about another class than the one on show. */
export function amend(change: Partial<Class>): void {
  league.stop();
  league.problem = "";
  classes.change({ ...change, isStale: true });
}
