// What the engine makes of the kept games.

import { changed } from "../changes";
import { Refused, trainer } from "../engine/client";
import { all, one, type ReplyLine } from "../engine/lines";
import { sentence } from "../notices";
import { keptGames, type ListedGame, setGameAside } from "../store/games";
import { results } from "../store/results";
import type { Round } from "../store/rounds";

export interface Row {
  kept: ListedGame;
  /** It comes when the engine has been through the game, and for the latest games only. */
  report?: ReplyLine<"report">;
}

/** As many as the protocol advises. */
const LATEST_GAMES = 100;

/**
 * Tells the trainer of the person's results and latest games, and then asks it a question.
 * It has one past at a time, so all the lines are sent at once, and no other screen's can come between them.
 */
async function askAbout(
  rows: Row[],
  question: string,
  onRefusal: (row: Row, error: unknown) => void,
): Promise<ReplyLine[]> {
  const begun = trainer.executeOn(results().join("\n"), "learn results");
  // The coach says nothing of a game by link until it is over.
  const open = rows.filter(({ kept }) => kept.isOver || !kept.side);
  const reports = open.slice(0, LATEST_GAMES).map(async (row) => {
    try {
      row.report = one(await trainer.executeOn(row.kept.record, "learn game"), "report");
    } catch (error) {
      onRefusal(row, error);
    }
    changed();
  });
  const [answer] = await Promise.all([trainer.execute(question), begun, ...reports]);
  return answer;
}

/** The kept games, which are listed at once. The figures and advice follow. */
export class Progress {
  games: Row[] = keptGames().map((kept) => ({ kept }));
  private advice: ReplyLine<"advice">[] = [];
  /** What stands where a game has no advice. */
  private standIn = "The coach is going through your games…";

  constructor() {
    this.read();
  }

  close(): void {}

  adviceOn(game: string): string {
    return this.advice.find((advice) => advice.game === game)?.says ?? this.standIn;
  }

  private async read(): Promise<void> {
    try {
      const answer = await askAbout(this.games, "learn advice", (row, error) => this.dropIfDamaged(row, error));
      this.advice = all(answer, "advice");
      this.standIn = "Play the computer, and the coach will see what to work on.";
    } catch (error) {
      this.standIn = `The coach cannot go through your games. ${sentence(error)}`;
    }
    changed();
  }

  private dropIfDamaged(row: Row, error: unknown): void {
    if (!(error instanceof Refused && error.code === "bad-record")) return;
    setGameAside(row.kept.id);
    this.games = this.games.filter((other) => other !== row);
  }
}

export async function chooseRound(game: string): Promise<Round> {
  const rows = keptGames().flatMap((kept) => (kept.game === game ? { kept } : []));
  // A damaged game is spoken of where the games are listed.
  const lines = await askAbout(rows, `learn round ${game}`, () => {});
  const exercises = all(lines, "exercise").map(({ command, variant, played }) => ({ command, variant, played }));
  return { introduction: one(lines, "round").says, exercises };
}
