// State lives in plain objects that know nothing of the DOM. They call `changed`, and the page is drawn again.

let listener = (): void => {};

export function onChange(redraw: () => void): void {
  listener = redraw;
}

export function changed(): void {
  listener();
}
