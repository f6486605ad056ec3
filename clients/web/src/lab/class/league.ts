// Runs the open class: each entry in a sandbox of its own, and then the engine's league.

import { changed } from "../../changes";
import { Engine } from "../../engine/client";
import { all, type ReplyLine } from "../../engine/lines";
import { sentence } from "../../notices";
import { examine, forget, withdraw } from "../exam";
import { terminalCommand } from "../failure";
import { gameArguments } from "../rules";
import { type Class, callOf, classes, type Entry, type Results, type Row } from "./kept";

/** How many entries run at once. Each may take all of the memory that one is allowed. */
const LANES = 2;

/** An entry whose answers, or whose failure, the engine has. */
interface Entered {
  bot: string;
  file: string;
  cause?: string;
  command?: string;
}

/** The text that follows a line, up to the next that is not text. */
function textAfter(reply: ReplyLine[], line: ReplyLine | undefined): string {
  if (!line) return "";
  const rest = reply.slice(reply.indexOf(line) + 1);
  const end = rest.findIndex(({ type }) => type !== "text");
  return all(end < 0 ? rest : rest.slice(0, end), "text")
    .map(({ text }) => `${text}\n`)
    .join("");
}

function resultsOf(reply: ReplyLine[], entered: Entered[], { rules }: Class): Results {
  const sheetOf = (bot: string) =>
    textAfter(
      reply,
      all(reply, "sheet").find((sheet) => sheet.bot === bot),
    );
  const ranked = all(reply, "standing").map(({ bot, rank, win, perfect }): Row => {
    const file = entered.find((entry) => entry.bot === bot)?.file;
    return { bot, file, rank, win, perfect, sheet: sheetOf(bot) };
  });
  const failed = entered.filter(({ cause }) => cause).map((entry): Row => ({ ...entry, sheet: sheetOf(entry.bot) }));
  return { rows: [...ranked, ...failed], csv: textAfter(reply, all(reply, "csv")[0]), rules };
}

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
      const results = await this.hold(classes.value, signal);
      signal.throwIfAborted();
      classes.change({ results, isStale: false });
    } catch (error) {
      if (signal.aborted) return;
      this.problem = sentence(error);
    }
    this.stop();
  }

  private async hold(given: Class, signal: AbortSignal): Promise<Results> {
    const keyOf = (entry: Entry) => JSON.stringify([entry, callOf(entry, given), gameArguments(given.rules)]);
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
    const lane = async () => {
      for (let entry = due.shift(); entry; entry = due.shift()) {
        this.entered.set(keyOf(entry), await this.enter(entry, given, signal));
        progress.done++;
        changed();
        signal.throwIfAborted();
      }
    };
    const lanes = Array.from({ length: LANES }, lane);
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
    const reply = await this.engine.execute(`league ${gameArguments(given.rules)} sheets=yes csv=yes`);
    this.progress = undefined;
    this.problem = textAfter(reply, all(reply, "sheets-missing")[0]);
    return resultsOf(
      reply,
      keys.flatMap((key) => this.entered.get(key) ?? []),
      given,
    );
  }

  private async enter(entry: Entry, given: Class, signal: AbortSignal): Promise<Entered> {
    const { file } = entry;
    const call = callOf(entry, given);
    const program = { main: file, files: { [file]: new TextEncoder().encode(entry.source) }, call };
    const { name: bot, failure } = await examine(this.engine, { file, rules: given.rules, program }, signal);
    if (!failure) return { bot, file };
    await withdraw(this.engine, bot, failure);
    const command = failure.isForTerminal ? terminalCommand(file, call, given.rules) : undefined;
    return { bot, file, cause: failure.cause, command };
  }
}

export const league = new League();
