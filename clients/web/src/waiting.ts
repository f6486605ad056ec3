// Whether somebody has been kept waiting for long enough to be told that work is going on.

import { changed } from "./changes";

const PATIENCE_MS = 600;

const overdue = new Set<Promise<unknown>>();

export function isKeptWaiting(): boolean {
  return overdue.size > 0;
}

/** Gives the result of `work`. If that is slow to come, the page says so meanwhile. */
export async function waitFor<T>(work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => {
    overdue.add(work);
    changed();
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (overdue.delete(work)) changed();
  }
}
