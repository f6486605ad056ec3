// What the page has of its own for each game: pictures, and a history. The rest comes from the engine.

import type { FunctionComponent } from "preact";
import type { Scene } from "../game/scene";
import { PentePaper } from "./board/paper";
import { PenteBoard } from "./board/pente";
import { PigBoard } from "./board/pig";
import type { BoardProps } from "./board/props";
import { PenteArt, PigArt } from "./home/pictures";
import { PenteHistory, PigHistory } from "./parts/history";

interface Look {
  Board: FunctionComponent<BoardProps>;
  /** For its card on the first screen. */
  Art: FunctionComponent;
  History: FunctionComponent;
  /** The board to print, if the game needs one. */
  Paper?: FunctionComponent<{ opening: Scene }>;
}

const LOOKS: Record<string, Look> = {
  pig: { Board: PigBoard, Art: PigArt, History: PigHistory },
  pente: { Board: PenteBoard, Art: PenteArt, History: PenteHistory, Paper: PentePaper },
};

export function lookOf(game: string): Look {
  const look = LOOKS[game];
  if (!look) throw new Error(`this page has no board for ${game}`);
  return look;
}

export function hasLook(game: string): boolean {
  return game in LOOKS;
}
