import type { ComponentChildren } from "preact";
import { back, go } from "../../app";
import { HOME } from "../../screens";
import { Tool } from "./tool";

interface Props {
  title: string;
  detail?: string;
  leadsTo: "home" | "back";
  children?: ComponentChildren;
}

export function Bar({ title, detail, leadsTo, children }: Props) {
  return (
    <div class="bar">
      {leadsTo === "home" ? (
        <Tool icon="home" label="Home" onClick={() => go(HOME)} />
      ) : (
        <Tool icon="back" label="Back" onClick={back} />
      )}
      <h1 tabIndex={-1}>
        {title} {detail && <small>{detail}</small>}
      </h1>
      {children}
    </div>
  );
}
