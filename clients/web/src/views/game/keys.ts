import { useLayoutEffect } from "preact/hooks";
import type { Chooser } from "../../game/chooser";

const VERBS: Record<string, string> = { r: "roll", h: "hold", p: "pass" };

function actionOf(key: string, { legal, scene }: Chooser): string | undefined {
  if (legal.includes(`roll:${key}`)) return `roll:${key}`;
  const piece = key.toUpperCase();
  return scene.position.pieces?.[piece] ? `move:${piece}` : VERBS[key];
}

/** Single keys for the actions, and for `others`. A key that is held down counts once. */
export function useKeys(chooser: Chooser, others: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if (event.repeat) {
        if (event.key === "Enter") event.preventDefault();
        return;
      }
      const key = event.key.toLowerCase();
      const action = actionOf(key, chooser);
      if (action) chooser.act(action);
      else others[key]?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
