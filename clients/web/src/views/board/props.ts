import type { Chooser, Remark } from "../../game/chooser";
import type { Scene } from "../../game/scene";

export interface BoardProps {
  scene: Scene;
  remark?: Pick<Remark, "best" | "refused">;
  /** Without one, the board is a picture. */
  chooser?: Chooser;
}
