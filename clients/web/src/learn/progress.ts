// What the engine makes of the kept games.

import { changed } from "../changes";
import type { Advice, Past, Report, Round } from "../engine/calls";
import { trainer } from "../engine/client";
import { sentence } from "../notices";
import { keptGames, type ListedGame, setGameAside } from "../store/games";
import { results } from "../store/results";

export interface Row {
  kept: ListedGame;
  /** It comes when the engine has been through the game, and for the latest games only. */
  report?: Report;
}

function pastOf(games: ListedGame[]): Past {
  return { records: games.map(({ record }) => record), results: results().join("\n") };
}

/** The kept games, which are listed at once. The figures and advice follow. */
export class Progress {
  games: Row[] = keptGames().map((kept) => ({ kept }));
  private advice: Advice[] = [];
  /** What stands where a game has no advice. */
  private standIn = "The coach is going through your games…";

  constructor() {
    this.read()
      .catch((error) => {
        this.standIn = `The coach cannot go through your games. ${sentence(error)}`;
      })
      .finally(changed);
  }

  close(): void {}

  adviceOn(game: string): string {
    return this.advice.find((advice) => advice.game === game)?.text ?? this.standIn;
  }

  private async read(): Promise<void> {
    const kept = this.games.map((row) => row.kept);
    const { advice, reports } = await trainer.call("progress", pastOf(kept));
    this.games = [];
    for (const [at, game] of kept.entries()) {
      const report = reports[at];
      if (report === null) setGameAside(game.id);
      else this.games.push({ kept: game, report });
    }
    this.advice = advice;
    this.standIn = "Play the computer, and the coach will see what to work on.";
  }
}

export function chooseRound(game: string): Promise<Round> {
  return trainer.call("round", { ...pastOf(keptGames().filter((kept) => kept.game === game)), game });
}
