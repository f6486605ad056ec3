// The rules as the engine words them, and pictures of examples that it has played.

import { all, one, type ReplyLine, said } from "../engine/lines";
import { atSpareTable } from "../engine/table";
import type { Remark } from "./chooser";
import { attempt } from "./coach";
import { scriptsFor } from "./examples";
import { latestAction } from "./playback";
import { eventsOf, type Scene, sceneOf } from "./scene";
import { rulesIn } from "./variant";

export interface Example {
  title: string;
  scene: Scene;
  caption: string;
  /** The action that was tried, and cannot be played. */
  refused?: string;
}

export interface Rules {
  aim: string;
  items: string[];
  /** A first move or turn, in words. */
  example: string;
  examples: Example[];
}

/** The rules of the game that `command` starts. The pictures keep to its variant. */
export function rulesOf(game: string, command: string): Promise<Rules> {
  return atSpareTable(async (table) => {
    const setup = one(await table.send(command), "game");
    const help = all(await table.send(`help ${game}`), "text");
    const part = (key: "aim" | "rule" | "example") => help.flatMap((line) => line[key] ?? []);
    const variant = rulesIn(setup).map(({ option, value }) => `${option.name}=${value}`);
    const examples: Example[] = [];
    for (const { title, position, actions } of scriptsFor(setup)) {
      await table.send(`new ${game} ${variant.join(" ")} ${position} dice=manual p2=human names=Green,Red`);
      let remark: Remark | undefined;
      for (const action of actions) remark = await attempt(table, action);
      const history: ReplyLine[] = await table.send("history");
      examples.push({
        title,
        scene: sceneOf(history, await table.moves()),
        caption: remark?.text ?? (said(latestAction(eventsOf(history))) || one(history, "state").says),
        refused: remark?.refused,
      });
    }
    return { aim: part("aim").join(" "), items: part("rule"), example: part("example").join(" "), examples };
  });
}
