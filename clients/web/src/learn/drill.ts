import { changed } from "../changes";
import { coach, type Engine, trainer } from "../engine/client";
import { one, type ReplyLine } from "../engine/lines";
import { Table } from "../engine/table";
import type { Chooser, Remark } from "../game/chooser";
import { hint, refusal } from "../game/coach";
import { Tempo } from "../game/pace";
import { type Scene, sceneOf } from "../game/scene";
import { addResults } from "../store/results";
import { dropFromRound, type Exercise, keepRound, keptRound, type Outcome, type Round } from "../store/rounds";
import { chooseRound } from "./progress";

interface Setting {
  kind: "practice" | "retry";
  engine: Engine;
  round: Round;
  /** Of the positions that were done before the screen was opened. */
  outcomes: Outcome[];
  /** Is told of each outcome, so that the round can go on after a reload or another screen. */
  keep(outcomes: Outcome[]): void;
}

/** Positions to choose in with the answer hidden: a round of practice, or one game's mistakes. */
export class Drill implements Chooser {
  scene: Scene;
  state: ReplyLine<"state">;
  remark: Remark | undefined;
  isReady = true;
  /** Which position is on show. */
  at: number;
  isOver: boolean;
  readonly outcomes: Outcome[];

  private constructor(
    private readonly table: Table,
    private readonly setting: Setting,
    public exercise: Exercise,
    lines: ReplyLine[],
    moves: ReplyLine<"move">[],
  ) {
    this.scene = sceneOf(lines, moves);
    this.state = one(lines, "state");
    this.outcomes = [...setting.outcomes];
    this.at = this.outcomes.length;
    this.isOver = this.at >= this.round.exercises.length;
  }

  /** The kept round of a game, or else a new one. */
  static async practice(game: string): Promise<Drill> {
    const { round, outcomes } = keptRound(game) ?? { round: await chooseRound(game), outcomes: [] };
    const keep = (outcomes: Outcome[]) => keepRound(game, { round, outcomes });
    keep(outcomes);
    return Drill.open({ kind: "practice", engine: trainer, round, outcomes, keep });
  }

  /** The mistakes of one game, which the coach has solved for its review. */
  static retry(exercises: Exercise[], outcomes: Outcome[], keep: Setting["keep"]): Promise<Drill> {
    const round = { introduction: "", exercises };
    return Drill.open({ kind: "retry", engine: coach, round, outcomes, keep });
  }

  private static async open(setting: Setting): Promise<Drill> {
    const table = new Table(setting.engine);
    const { exercises } = setting.round;
    const exercise = exercises[setting.outcomes.length] ?? exercises.at(-1);
    if (!exercise) throw new Error("there is nothing to practise");
    const drill = new Drill(table, setting, exercise, await table.send(exercise.command), await table.moves());
    drill.run(async () => {});
    return drill;
  }

  close(): void {
    this.table.close();
  }

  get round(): Round {
    return this.setting.round;
  }

  get isPractice(): boolean {
    return this.setting.kind === "practice";
  }

  get isAnswered(): boolean {
    return this.at < this.outcomes.length;
  }

  get legal(): string[] {
    return this.isAnswered ? [] : this.state.legal;
  }

  get solved(): number {
    return this.outcomes.filter((outcome) => outcome === "solved").length;
  }

  act(action: string): void {
    if (this.isAnswered) return;
    this.run(async () => {
      // The engine's refusal says why this cannot be played.
      if (!this.legal.includes(action)) await this.table.send(action);
      const reply = await this.table.send(`learn try ${action} ${this.exercise.played ?? ""}`);
      const { solved, exercise, says: text } = one(reply, "verdict");
      const isSolved = solved === "yes";
      // A second try may be at somebody else's mistake, so a miss there is not held against this person.
      if (isSolved || this.isPractice) addResults(reply);
      if (isSolved && !this.isPractice) dropFromRound(this.scene.game.name, exercise);
      this.remark = { ...(await hint(this.table)), tone: isSolved ? "right" : "wrong", text };
      this.note(isSolved ? "solved" : "missed");
    });
  }

  showAnswer(): void {
    if (this.isAnswered) return;
    this.run(async () => {
      this.remark = await hint(this.table);
      this.note("skipped");
    });
  }

  next(): void {
    this.run(async () => {
      if (!this.isAnswered) this.note("skipped");
      const exercise = this.round.exercises[this.at + 1];
      this.isOver = !exercise;
      if (!exercise) return;
      const lines = await this.table.send(exercise.command);
      this.scene = sceneOf(lines, await this.table.moves());
      this.exercise = exercise;
      this.state = one(lines, "state");
      this.remark = undefined;
      this.at++;
    });
  }

  private note(outcome: Outcome): void {
    this.outcomes.push(outcome);
    this.setting.keep(this.outcomes);
  }

  private async run(work: () => Promise<void>): Promise<void> {
    if (!this.isReady) return;
    const tempo = new Tempo();
    this.isReady = false;
    changed();
    await work().catch((error) => {
      this.remark = refusal(error);
    });
    changed();
    await tempo.settle();
    this.isReady = true;
    changed();
  }
}
