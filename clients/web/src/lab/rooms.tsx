// The lab's screens, and the way to each.

import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { go } from "../app";
import { remember } from "../history";
import { Bar } from "../views/parts/bar";
import { Icon, type IconName } from "../views/parts/icon";
import { classes } from "./class/kept";
import { ClassScreen } from "./class/screen";
import { OneFileButton } from "./python/one-file-button";
import type { Shelf, Work } from "./shelf";
import { StopRuleScreen } from "./stop-rule/screen";
import { strategies } from "./strategy/kept";
import { StrategyScreen } from "./strategy/screen";

interface Room {
  /** As the browser's history holds it. */
  name: string;
  title: string;
  about: string;
  icon: IconName;
  View: ComponentType;
  /** What it keeps. */
  shelf?: Pick<Shelf<Work>, "id" | "isChosen" | "open">;
}

const ROOMS: Room[] = [
  {
    name: "stop-rule",
    title: "Try a stop rule",
    about: "Stop at so many points, or after so many rolls? Run trials, and watch the scores pile up.",
    icon: "chart",
    View: StopRuleScreen,
  },
  {
    name: "strategy",
    title: "Make a strategy",
    about: "With a few controls or in Python. See its exact chance to win, and where it goes wrong.",
    icon: "code",
    View: StrategyScreen,
    shelf: strategies,
  },
  {
    name: "class",
    title: "Run a class",
    about: "For a teacher: a league of the pupils’ strategies, and a sheet for each.",
    icon: "people",
    View: ClassScreen,
    shelf: classes,
  },
];

function Doors() {
  return (
    <div class="column lab-doors">
      <Bar title="The Pig lab" leadsTo="home" />
      <p class="lead">When should you stop rolling? Try an idea, and find out exactly what it is worth.</p>
      {ROOMS.map(({ name, title, about, icon }) => (
        <button key={name} type="button" onClick={() => go({ name: "lab", room: name })}>
          <Icon name={icon} />
          <span>
            <b>{title}</b> <small>{about}</small>
          </span>
        </button>
      ))}
      <OneFileButton />
    </div>
  );
}

/** `id` is the strategy or class that was open here, before a reload or another screen. */
export function LabScreen({ room, id }: { room?: string; id?: string }) {
  const { View = Doors, shelf } = ROOMS.find(({ name }) => name === room) ?? {};
  useState(() => shelf?.open(id));
  const chosen = shelf?.isChosen ? shelf.id : undefined;
  useLayoutEffect(() => remember({ name: "lab", room, id: chosen }), [room, chosen]);
  return <View />;
}
