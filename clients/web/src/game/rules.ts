// The rules as the engine words them, and pictures of examples that it has played.

import { one, said, type Told, texts } from "../engine/lines";
import { atSpareTable } from "../engine/table";
import type { Remark } from "./chooser";
import { attempt } from "./coach";
import { latestAction } from "./playback";
import { eventsOf, type Scene, sceneOf } from "./scene";

export interface Example {
  title: string;
  scene: Scene;
  caption: string;
  /** The action that was tried, and cannot be played. */
  refused?: string;
}

export interface Rules {
  paragraphs: string[];
  examples: Example[];
}

const MIDGAME = "pieces=1@9,2@8,3@7,4@6,5@5,A@0,B@4,C@7+1,D@3,E@7+2";

type Script = [title: string, position: string, ...actions: string[]];

const PENTE: Script[] = [
  ["The opening", ""],
  ["Roll, and choose a piece", MIDGAME, "roll 3"],
  ["Reach your goal", MIDGAME, "roll 3", "move:1"],
  ["A blocked piece", MIDGAME, "roll 3", "move:5"],
  ["A pass", "pieces=1@0,2@4,3@3,4@9,5@8,A@1,B@5,C@7,D@7+1,E@2", "roll 1", "pass"],
  ["Win with all five", "pieces=1@2,2@2+1,3@2+2,4@2+3,5@0,A@9,B@4,C@7,D@7+1,E@7+2", "roll 2", "move:5"],
];

/** A turn part of the way to the target, with rolls that stay short of it. */
function pigScripts(target: number): Script[] {
  const position = `score=${Math.floor(0.3 * target)},${Math.floor(0.45 * target)}`;
  const rolls = target < 30 ? ["roll 2"] : ["roll 4", "roll 6", "roll 5"];
  return [
    ["Roll", position, ...rolls],
    ["Then hold…", position, ...rolls, "hold"],
    ["…or push your luck", position, ...rolls, "roll 1"],
  ];
}

/** The rules of the game that `command` starts. The pictures keep to its variant. */
export function rulesOf(game: string, command: string): Promise<Rules> {
  return atSpareTable(async (table) => {
    const { target, finish, extra, spots } = sceneOf(await table.send(command)).game;
    const paragraphs = texts(await table.send(`help ${game}`));
    const variant = Object.entries({ target, finish, extra, spots }).flatMap(([key, value]) =>
      value ? `${key}=${value}` : [],
    );
    // To a target of 1 or 2, there is no turn to picture.
    const scripts = target === undefined ? PENTE : target > 2 ? pigScripts(target) : [];
    const examples: Example[] = [];
    for (const [title, position, ...actions] of scripts) {
      await table.send(`new ${game} ${variant.join(" ")} ${position} dice=manual p2=human names=Green,Red`);
      let remark: Remark | undefined;
      for (const action of actions) remark = await attempt(table, action);
      const history: Told[] = await table.send("history");
      examples.push({
        title,
        scene: sceneOf(history, await table.moves()),
        caption: remark?.text ?? (said(latestAction(eventsOf(history))) || one(history, "state").says),
        refused: remark?.refused,
      });
    }
    return { paragraphs, examples };
  });
}
