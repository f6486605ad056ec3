import { lookOf } from "../looks";
import type { BoardProps } from "./props";

export function Stage(props: BoardProps) {
  const { Board } = lookOf(props.scene.game.name);
  return (
    <div class="stage">
      <Board {...props} />
    </div>
  );
}
