// How long things take on the screen.

import { settings } from "../store/settings";

/** In milliseconds, at the steady pace. */
export const BEATS = { roll: 520, step: 140, read: 620, turn: 950, blow: 2200 } as const;
export type Beat = keyof typeof BEATS;
const SHARES = { steady: 1, quick: 0.45, instant: 0 } as const;

/** A position must have been on show for this long before a tap can play in it, so a double tap plays once. */
const SEEN = 300;

export function paced(milliseconds: number): number {
  return milliseconds * SHARES[settings.pace];
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/** The timing of what one tap sets off. */
export class Tempo {
  private isHurried = false;
  private wake = (): void => {};

  get isInstant(): boolean {
    return this.isHurried || paced(1) === 0;
  }

  async wait(beat: Beat): Promise<void> {
    if (this.isInstant) return;
    await new Promise<void>((wake) => {
      this.wake = wake;
      setTimeout(wake, paced(BEATS[beat]));
    });
  }

  /** Skips the waits that are left. */
  hurry(): void {
    this.isHurried = true;
    this.wake();
  }

  /** Ends when the next tap can be taken as meant for what is now on show. */
  settle(): Promise<void> {
    return sleep(SEEN);
  }
}
