// What the screen of a game by link has of its own: a way to send the turn.

import { lastMover } from "../../game/by-link";
import { titleOf } from "../../game/names";
import type { Play } from "../../game/play";
import { notify } from "../../notices";
import { copyLink, IS_HOSTED, linkTo, Made, type MadeLink } from "../parts/share";
import { Sheet } from "../parts/sheet";

export const FOR_FRIENDS =
  "This is for friends who trust each other: anyone who wants to can foresee the dice, in a private window.";
export const NEEDS_HOST =
  "A game by link needs this page to be on the web, and this copy is a file on your device. " +
  "Put kyboi’s docs folder on any static host, such as GitHub Pages, and open it there.";

/** What this side has to send, if the game has come to that. */
export function sendLabel({ scene, side, state }: Play): string | undefined {
  if (!side || !state) return undefined;
  if (state.winner) return lastMover(scene) === side ? "Send the result" : undefined;
  if (state.turn === side) return undefined;
  return scene.events.length ? "Send your turn" : "Send the game";
}

/** Opens the device's share sheet, or else gives the link to be shown. */
export async function sendTurn({ record, scene }: Play): Promise<MadeLink | undefined> {
  if (!IS_HOSTED) {
    notify(NEEDS_HOST);
    return undefined;
  }
  const url = await linkTo(record, "turn");
  try {
    await navigator.share({ title: titleOf(scene.game.name), url });
    return undefined;
  } catch (error) {
    const isCalledOff = error instanceof DOMException && error.name === "AbortError";
    return isCalledOff ? undefined : copyLink(url);
  }
}

export function LinkSheet({ friend, made, onClose }: { friend: string; made: MadeLink; onClose(): void }) {
  return (
    <Sheet title={`Send it to ${friend}`} onClose={onClose}>
      <Made made={made} />
      <p>Paste it into a message to {friend}. The game stays here meanwhile, so you can close this page.</p>
    </Sheet>
  );
}
