// Keeps a copy of the hosted page for when the host cannot be reached. The host is always asked first, so a new
// release is picked up the next time that the page opens, and this file need not change with it.

/** What is used here of a service worker's scope, whose types cannot be loaded beside the DOM's. */
declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onfetch(event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }): void;
};

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

const CACHE = "kyboi";
const PAGE = self.registration.scope;
/** On a network that is slower than this, the copy is shown, and the download is kept for next time. */
const PATIENCE_MS = 3000;

async function download(request: RequestInfo): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  // With no room for a copy, the page must still open.
  if (response.ok) await keep(response.clone()).catch(() => {});
  return response;
}

async function keep(response: Response): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(PAGE, response);
}

async function latestOrCopy(latest: Promise<Response>): Promise<Response> {
  const copy = await caches.match(PAGE, { cacheName: CACHE });
  if (!copy) return latest;
  const usable = latest.then((response) => (response.status >= 400 ? copy : response)).catch(() => copy);
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([usable, tooLate]);
}

self.oninstall = (event) => event.waitUntil(download(PAGE).then(() => self.skipWaiting()));

self.onfetch = (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [PAGE, `${PAGE}index.html`].includes(origin + pathname);
  if (event.request.mode !== "navigate" || !isPage) return;
  const latest = download(event.request);
  event.respondWith(latestOrCopy(latest));
  event.waitUntil(latest.catch(() => {}));
};

export {};
