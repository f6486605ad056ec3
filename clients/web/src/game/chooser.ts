import type { ReplyLine } from "../engine/lines";
import type { Scene } from "./scene";

/** What the coach, or the referee, has to say about the position on show. */
export interface Remark {
  tone: "hint" | "warning" | "refusal" | "right" | "wrong";
  text: string;
  /** The action to mark on the board. */
  best?: string;
  ratings?: ReplyLine<"hint">[];
  /** The action that cannot be played. */
  refused?: string;
}

/** A position in which a person may act: in a game, or in practice. */
export interface Chooser {
  scene: Scene;
  /** Empty while there is nothing to choose. */
  legal: string[];
  isReady: boolean;
  /** Whether an action that comes now will be kept until its turn. */
  takesAhead?: boolean;
  /** Of a throw of real dice, the faces that have been given so far. */
  entered?: number[];
  remark?: Remark;
  /** A piece that `isPlaced` was dragged to its landing, and so is not shown going there. */
  act(action: string, isPlaced?: boolean): void;
}
