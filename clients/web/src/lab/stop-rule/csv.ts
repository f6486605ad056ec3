import { all } from "../../engine/lines";
import type { Experiment } from "./experiment";
import { nameOfRule } from "./setup";

/** The trials in one reply, few enough that the page goes on answering taps. */
const BATCH = 200;

/** A row for each trial on show: its score, and how that stood after each round. */
export async function trialsAsCsv(experiment: Experiment): Promise<string> {
  const { setup, shown } = experiment;
  const rounds = Array.from({ length: setup.rounds }, (_, index) => `after round ${index + 1}`);
  const rows = [["rule", "trial", "score", ...rounds].join()];
  for (const rule of setup.stopRules) {
    for (let first = 1; first <= shown; first += BATCH) {
      const reply = await experiment.ask(rule, first, Math.min(BATCH, shown - first + 1));
      const turns = all(reply, "turn");
      for (const { number, score } of all(reply, "trial")) {
        const scores = turns.filter(({ trial }) => trial === number).map((turn) => turn.score);
        rows.push([nameOfRule(rule), number, score, ...scores].join());
      }
    }
  }
  return `${rows.join("\n")}\n`;
}
