import type { ComponentChildren } from "preact";
import type { Remark } from "../../game/chooser";
import { labelOf } from "../../game/names";
import { Scroller } from "../parts/sheet";
import { Tool } from "../parts/tool";

function headingOf({ tone, best }: Remark): string {
  if (tone === "warning") return "Are you sure?";
  return tone === "hint" && best ? `${labelOf(best)}.` : "";
}

interface Props {
  remark: Remark | undefined;
  onDismiss?(): void;
  children: ComponentChildren;
}

/** What is going on, in a space that never changes size. A remark lies over it, and grows away from the board. */
export function Voice({ remark, onDismiss, children }: Props) {
  return (
    <div class="voice">
      <div class="telling" hidden={Boolean(remark)}>
        {children}
      </div>
      <div class="remarks" aria-live="polite">
        {remark && (
          <div class={`remark ${remark.tone}`}>
            <Scroller class="" label="The coach">
              <b>{headingOf(remark)}</b> {remark.text}
            </Scroller>
            {onDismiss && <Tool icon="close" label="Close the remark" onClick={onDismiss} />}
          </div>
        )}
      </div>
    </div>
  );
}
