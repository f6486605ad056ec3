// What the engine makes of the kept games.

import type { Advice, Past, Report, Round } from "../engine/calls";
import { call } from "../engine/client";
import { keptGames, type ListedGame, setGameAside } from "../store/games";
import { results } from "../store/results";

export interface Progress {
  advice: Advice[];
  /** The engine reports on the latest games only. */
  games: { kept: ListedGame; report?: Report }[];
}

function pastOf(games: ListedGame[]): Past {
  return { records: games.map(({ record }) => record), results: results().join("\n") };
}

export async function readProgress(): Promise<Progress> {
  const kept = keptGames();
  const { advice, reports } = await call("progress", pastOf(kept));
  const games: Progress["games"] = [];
  for (const [at, game] of kept.entries()) {
    const report = reports[at];
    if (report === null) setGameAside(game.id);
    else games.push({ kept: game, report });
  }
  return { advice, games };
}

export function chooseRound(game: string): Promise<Round> {
  return call("round", { ...pastOf(keptGames()), game });
}
