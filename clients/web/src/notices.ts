import { changed } from "./changes";

/** What the page has to say apart from any game. Each stays until there has been time to read it. */
export const notices = new Set<string>();
const said = new Set<string>();

export function notify(text: string): void {
  notices.add(text);
  changed();
}

export function notifyOnce(text: string): void {
  if (!said.has(text)) notify(text);
  said.add(text);
}

export function dismiss(text: string): void {
  notices.delete(text);
  changed();
}

/** An error's message as a sentence. The engine's begin in lower case and have no full stop. */
export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.$/, "")}.`;
}
