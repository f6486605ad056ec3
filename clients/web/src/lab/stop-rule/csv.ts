import { all, type ReplyLine } from "../../engine/lines";
import { ruleOptions } from "../rules";
import type { Experiment } from "./experiment";
import { nameOfRule } from "./setup";

/** The trials in one reply, few enough that the page goes on answering taps. */
const BATCH = 200;

/** Such as "2 6 1", or "3+4 5+6" with two dice. */
function rollsIn({ throws }: ReplyLine<"turn">): string {
  return throws.map((faces) => faces.join("+")).join(" ");
}

/** A row for each trial on show: its score and how that stood after each round, its rolls, and the game's rules. */
export async function trialsAsCsv(experiment: Experiment): Promise<string> {
  const { setup, shown } = experiment;
  const options = ruleOptions("solo");
  const gameRules = options.map((option) => setup.rules[option.name] ?? option.default);
  const eachRound = (title: string) => Array.from({ length: setup.rounds }, (_, index) => `${title} ${index + 1}`);
  const titles = [...eachRound("after round"), "number of rolls", ...eachRound("rolls in round")];
  const rows = [["rule", "trial", "score", ...titles, ...options.map(({ name }) => name)].join()];
  for (const [index, rule] of setup.stopRules.entries()) {
    for (let first = 1; first <= shown; first += BATCH) {
      const reply = await experiment.ask(rule, index, first, Math.min(BATCH, shown - first + 1));
      const allTurns = all(reply, "turn");
      for (const { number, score } of all(reply, "trial")) {
        const turns = allTurns.filter(({ trial }) => trial === number);
        const scores = turns.map((turn) => turn.score);
        const rolls = turns.flatMap((turn) => turn.throws).length;
        rows.push([nameOfRule(rule), number, score, ...scores, rolls, ...turns.map(rollsIn), ...gameRules].join());
      }
    }
  }
  return `${rows.join("\n")}\n`;
}
