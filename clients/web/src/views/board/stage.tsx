import { PenteBoard } from "./pente";
import { PigBoard } from "./pig";
import type { BoardProps } from "./props";

export function Stage(props: BoardProps) {
  const Board = props.scene.position.pieces ? PenteBoard : PigBoard;
  return (
    <div class="stage">
      <Board {...props} />
    </div>
  );
}
