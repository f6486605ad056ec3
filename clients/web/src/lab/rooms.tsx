// The lab's screens, and the way to each.

import type { ComponentType } from "preact";
import { go } from "../app";
import { Bar } from "../views/parts/bar";
import { Icon, type IconName } from "../views/parts/icon";
import { ClassScreen } from "./class/screen";
import { StopRuleScreen } from "./stop-rule/screen";
import { StrategyScreen } from "./strategy/screen";

interface Room {
  /** As the browser's history holds it. */
  name: string;
  title: string;
  about: string;
  icon: IconName;
  View: ComponentType;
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
  },
  {
    name: "class",
    title: "Run a class",
    about: "For a teacher: a league of the pupils’ strategies, and a sheet for each.",
    icon: "people",
    View: ClassScreen,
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
    </div>
  );
}

export function LabScreen({ room }: { room?: string }) {
  const View = ROOMS.find(({ name }) => name === room)?.View ?? Doors;
  return <View />;
}
