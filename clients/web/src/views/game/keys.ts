import { useLayoutEffect } from "preact/hooks";
import type { Chooser } from "../../game/chooser";
import { hasAction } from "../../game/names";

const VERBS: Record<string, string> = { r: "roll", h: "hold", p: "pass" };

/** The key's own character, or where a layout has no such character, the one in its place on an English keyboard. */
function characterOf({ key, code, shiftKey }: KeyboardEvent): string {
  const isOtherScript = /^\P{Script=Latin}+$/u.test(key) && /\p{Letter}/u.test(key);
  if (isOtherScript && code.startsWith("Key")) return code.slice("Key".length).toLowerCase();
  if (!shiftKey && code.startsWith("Digit")) return code.slice("Digit".length);
  return key.toLowerCase();
}

/** The action that a key stands for in this game. Real dice are rolled by typing their faces. */
function actionOf(key: string, { scene: { game } }: Chooser): string | undefined {
  const candidates = [VERBS[key], `move:${key.toUpperCase()}`];
  const action = candidates.find((each) => each && hasAction(game.name, each));
  return action === "roll" && game.dice === "manual" ? undefined : action;
}

/** Single keys for `others`, and for the actions. A key that is held down counts once. */
export function useKeys(chooser: Chooser, others: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if (event.repeat) {
        if (event.key === "Enter") event.preventDefault();
        return;
      }
      const key = characterOf(event);
      const action = actionOf(key, chooser);
      if (others[key]) others[key]();
      else if (action) chooser.act(action);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
