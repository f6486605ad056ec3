import type { ComponentChildren } from "preact";
import { Bar } from "../views/parts/bar";

/** What is round each of the lab's screens. On a wide screen, its children stand side by side. */
export function Frame({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="lab">
      <Bar title={title} leadsTo="back" />
      <div class="lab-panes">{children}</div>
    </div>
  );
}
