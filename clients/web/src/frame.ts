/** Ends once what has been drawn so far is on the screen. Slow work waits for this, so that a tap is answered first. */
export function nextFrame(): Promise<void> {
  return new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
}
