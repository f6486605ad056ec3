import type { ComponentChildren } from "preact";
import type { Remark } from "../../game/chooser";
import { labelOf } from "../../game/names";
import { NoticeRoom } from "../parts/notices";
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

/** What is going on, or in its place a remark. Only what is too long for its room takes any from the board. */
export function Commentary({ remark, onDismiss, children }: Props) {
  return (
    <div class="commentary">
      <div class="narration" hidden={Boolean(remark)}>
        {children}
      </div>
      <div class="remarks" aria-live="polite">
        {remark && (
          <div class={`remark ${remark.tone}`}>
            {onDismiss && <Tool icon="close" label="Close the remark" onClick={onDismiss} />}
            <p>
              <b>{headingOf(remark)}</b> {remark.text}
            </p>
          </div>
        )}
      </div>
      <NoticeRoom />
    </div>
  );
}
