// Judges the open strategy. The chance against perfect play comes first, and the rest as it is worked out.

import { changed } from "../../changes";
import { Engine, Refused } from "../../engine/client";
import { all, one, type ReplyLine } from "../../engine/lines";
import { atSpareTable } from "../../engine/table";
import { type Policy, policyOf } from "../../learn/policy";
import { sentence } from "../../notices";
import { examine, forget, type Given } from "../exam";
import type { Failure } from "../failure";
import { gameArguments, type Rules } from "../rules";
import { botOf } from "./controls";
import { CALL, fileNameOf, hasTried, type Plan, planOf, signatureOf, strategies, withTry } from "./kept";

/** Holds a function's answers, and so also plays the games against it. */
export const benchEngine = new Engine();

/** Gives the first figure for controls, which so never waits for the slower figures of the last ones. */
const quickEngine = new Engine();

/** How long controls must stay as they are to count as a try, and for the slower figures to be worth the work. */
const SETTLED_MILLISECONDS = 400;

/** A habit that loses less of the games is not worth a pupil's attention. */
const LEAST_LOSS = 0.0005;

export interface Rival {
  level: string;
  bot: string;
  odds: ReplyLine<"odds">;
}

export interface Judgement {
  /** The id of the strategy that it is about. */
  id: string;
  plan: Plan;
  rules: Rules;
  printed: string;
  /** What each of a function's parameters got. */
  given: Given[];
  failure?: Failure;
  /** The engine's refusal, as of rules that it cannot solve. */
  problem?: string;
  /** The name under which it can be played against. */
  bot?: string;
  win?: number;
}

/** What takes longer than the first figure. */
export interface Details {
  about: Judgement;
  rivals: Rival[];
  cause: string | undefined;
  habits: string[];
  /** The one position in which it loses most. */
  example: string | undefined;
  /** None where the target is too high for a map. */
  maps: { own: Policy; perfect: Policy } | undefined;
}

/** A level's bot depends on the rules. */
function levelsUnder(game: string): Promise<ReplyLine<"level">[]> {
  return atSpareTable(async (table) => {
    await table.send(`new ${game}`);
    return all(await table.send("levels"), "level");
  }, benchEngine);
}

class Bench {
  /** What is on show. It stays until the next has a figure or a failure, so that the screen does not blink. */
  shown: Judgement | undefined;
  details: Details | undefined;
  private running: AbortController | undefined;
  private queue = Promise.resolve();
  /** The name under which the engine has a function's answers. */
  private bot: string | undefined;
  private perfect: { rules: string; policy: Policy } | undefined;

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Whether what is on show is about the strategy as it now stands. */
  get isCurrent(): boolean {
    const { value } = strategies;
    return !!this.shown && signatureOf(this.shown.plan, this.shown.rules) === signatureOf(planOf(value), value.rules);
  }

  get hasCurrentDetails(): boolean {
    return this.isCurrent && this.details?.about === this.shown;
  }

  /** Controls are judged whenever they change. Python waits for Run. */
  follow(): void {
    if (this.shown?.id !== strategies.id && !this.isCurrent) {
      this.shown = undefined;
      this.details = undefined;
    }
    if (strategies.value.kind === "controls") this.run();
    else this.cancel();
  }

  run(): void {
    this.running?.abort();
    const running = new AbortController();
    this.running = running;
    const { id, value } = strategies;
    const judgement: Judgement = { id, plan: planOf(value), rules: value.rules, printed: "", given: [] };
    // One at a time, so that a slider's many changes do not pile up in the engine.
    const judged = this.queue.then(() => this.judge(judgement, fileNameOf(value.name), running.signal));
    this.queue = judged.catch(() => {});
    this.finish(judged, judgement, running);
    changed();
  }

  stop(): void {
    this.cancel();
    benchEngine.stop();
    this.bot = undefined;
    if (this.shown) this.shown.bot = undefined;
  }

  cancel(): void {
    this.running?.abort();
    quickEngine.stop();
    this.running = undefined;
    // They were on show only until those of the latest figure came.
    if (this.details?.about !== this.shown) this.details = undefined;
    changed();
  }

  private async finish(judged: Promise<void>, judgement: Judgement, running: AbortController): Promise<void> {
    try {
      await judged;
      await this.explain(judgement, running.signal);
    } catch (error) {
      if (running.signal.aborted) return;
      this.details = undefined;
      this.shown = { ...judgement, win: undefined, problem: sentence(error) };
    }
    if (this.running === running) this.running = undefined;
    changed();
  }

  /** Finds the first figure, or the failure. */
  private async judge(judgement: Judgement, file: string, signal: AbortSignal): Promise<void> {
    const bot = await this.enter(judgement, file, signal);
    if (judgement.failure) {
      this.shown = judgement;
      this.details = undefined;
      return;
    }
    const engine = judgement.plan.kind === "controls" ? quickEngine : benchEngine;
    const reply = await engine.execute(`odds ${gameArguments(judgement.rules)} p1=${bot} p2=optimal`);
    signal.throwIfAborted();
    this.shown = Object.assign(judgement, { bot, win: one(reply, "odds").win });
    changed();
  }

  /** Lists a judgement that has a figure among the tries, and works out its details. */
  private async explain(judgement: Judgement, signal: AbortSignal): Promise<void> {
    const { plan, rules, bot, win } = judgement;
    if (bot === undefined || win === undefined) return;
    if (plan.kind === "controls") await new Promise((settled) => setTimeout(settled, SETTLED_MILLISECONDS));
    signal.throwIfAborted();
    // A look at a strategy does not change it, or store a blank one.
    if (strategies.isChosen && !hasTried(strategies.value, plan, rules)) {
      strategies.change({ tries: withTry(strategies.value.tries, { plan, rules, win }) });
    }

    const game = gameArguments(rules);
    const ask = async (command: string) => {
      changed();
      const reply = await benchEngine.execute(command);
      signal.throwIfAborted();
      return reply;
    };
    const rivals: Rival[] = [];
    for (const { name: level, bot: rival } of await levelsUnder(game)) {
      rivals.push({ level, bot: rival, odds: one(await ask(`odds ${game} p1=${bot} p2=${rival}`), "odds") });
    }
    const grade = await ask(`grade ${game} bot=${bot}`);
    const maps = await this.maps(game, bot).catch((error: unknown) => {
      if (error instanceof Refused && error.code === "limit") return undefined;
      throw error;
    });
    signal.throwIfAborted();
    this.details = {
      about: judgement,
      rivals,
      cause: all(grade, "cause")[0]?.says,
      habits: all(grade, "theme")
        .filter(({ loss }) => loss >= LEAST_LOSS)
        .map(({ says }) => says),
      example: all(grade, "habit")[0]?.says,
      maps,
    };
  }

  private async maps(game: string, bot: string): Promise<Details["maps"]> {
    const mapOf = async (name: string) =>
      policyOf(await benchEngine.execute(`policy ${game} totals=reached bot=${name}`));
    if (this.perfect?.rules !== game) this.perfect = { rules: game, policy: await mapOf("optimal") };
    return { own: await mapOf(bot), perfect: this.perfect.policy };
  }

  /** The engine's name for the plan. A function's answers take the place of the last one's. */
  private async enter(judgement: Judgement, file: string, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    if (this.bot) forget(benchEngine, this.bot);
    this.bot = undefined;
    if (this.shown) this.shown.bot = undefined;
    const { plan, rules } = judgement;
    if (plan.kind === "controls") return botOf(plan.controls);
    const program = { main: file, files: { [file]: new TextEncoder().encode(plan.source) }, call: CALL };
    const { name, failure, printed, given } = await examine(benchEngine, { file, rules, program }, signal);
    this.bot = name;
    Object.assign(judgement, { failure, printed, given });
    return name;
  }
}

export const bench = new Bench();
