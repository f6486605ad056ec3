import { changed } from "../changes";
import { coach, Refused } from "../engine/client";
import { all, one, type ReplyLine } from "../engine/lines";
import type { Seat } from "../engine/schema";
import { Table } from "../engine/table";
import { HUMAN, isBot } from "../game/names";
import { isAction } from "../game/playback";
import { FACES, facesOf, type Scene, sceneOf } from "../game/scene";
import { sentence } from "../notices";

export type Mistake = ReplyLine<"mistake">;

/** A game that is looked back on, one action at a time. */
export class Review {
  /** The game at its end. */
  readonly whole: Scene;
  /** The side whose chance the graph shows. */
  readonly seat: Seat;
  readonly chances: number[];
  readonly mistakes: Mistake[];
  /** How many actions have been played. */
  at = 0;
  scene: Scene;
  /** The `new` line that plays on from the position on show, unless the game is over there. */
  command: string | undefined;
  isAnswerShown = false;
  /** Where each action's events begin. */
  private readonly starts: number[];

  private constructor(
    private readonly table: Table,
    readonly record: string,
    history: ReplyLine[],
    readonly lines: ReplyLine[],
    /** Why there are no figures, if the game is past the coach's limit. */
    readonly lack: string | undefined,
    /** One for each of the mistakes that people made. */
    readonly exercises: ReplyLine<"exercise">[],
  ) {
    this.whole = this.scene = sceneOf(history);
    this.seat = isBot(this.whole.game, 1) && !isBot(this.whole.game, 2) ? 2 : 1;
    this.chances = all(lines, "point").map(({ win }) => (this.seat === 1 ? win : 1 - win));
    this.mistakes = all(lines, "mistake");
    this.starts = this.whole.events.flatMap((event, at) => (isAction(event) ? at : []));
  }

  static async open(record: string, at: number | undefined): Promise<Review> {
    const table = new Table(coach);
    const history = await table.load(record);
    const figures = await table.send("review all").catch((error) => {
      if (error instanceof Refused) return sentence(error);
      throw error;
    });
    const [lines, lack] = typeof figures === "string" ? [[], figures] : [figures, undefined];
    const exercises = lack ? [] : all(await table.send("learn mistakes"), "exercise");
    const review = new Review(table, record, history, lines, lack, exercises);
    await review.goTo(at ?? review.nextMistake(1, -1) ?? 0);
    return review;
  }

  close(): void {
    this.table.close();
  }

  get actions(): number {
    return this.starts.length;
  }

  /** The mistakes that people made. */
  get ownMistakes(): Mistake[] {
    return this.mistakes.filter(({ by }) => by === HUMAN);
  }

  /** The mistake that is about to be made in the position on show. */
  get mistake(): Mistake | undefined {
    return this.mistakes.find(({ number }) => number === this.at + 1);
  }

  /** The position before a person's next mistake, or the one before it. */
  nextMistake(direction: 1 | -1, from = this.at): number | undefined {
    const places = this.ownMistakes.map(({ number }) => number - 1);
    return direction === 1 ? places.find((at) => at > from) : places.findLast((at) => at < from);
  }

  async goTo(wanted: number): Promise<void> {
    const at = Math.max(0, Math.min(this.actions, wanted));
    this.at = at;
    this.isAnswerShown = false;
    const { table, whole } = this;
    const [state, moves, { here }] = await Promise.all([
      table.send(`state ${at}`),
      table.moves(at),
      table.position(at),
    ]);
    if (this.at !== at) return;
    const events = whole.events.slice(0, this.starts[at]);
    this.scene = { game: whole.game, position: one(state, "state"), events, moves };
    this.command = here;
    changed();
  }

  showAnswer(): void {
    this.isAnswerShown = true;
    changed();
  }

  /** How often a side rolled each face, from 1 to 6. */
  faces(seat: Seat): number[] {
    const rolls = all(this.whole.events, "rolled").filter(({ player }) => player === seat);
    const thrown = rolls.flatMap(facesOf);
    return FACES.map((face) => thrown.filter((each) => each === face).length);
  }
}
