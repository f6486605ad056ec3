// The page's screens, and how each is opened from a route that the browser's history can hold.

import { Refused } from "./engine/client";
import type { Seat } from "./engine/schema";
import { readSentGame, type SentGame } from "./game/by-link";
import { Play } from "./game/play";
import { type Duel, openDuel } from "./lab/strategy/duel";
import { Drill } from "./learn/drill";
import { type Policy, readPolicy } from "./learn/policy";
import { Progress } from "./learn/progress";
import { Review } from "./learn/review";
import { keptGames, type ListedGame, type Series, Slot, setGameAside } from "./store/games";
import type { Exercise, Outcome } from "./store/rounds";

export type Route =
  | { name: "home" | "progress" | "policy" }
  /** A game is kept under `id` from its first action. Until then it is `record`. */
  | { name: "play"; id: string; record: string; series?: Series; isNew?: boolean; isVisitor?: boolean; side?: Seat }
  /** A game by link, on a device that does not know its side. */
  | { name: "invitation"; record: string }
  | { name: "review"; record: string; at?: number }
  | { name: "practice"; game: string }
  | { name: "lab"; room?: string; id?: string }
  | Duel
  | { name: "retry"; exercises: Exercise[]; outcomes?: Outcome[] };

export type Screen =
  | { name: "home"; unfinished: ListedGame[] }
  | { name: "play"; model: Play }
  | { name: "invitation"; sent: SentGame }
  | { name: "review"; model: Review }
  | { name: "drill"; model: Drill }
  | { name: "progress"; model: Progress }
  | { name: "lab"; room?: string; id?: string }
  | { name: "policy"; policy: Policy };

export const HOME: Route = { name: "home" };

/** `amend` is told when a reload should open something else than `route`. */
export async function openScreen(route: Route, amend: (route: Route) => void): Promise<Screen> {
  switch (route.name) {
    case "play": {
      const { isVisitor, side } = route;
      const slot = new Slot(route.id, (id) => amend({ ...route, id }), { isVisitor, side });
      const isNew = Boolean(route.isNew) && !slot.found;
      const model = await Play.open(slot, route.record, route.series, isNew).catch((error) => {
        if (slot.found && error instanceof Refused && error.code === "bad-record") setGameAside(route.id);
        throw error;
      });
      return { name: "play", model };
    }
    case "invitation":
      return { name: "invitation", sent: await readSentGame(route.record) };
    case "review":
      return { name: "review", model: await Review.open(route.record, route.at) };
    case "practice":
      return { name: "drill", model: await Drill.practice(route.game) };
    case "retry": {
      const keep = (outcomes: Outcome[]) => amend({ ...route, outcomes });
      return { name: "drill", model: await Drill.retry(route.exercises, route.outcomes ?? [], keep) };
    }
    case "progress":
      return { name: "progress", model: new Progress() };
    case "policy":
      return { name: "policy", policy: await readPolicy() };
    case "duel": {
      const model = await openDuel(route);
      return model ? { name: "play", model } : { name: "lab", room: "strategy", id: route.strategy };
    }
    case "lab":
      return route;
    default:
      return { name: "home", unfinished: keptGames().filter(({ isOver }) => !isOver) };
  }
}

export function closeScreen(screen: Screen | undefined): void {
  if (screen && "model" in screen) screen.model.close();
}
