import type { Beat, Tempo } from "./pace";
import { after, type GameEvent, type Scene } from "./scene";

const SQUARES = 10;

/** Shows events one at a time. An event is in no scene until its die has landed or its piece has arrived. */
export async function playBack(
  start: Scene,
  events: GameEvent[],
  tempo: Tempo,
  show: (scene: Scene) => void,
): Promise<void> {
  let scene = start;
  for (const [at, event] of events.entries()) {
    if (event.type === "rolled" && scene.game.dice === "auto" && !tempo.isInstant) {
      show({ ...scene, position: { ...scene.position, turn: event.player }, isRolling: true });
      await tempo.wait("roll");
    }
    if (event.type === "moved" && event.piece !== scene.placed) {
      for (let { square } = event.from; square !== event.to.square && !tempo.isInstant; ) {
        square = (square + 1) % SQUARES;
        show({ ...scene, travel: { piece: event.piece, square } });
        await tempo.wait("step");
      }
    }
    scene = after(scene, event);
    show(scene);
    const next = events[at + 1];
    if (next && !isOutcome(next)) await tempo.wait(beatBetween(event, next));
  }
}

function beatBetween(event: GameEvent, next: GameEvent): Beat {
  if (event.type === "wiped") return "blow";
  return next.player === event.player ? "read" : "turn";
}

/** Whether the event comes of the one before it, and is no action of its own. */
export function isOutcome({ type }: GameEvent): boolean {
  return type === "busted" || type === "wiped" || type === "extra-turn" || type === "won";
}

/** Whether the engine counts the event among the game's actions. */
export function isAction(event: GameEvent): boolean {
  return !isOutcome(event) && event.type !== "resigned";
}

/** The latest action, with what came of it. */
export function latestAction(events: GameEvent[]): GameEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex((event) => !isOutcome(event)),
    ),
  );
}
