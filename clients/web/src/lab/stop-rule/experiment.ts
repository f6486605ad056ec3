// The trials of one setup. The engine keeps none of them: a seed's first trials are the same however many are asked for.

import { changed } from "../../changes";
import { all, one, type ReplyLine } from "../../engine/lines";
import { paced } from "../../game/pace";
import { gameArguments } from "../rules";
import { askSolo, type Setup, type StopRule } from "./setup";

export const MOST_TRIALS = 10_000;

/** Many trials are shown in so many steps, so that they can be seen to pile up. */
const STEPS = 25;
/** In milliseconds, at the steady pace. */
const STEP = 70;
const THROW = 150;
const ALL_THROWS = 2500;

/** The scores of one stop rule so far, beside their exact chances. */
export interface Tally {
  solo: ReplyLine<"solo">;
  outcomes: ReplyLine<"outcome">[];
  /** The latest trial's score. */
  latest?: number;
}

export interface Trial {
  number: number;
  score: number;
  turns: ReplyLine<"turn">[];
}

function tallyOf(reply: ReplyLine[]): Tally {
  return { solo: one(reply, "solo"), outcomes: all(reply, "outcome"), latest: all(reply, "trial")[0]?.score };
}

function trialOf(reply: ReplyLine[]): Trial {
  const { number, score } = one(reply, "trial");
  return { number, score, turns: all(reply, "turn") };
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/** The trials of one stop rule: the first `count` of its seed. */
interface Sample {
  seed: string;
  count: number;
}

/** Those of every rule that has been tried, so that only Clear loses any. */
const samples = new Map<string, Sample>();

/** `index` tells the first rule from the second, which has trials of its own even if it is the same. */
function sampleOf({ rules, rounds }: Setup, rule: StopRule, index: number): Sample {
  const key = [gameArguments(rules), rounds, rule.kind, rule.limit, index].join();
  const sample = samples.get(key) ?? { seed: String(crypto.getRandomValues(new BigUint64Array(1))[0]), count: 0 };
  samples.set(key, sample);
  return sample;
}

export function clearTrials(): void {
  samples.clear();
}

export class Experiment {
  /** These two have an entry for each stop rule, once the engine has answered. */
  tallies: Tally[] = [];
  trials: Trial[] = [];
  /** The milliseconds from one throw of the latest trial to the next, or 0 if they are shown all at once. */
  beat = 0;
  /** The trials that have been asked for, and those of them that are in the tallies. */
  wanted: number;
  shown = 0;

  private readonly samples: Sample[];

  /** A rule that joins another gets as many trials as that has, so that the two can be compared. */
  constructor(readonly setup: Setup) {
    this.samples = setup.stopRules.map((rule, index) => sampleOf(setup, rule, index));
    this.wanted = Math.max(...this.samples.map(({ count }) => count));
  }

  /** Asks for the tallies so far. Even empty ones give the pictures their scale. */
  async prepare(): Promise<void> {
    const { setup, wanted } = this;
    const replies = await Promise.all(
      setup.stopRules.map((rule, index) => (wanted > 0 ? this.ask(rule, index, wanted, 1) : askSolo(setup, rule))),
    );
    if (this.shown > 0) return;
    this.tallies = replies.map(tallyOf);
    if (wanted > 0) this.trials = replies.map(trialOf);
    this.shown = wanted;
    changed();
  }

  /** Adds trials. A later call takes over from one that is still being shown. */
  async run(count: number): Promise<void> {
    const goal = Math.min(MOST_TRIALS, this.wanted + count);
    if (goal === this.wanted) return;
    this.wanted = goal;
    for (const sample of this.samples) sample.count = goal;
    const isSingle = goal - this.shown === 1;
    const stride = Math.ceil((goal - this.shown) / (paced(STEP) === 0 ? 1 : STEPS));

    while (this.shown < goal) {
      const games = Math.min(goal, this.shown + stride);
      const replies = await Promise.all(this.setup.stopRules.map((rule, index) => this.ask(rule, index, games, 1)));
      if (this.wanted !== goal) return;
      await this.showDice(replies.map(trialOf), isSingle);
      if (this.wanted !== goal) return;
      this.tallies = replies.map(tallyOf);
      this.shown = games;
      changed();
    }
  }

  /** The tally up to the end of `count` trials, with the dice of each from the trial `first` on. */
  ask(rule: StopRule, index: number, first: number, count: number): Promise<ReplyLine[]> {
    const games = first + count - 1;
    return askSolo(this.setup, rule, `seed=${this.samples[index]?.seed} games=${games} from=${first} show=${count}`);
  }

  /** Ends when the dice have been seen, so that the score does not arrive before them. */
  private async showDice(trials: Trial[], oneByOne: boolean): Promise<void> {
    const throws = Math.max(...trials.map(({ turns }) => turns.flatMap((turn) => turn.throws).length));
    this.trials = trials;
    this.beat = oneByOne ? paced(Math.min(THROW, ALL_THROWS / throws)) : 0;
    changed();
    await pause(oneByOne ? this.beat * throws : paced(STEP));
  }
}
