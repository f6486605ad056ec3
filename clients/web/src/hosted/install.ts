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
