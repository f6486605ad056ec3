// What each game's rules are pictured with: positions, and actions for the engine to play there with real dice.

import type { GameLine } from "../engine/schema";
import { rollOf } from "./commands";
import { FACES } from "./scene";
import { diceIn, rulesIn } from "./variant";

export interface Script {
  title: string;
  /** Options of `new`. */
  position: string;
  actions: string[];
}

function ofPente(): Script[] {
  const midgame = "pieces=1@9,2@8,3@7,4@6,5@5,A@0,B@4,C@7+1,D@3,E@7+2";
  const blockade = "pieces=1@0,2@4,3@3,4@9,5@8,A@1,B@5,C@7,D@7+1,E@2";
  const endgame = "pieces=1@2,2@2+1,3@2+2,4@2+3,5@0,A@9,B@4,C@7,D@7+1,E@7+2";
  return [
    { title: "The opening", position: "", actions: [] },
    { title: "Roll, and choose a piece", position: midgame, actions: ["roll:3"] },
    { title: "Score on your goal line", position: midgame, actions: ["roll:3", "move:1"] },
    { title: "A blocked piece", position: midgame, actions: ["roll:3", "move:5"] },
    { title: "A pass", position: blockade, actions: ["roll:1", "pass"] },
    { title: "Win with all five", position: endgame, actions: ["roll:2", "move:5"] },
  ];
}

/** A turn part of the way to the target, with rolls that stay short of it. */
function ofPig(game: GameLine): Script[] {
  const { target = 0 } = game;
  const bust = Number(rulesIn(game).find(({ option }) => option.name === "bust")?.value);
  const [lowest = 0, low = 0, middle = 0, high = 0, highest = 0] = FACES.filter((face) => face !== bust);
  const isPair = diceIn(game) === 2;
  const score = Math.floor(0.3 * target);
  const position = `score=${score},${Math.floor(0.45 * target)}`;

  const longTurn = isPair
    ? [
        [middle, low],
        [highest, lowest],
      ]
    : [[middle], [highest], [high]];
  const shortTurn = isPair ? [[lowest, low]] : [[lowest]];
  const turn = [longTurn, shortTurn].find((throws) => throws.flat().reduce((sum, face) => sum + face, score) < target);
  // To a very low target, there is no turn to picture.
  if (!turn) return [];
  const rolls = turn.map(rollOf);

  const scripts = [
    { title: "Roll", position, actions: rolls },
    { title: "Then hold…", position, actions: [...rolls, "hold"] },
    { title: "…or push your luck", position, actions: [...rolls, rollOf(isPair ? [high, bust] : [bust])] },
  ];
  if (isPair) {
    scripts.push({ title: `Two ${bust}s`, position, actions: [...rolls, rollOf([bust, bust])] });
    scripts.push({ title: "Any other double", position, actions: [rollOf([low, low])] });
  }
  return scripts;
}

const SCRIPTS: Record<string, (game: GameLine) => Script[]> = { pig: ofPig, pente: ofPente };

export function scriptsFor(game: GameLine): Script[] {
  return SCRIPTS[game.name]?.(game) ?? [];
}
