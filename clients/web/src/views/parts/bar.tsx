import type { ComponentChildren } from "preact";
import { back, go } from "../../app";
import { HOME } from "../../screens";
import { Tool } from "./tool";

const WAYS_OUT = {
  home: { icon: "home", label: "Home", onClick: () => go(HOME) },
  back: { icon: "back", label: "Back", onClick: () => back() },
  strategy: { icon: "back", label: "Back to the strategy", caption: "Strategy", onClick: () => back() },
} as const;

interface Props {
  title: string;
  detail?: string;
  leadsTo: keyof typeof WAYS_OUT;
  children?: ComponentChildren;
}

export function Bar({ title, detail, leadsTo, children }: Props) {
  return (
    <div class="bar">
      <Tool {...WAYS_OUT[leadsTo]} />
      <h1 tabIndex={-1}>
        {title} {detail && <small>{detail}</small>}
      </h1>
      {children}
    </div>
  );
}
