// A game against the function that is open in the lab. No record can name the function, so the game is not stored.

import { Table } from "../../engine/table";
import { Play } from "../../game/play";
import type { Series } from "../../store/games";
import { freshId } from "../../store/storage";
import { bench, benchEngine } from "./bench";
import { strategies } from "./kept";

export interface Duel {
  name: "duel";
  id: string;
  /** The id of the strategy. */
  strategy: string;
  command: string;
  series?: Series;
}

/** Those of this visit, so that Back and Forward find each as it was left. */
const played = new Map<string, { bot: string; play: Play }>();

export function newDuel(command: string, series?: Series): Duel {
  return { name: "duel", id: freshId(), strategy: strategies.id, command, series };
}

/** None once the function's answers are gone, as after a reload. Its code may run only after a press of Run. */
export async function openDuel({ id, command, series }: Duel): Promise<Play | undefined> {
  const bot = bench.shown?.bot;
  const earlier = played.get(id);
  if (!bot || (earlier && earlier.bot !== bot)) return undefined;
  const table = new Table(benchEngine);
  if (earlier) await table.load(earlier.play.record);
  await table.send(earlier ? `seat 2 ${bot}` : command);
  const play = await Play.unkept(table, series ?? { command, wins: [0, 0] }, !earlier);
  played.set(id, { bot, play });
  return play;
}
