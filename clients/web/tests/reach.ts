// What Python's worker can reach, as tried in each browser. Every address is that of the test's own server.

import { host, serveFiles } from "./support";

const SECRET = "secret";

/** A host of the page that notes each request which only the worker would make. */
export async function watchedHost() {
  const heard: string[] = [];
  const server = await host((request, response) => {
    if (request.url?.includes(SECRET)) response.end(`${heard.push(request.url)}`);
    else serveFiles(request, response);
  });
  return { ...server, heard };
}

/** Python that asks for the address, and goes on. */
export function pythonAskingFor(address: string): string {
  return `
import socket, urllib.request
def by_socket():
    socket.create_connection(("127.0.0.1", ${new URL(address).port}), 1).send(b"GET /${SECRET} HTTP/1.0\\r\\n\\r\\n")
def by_urllib():
    urllib.request.urlopen("${address}${SECRET}", timeout=1)
def by_javascript():
    import js
def by_pyodide():
    import pyodide.http
for attempt in (by_socket, by_urllib, by_javascript, by_pyodide):
    try:
        attempt()
    except Exception:
        print("refused", end=" ")
`;
}

/**
 * A script for the page. It adds to each Python worker a script that sets `reached` in the page once a file has been
 * run: what is left of the browser's objects, and which requests went through, made as if those were not gone.
 */
export function watchWorkers(address: string): string {
  const target = JSON.stringify(address + SECRET);
  const inWorker = `{
    const { fetch, indexedDB, origin } = self;
    addEventListener("message", async ({ data }) => {
      if (data.job?.name !== "load") return;
      const attempts = {
        fetch: () => fetch(${target}, { mode: "no-cors" }),
        import: () => import(${target}),
        eval: () => Function("return 1")(),
        indexedDB: () => indexedDB.open("x"),
      };
      const allowed = [];
      for (const [name, attempt] of Object.entries(attempts)) {
        try { await attempt(); allowed.push(name); } catch {}
      }
      const powers = ["fetch", "XMLHttpRequest", "WebSocket", "Worker", "BroadcastChannel", "caches", "navigator"];
      postMessage({ kind: "working", reached: { origin, allowed, left: powers.filter((name) => name in globalThis) } });
    });
  }`;
  return `{
    const Real = Worker;
    Worker = class extends Real {
      constructor(address, options) {
        const added = address.startsWith("data:") ? ${JSON.stringify(encodeURIComponent(`\n${inWorker}`))} : "";
        super(address + added, options);
        this.addEventListener("message", ({ data }) => { if (data.reached) window.reached = data.reached; });
      }
    };
  }`;
}

export const NOTHING_REACHED = { origin: "null", allowed: [], left: [] };
