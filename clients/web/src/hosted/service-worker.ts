// Keeps copies of the hosted page and of its Python, for when the host cannot be reached. For the page, the host is
// always asked first, so a new release is picked up the next time that it opens, and this file need not change with it.

import type { FileToKeep } from "./install";

/** What is used here of a service worker's scope, whose types cannot be loaded beside the DOM's. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onmessage(event: Lasting & { data: FileToKeep }): void;
  onfetch(event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }): void;
};

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

const CACHE = "kyboi";
const PAGE = self.registration.scope;
/** On a network that is slower than this, the copy is shown, and the download is kept for next time. */
const PATIENCE_MS = 3000;

function copyOf(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName: CACHE }).catch(() => undefined);
}

/** A school's filter or a sign-in form may answer in the host's place, and a download may be cut short. */
async function keepPage(response: Response): Promise<void> {
  const text = response.ok ? await response.text() : "";
  if (!text.includes('<meta name="kyboi-sources"') || !text.includes("</html>")) return;
  // A new response, since a browser will not open a page from one that was redirected.
  const copy = new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } });
  await (await caches.open(CACHE)).put(PAGE, copy);
}

/** Its name changes with its bytes, so it is fetched once. The hash lets nothing else be kept in its place. */
async function keepPython({ name, integrity }: FileToKeep): Promise<void> {
  const address = new URL(name, PAGE).href;
  if (await copyOf(address)) return;
  const response = await fetch(address, { integrity, cache: "force-cache" });
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url.startsWith(PAGE) && /^[^/]+$/.test(url.slice(PAGE.length))) await cache.delete(url);
  }
  await cache.put(address, response);
}

/** Any other reply is for the user to see, such as a demand to sign in. */
function isHostDown({ status }: Response): boolean {
  return status === 404 || status === 410 || status >= 500;
}

async function latestOrCopy(latest: Promise<Response>): Promise<Response> {
  const copy = await copyOf(PAGE);
  if (!copy) return latest;
  const usable = latest.then((response) => (isHostDown(response) ? copy : response)).catch(() => copy);
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([usable, tooLate]);
}

/** With no network or no room for a copy, all else must still work. */
function tryTo(event: Lasting, work: Promise<unknown>): void {
  event.waitUntil(work.catch(() => {}));
}

self.oninstall = (event) => {
  self.skipWaiting();
  tryTo(event, fetch(PAGE, { cache: "no-cache" }).then(keepPage));
};

self.onactivate = (event) => event.waitUntil(self.clients.claim());

self.onmessage = (event) => tryTo(event, keepPython(event.data));

self.onfetch = (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.destination === "script") {
    event.respondWith(copyOf(request.url).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(origin + pathname)) {
    const latest = fetch(request, { cache: "no-cache" });
    const keeping = latest.then((response) => keepPage(response.clone()));
    tryTo(event, keeping);
    event.respondWith(latestOrCopy(latest));
  }
};
