import { changed } from "../changes";
import type { Exercise, Round } from "../engine/calls";
import { call } from "../engine/client";
import { one, type Told } from "../engine/lines";
import { Table } from "../engine/table";
import type { Chooser, Remark } from "../game/chooser";
import { hint, refusal } from "../game/coach";
import { Tempo } from "../game/pace";
import { type Scene, sceneOf } from "../game/scene";
import { addResult } from "../store/results";

export type Outcome = "solved" | "missed" | "skipped";

/** Positions to choose in with the answer hidden: a round of practice, or one game's mistakes. */
export class Drill implements Chooser {
  scene: Scene;
  state: Told<"state">;
  remark: Remark | undefined;
  isReady = true;
  /** Which position is on show. */
  at = 0;
  isOver = false;
  readonly outcomes: Outcome[] = [];

  private constructor(
    private readonly table: Table,
    readonly round: Round,
    /** Whether practice is to remember the answers. */
    readonly isRemembered: boolean,
    public exercise: Exercise,
    lines: Told[],
    moves: Told<"move">[],
  ) {
    this.scene = sceneOf(lines, moves);
    this.state = one(lines, "state");
  }

  static async open(round: Round, isRemembered: boolean): Promise<Drill> {
    const table = new Table();
    const [first] = round.exercises;
    if (!first) throw new Error("there is nothing to practise");
    const drill = new Drill(table, round, isRemembered, first, await table.send(first.command), await table.moves());
    drill.run(async () => {});
    return drill;
  }

  close(): void {
    this.table.close();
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
      const { isSolved, text, result } = await call("judge", { ...this.exercise, action });
      if (this.isRemembered) addResult(result);
      this.remark = { ...(await hint(this.table)), tone: isSolved ? "right" : "wrong", text };
      this.outcomes.push(isSolved ? "solved" : "missed");
    });
  }

  showAnswer(): void {
    if (this.isAnswered) return;
    this.run(async () => {
      this.remark = await hint(this.table);
      this.outcomes.push("skipped");
    });
  }

  next(): void {
    this.run(async () => {
      if (!this.isAnswered) this.outcomes.push("skipped");
      const exercise = this.round.exercises[this.at + 1];
      this.isOver = !exercise;
      if (!exercise) return;
      const lines = await this.table.send(exercise.command);
      this.scene = sceneOf(lines, await this.table.moves());
      [this.exercise, this.state, this.remark] = [exercise, one(lines, "state"), undefined];
      this.at++;
    });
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
