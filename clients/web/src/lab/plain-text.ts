/** For a field that takes code. `autocorrect` is a boolean property, to which the text "off" would be true. */
export const PLAIN_TEXT = {
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
  ref: (field: HTMLElement | null) => field?.setAttribute("autocorrect", "off"),
} as const;
