import { changed } from "../changes";
import { all, one, type ReplyLine } from "../engine/lines";
import type { Pair, Seat } from "../engine/schema";
import { Table } from "../engine/table";
import { notify, sentence } from "../notices";
import type { Series, Slot } from "../store/games";
import { addResults } from "../store/results";
import { settings } from "../store/settings";
import { eventsSeenBy } from "./by-link";
import type { Chooser, Remark } from "./chooser";
import { attempt, hint, refusal, warning } from "./coach";
import { choiceOf, rollOf } from "./commands";
import { hasAction, isBot, levelOf, listingOf, nameOf } from "./names";
import { Tempo } from "./pace";
import { isAction, playBack } from "./playback";
import { eventsOf, otherSeat, type Position, type Scene, sceneOf } from "./scene";
import { diceIn } from "./variant";

/** A game in play. The engine is ahead of the screen, and what is kept is as far on as the engine. */
export class Play implements Chooser {
  scene: Scene;
  /** The position that waits for a person, once the screen has caught up with it. */
  state: ReplyLine<"state"> | undefined;
  remark: Remark | undefined;
  /** The action that the tutor has stopped. */
  stopped: string | undefined;
  entered: number[] = [];
  /** The computer's level, which goes by the rules as well as by its bot. */
  level: string | undefined;
  /** For a screen reader: all that has happened since the person last acted. */
  heard: string[] = [];
  /** Counts the commands, so that a sentence which is said twice running is heard twice. */
  commands = 0;
  private tempo: Tempo | undefined;
  /** The position that the engine has reached. */
  private reached: Position;
  /** With real dice, what was entered while the last entry was still being played. */
  private ahead: (() => void)[] = [];

  private constructor(
    private readonly table: Table,
    /** None for a game that is not kept. */
    private readonly slot: Slot | undefined,
    private readonly series: Series,
    private readonly start: ReplyLine<"state">,
    public record: string,
    /** The `new` lines for the position that the engine has reached, and for a game like this one. */
    public newLines: ReplyLine<"position">,
    history: ReplyLine[],
  ) {
    this.scene = sceneOf(history);
    this.reached = this.scene.position;
  }

  /** Opens what the slot holds, or else `record`. A game that `isNew` is shown from its start. */
  static async open(slot: Slot, record: string, series: Series | undefined, isNew: boolean): Promise<Play> {
    const table = new Table();
    const { found } = slot;
    await table.load(found?.record ?? record);
    // The page was closed before this was answered. If it is refused, it would have been then too.
    if (found?.pending) await table.send(found.pending).catch(() => {});
    return Play.at(table, slot, series, isNew);
  }

  /** Opens the table's game, against a bot that only its engine has. No record can name that, so it is not kept. */
  static unkept(table: Table, series: Series, isNew: boolean): Promise<Play> {
    return Play.at(table, undefined, series, isNew);
  }

  private static async at(table: Table, slot: Slot | undefined, series: Series | undefined, isNew: boolean) {
    const found = slot?.found;
    const [history, start, whole] = await Promise.all([table.send("history"), table.send("state 0"), table.record()]);
    const newLines = await table.position();
    const own = found?.series ?? series ?? { command: newLines.again, wins: [0, 0] };
    const play = new Play(table, slot, own, one(start, "state"), whole, newLines, history);
    // A later game of a series is the only place where the tally is, so it is kept before it has an action.
    if (found ? found.pending : series) play.keep(play.scene);
    play.level = levelOf(play.scene.game, all(await table.send("levels"), "level"));
    await play.showFrom(history, isNew);
    return play;
  }

  /** Plays out what the person has yet to see: all of a new game, or a friend's latest turn. */
  private async showFrom(history: ReplyLine[], isNew: boolean): Promise<void> {
    const { game, events } = this.scene;
    const seenHere = isNew ? 0 : events.length;
    const seen = events.slice(0, this.side ? eventsSeenBy(this.side, this.scene) : seenHere);
    const position = one(await this.table.send(`state ${seen.filter(isAction).length}`), "state");
    const moves = await this.table.moves();
    const unseen = [...events.slice(seen.length), one(history, "state")];
    this.scene = { game, position, events: seen, moves: [] };
    this.run((tempo) => this.show(unseen, moves, true, tempo));
  }

  close(): void {
    this.ahead = [];
    this.tempo?.hurry();
    this.table.close();
  }

  get isKept(): boolean {
    return this.slot !== undefined;
  }

  /** In a game by link, the side that is played here. */
  get side(): Seat | undefined {
    return this.slot?.side;
  }

  /** In a game by link, the other side's name. */
  get friend(): string | undefined {
    return this.side && nameOf(this.scene.game, otherSeat(this.side));
  }

  /** A game by link has no help from the coach, and gives out no copy of itself, until it is over. */
  get isUnaided(): boolean {
    return this.side !== undefined && !this.reached.winner;
  }

  /** Whether a game by link has reached the friend's turn, which cannot be played here. */
  get isWaiting(): boolean {
    return this.isUnaided && this.reached.turn !== this.side;
  }

  get legal(): string[] {
    return this.isWaiting ? [] : (this.state?.legal ?? []);
  }

  get isReady(): boolean {
    return !this.tempo;
  }

  get hasRealDice(): boolean {
    return this.scene.game.dice === "manual";
  }

  /** Someone who throws real dice knows what came of them, and need not wait to be shown. */
  get takesAhead(): boolean {
    return this.hasRealDice && !this.isReady;
  }

  get isThrowDue(): boolean {
    return this.legal.some((action) => choiceOf(action) !== action);
  }

  get canUndo(): boolean {
    if (this.side) return false;
    const { game, events } = this.scene;
    return this.entered.length > 0 || events.some(({ player }) => this.hasRealDice || !isBot(game, player));
  }

  /** With real dice the game also waits in the computer's turn, where the figures would be the computer's. */
  get canHint(): boolean {
    const { game, position } = this.scene;
    return !position.winner && !this.side && !this.stopped && !(this.state && isBot(game, position.turn));
  }

  /** How many faces the throw of real dice still lacks. */
  get facesDue(): number {
    return diceIn(this.scene.game) - this.entered.length;
  }

  /** The `new` line of the position that the game has reached, unless it is over. The screen may be between two. */
  get position(): string | undefined {
    return this.newLines.here;
  }

  /** Whether the computer's turn, or a friend's, is being shown. */
  get isWatching(): boolean {
    const { game, position } = this.scene;
    return !this.state && (this.side ? position.turn === otherSeat(this.side) : isBot(game, position.turn));
  }

  get wins(): Pair {
    const [first, second] = this.series.wins;
    const winner = this.state?.winner;
    return [first + Number(winner === 1), second + Number(winner === 2)];
  }

  /** The next game of the series, which the other side starts. */
  get next(): { command: string; series: Series } {
    const { command } = this.series;
    return { command: `${command} turn=${otherSeat(this.start.turn ?? 2)}`, series: { command, wins: this.wins } };
  }

  act(action: string, isPlaced = false): void {
    this.inOrder(() => this.choose(action, isPlaced));
  }

  /** Takes the face of a real die, and plays the throw once it has them all. */
  enter(face: number): void {
    this.inOrder(() => {
      const faces = [...this.entered, face];
      const isWhole = this.facesDue === 1;
      this.entered = isWhole ? [] : faces;
      if (isWhole) this.choose(rollOf(faces), false);
      changed();
    });
  }

  /** Forgets a throw that has been entered in part. */
  clearEntry(): void {
    this.entered = [];
    changed();
  }

  /** Takes a digit, which is a real die's face if one is due by then, and otherwise a piece's name. */
  type(digit: number): void {
    this.inOrder(() => {
      if (this.isThrowDue) this.enter(digit);
      else if (hasAction(this.scene.game.name, `move:${digit}`)) this.act(`move:${digit}`);
    });
  }

  /** Plays the action that the tutor stopped. */
  insist(): void {
    const action = this.stopped;
    if (action && this.isReady) this.run((tempo) => this.perform(action, tempo));
  }

  /** Takes back the action that the tutor stopped, which practice will set again. */
  reconsider(): void {
    const action = this.stopped;
    if (!action) return;
    this.stopped = undefined;
    changed();
    this.table.send(`learn prevented ${action}`).then(addResults, (error) => notify(sentence(error)));
  }

  hint(): void {
    if (this.state && this.canHint) this.ask(() => hint(this.table));
  }

  dismissRemark(): void {
    this.remark = undefined;
    changed();
  }

  undo(): void {
    if (this.entered.length) {
      this.clearEntry();
      return;
    }
    if (!this.isReady || !this.canUndo) return;
    this.run(async (tempo) => {
      const undone = one(await this.send("undo"), "undone");
      const [history, moves] = await Promise.all([this.table.send("history"), this.table.moves()]);
      this.heard = [undone.says];
      await this.show(history, moves, false, tempo);
    });
  }

  resign(seat: Seat): void {
    if (this.isReady && !this.reached.winner && !this.isWaiting)
      this.run((tempo) => this.perform(`resign ${seat}`, tempo));
  }

  /** Answers a tap that came while the computer's turn was being shown. */
  hurry(): void {
    if (this.isWatching) this.tempo?.hurry();
  }

  /** Takes an entry now, keeps it for later, or drops it because what it would play in has not been seen. */
  private inOrder(entry: () => void): void {
    if (this.stopped || this.state?.winner || this.isWaiting) return;
    if (this.isReady) {
      entry();
    } else if (this.takesAhead) {
      this.ahead.push(entry);
      this.tempo?.hurry();
    }
  }

  /** Goes on with what was entered ahead, until one of the entries sets something off. */
  private catchUp(): void {
    // What came after a refusal or a warning was meant for a position that has not arisen.
    if (this.remark || this.state?.winner) this.ahead = [];
    while (this.isReady && this.ahead.length) this.ahead.shift()?.();
  }

  private choose(action: string, isPlaced: boolean): void {
    if (this.entered.length) {
      this.ahead = [];
      this.remark = { tone: "refusal", text: "One die is entered. Tap the other, or Undo the first." };
      changed();
      return;
    }
    if (!this.legal.includes(action)) {
      this.ahead = [];
      this.ask(() => attempt(this.table, action));
      return;
    }
    // A real die has been cast by the time that its face is given, so it is too late to warn.
    const isTutored = settings.tutor && !this.isUnaided && this.legal.length > 1 && choiceOf(action) === action;
    this.run(async (tempo) => {
      this.remark = isTutored ? await warning(this.table, action) : undefined;
      if (this.remark) this.stopped = action;
      else await this.perform(action, tempo, isPlaced);
    });
  }

  /** Takes no other tap until the work is done and its outcome has been seen. */
  private async run(work: (tempo: Tempo) => Promise<void>): Promise<void> {
    const tempo = new Tempo();
    this.tempo = tempo;
    if (this.ahead.length) tempo.hurry();
    changed();
    try {
      await work(tempo);
    } catch (error) {
      this.remark = refusal(error);
    }
    changed();
    if (!this.hasRealDice || this.stopped || this.state?.winner) await tempo.settle();
    this.tempo = undefined;
    this.catchUp();
    changed();
  }

  /** Shows the answer to a question that changes nothing, unless the game has gone on by then. */
  private async ask(question: () => Promise<Remark | undefined>): Promise<void> {
    const { state } = this;
    const remark = await question().catch(refusal);
    if (this.state === state && !this.stopped) this.remark = remark;
    changed();
  }

  private async perform(action: string, tempo: Tempo, isPlaced = false): Promise<void> {
    const { state, scene } = this;
    this.state = undefined;
    const placed = isPlaced ? scene.moves.find((move) => move.action === action)?.piece : undefined;
    this.scene = { ...scene, moves: [], placed, isRolling: action === "roll" && !tempo.isInstant };
    changed();
    try {
      const [reply, moves] = await Promise.all([this.send(action), this.table.moves()]);
      await this.show(reply, moves, true, tempo);
    } catch (error) {
      this.state = state;
      this.scene = scene;
      throw error;
    }
  }

  /** Sends a command that changes the game. It is kept before it is sent, so closing the page cannot lose it. */
  private async send(command: string): Promise<ReplyLine[]> {
    this.remark = undefined;
    this.stopped = undefined;
    this.entered = [];
    this.heard = [];
    this.commands++;
    this.keep(this.scene, command);
    try {
      const { table } = this;
      const [reply, record, newLines] = await Promise.all([table.send(command), table.record(), table.position()]);
      this.record = record;
      this.newLines = newLines;
      this.reached = one(reply, "state");
      return reply;
    } finally {
      this.keep({ ...this.scene, position: this.reached });
    }
  }

  private keep(scene: Scene, pending?: string): void {
    const { record, series } = this;
    this.slot?.keep({ record, pending, series, time: Date.now(), ...listingOf(scene, this.side) });
  }

  /** Brings the screen up to a reply: by playing its events, or at once if they are the whole game's. */
  private async show(reply: ReplyLine[], moves: ReplyLine<"move">[], isPlayed: boolean, tempo: Tempo): Promise<void> {
    if (isPlayed) {
      const before = this.scene.events.length;
      await playBack(this.scene, eventsOf(reply), tempo, (scene) => {
        this.scene = scene;
        this.heard = scene.events.slice(before).map((event) => event.says);
        changed();
      });
    }
    this.state = one(reply, "state");
    this.scene = isPlayed ? { ...this.scene, position: this.state, moves } : sceneOf(reply, moves);
    this.heard = [...this.heard, this.state.says];
  }
}
