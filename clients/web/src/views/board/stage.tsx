import type { Chooser, Remark } from "../../game/chooser";
import type { Scene } from "../../game/scene";
import { PenteBoard } from "./pente";
import { PigBoard } from "./pig";

export interface StageProps {
  scene: Scene;
  remark?: Pick<Remark, "best" | "ratings">;
  /** Without one, the board is a picture. */
  chooser?: Chooser;
}

export function Stage(props: StageProps) {
  const Board = props.scene.position.pieces ? PenteBoard : PigBoard;
  return (
    <div class="stage">
      <Board {...props} />
    </div>
  );
}
