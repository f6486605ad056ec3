/** Lets a hosted page be added to a home screen, and open offline. A file on disk needs neither. */
export function offerInstalling(): void {
  if (location.protocol === "file:") return;
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Plain http has no service workers, and a host may have been given the page alone. It then works online only.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

export interface FileToKeep {
  name: string;
  /** Its hash, as `fetch` takes it. */
  integrity: string;
}

/** Has the service worker keep Python's file. On a first visit, it may not have seen the page ask for it. */
export function keepOffline(file: FileToKeep): void {
  if (location.protocol === "file:") return;
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(file));
}
