// The service worker keeps the page and Python, and nothing in their place.

import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import type { Page } from "@playwright/test";
import { PAGE } from "../tools/paths";
import { PYTHON_FILE_NAME } from "../tools/python-file";
import { HOLD_20, headline, holdClock, openRoom, runPython, typePython } from "./lab";
import { test as base, button, expect, host, pageApart, ready, serveFiles, tap } from "./support";

interface Site {
  address: string;
  close(): void;
  /** By path, what answers in the place of the host's file. */
  instead: Record<string, RequestListener>;
}

const test = base.extend<{ site: Site; visitor: Page }>({
  site: async ({ watch: _ }, use) => {
    const instead: Site["instead"] = {};
    const server = await host((request, response) => (instead[request.url ?? ""] ?? serveFiles)(request, response));
    await use({ ...server, instead });
    server.close();
  },
  /** A page that is not watched, as the browser logs a request that fails. */
  visitor: async ({ browser }, use) => {
    const page = await pageApart(browser);
    await use(page);
    await page.close();
  },
});

function reply(status: number, text: string, headers = {}): RequestListener {
  return (_, response) => response.writeHead(status, { "content-type": "text/html", ...headers }).end(text);
}

const release = (name: string) => reply(200, readFileSync(PAGE, "utf8").replace("<title>", `<title>${name} `));

async function visit(page: Page, address: string) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The start of what is kept for an address. */
function kept(page: Page, address: string) {
  return page.evaluate(async (address) => (await (await caches.match(address))?.text())?.slice(0, 2000), address);
}

test("a hosted page can be installed, picks up a new release, and opens offline", async ({ page, context, site }) => {
  await visit(page, site.address);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.instead["/"] = release("two");
  await expect.poll(() => page.reload().then(() => page.title())).toMatch(/^two/);
  await expect.poll(() => kept(page, site.address)).toContain("<title>two");
  site.close();
  await page.goto(`${site.address}index.html`);
  await expect(page).toHaveTitle(/^two/);
  await tap(page, /^Pig/, /^Easy/);
  await ready(page);
});

test("a filter's page and a demand to sign in are shown, and not kept", async ({ visitor, site }) => {
  await visit(visitor, site.address);
  for (const [status, title] of [
    [200, "Blocked"],
    [401, "Sign in"],
    [403, "Not for you"],
  ] as const) {
    site.instead["/"] = reply(status, `<html><title>${title}</title></html>`);
    await expect.poll(() => visitor.reload().then(() => visitor.title())).toBe(title);
  }
  site.instead["/"] = reply(503, "<title>Down</title>");
  await visitor.reload();
  await expect(visitor).toHaveTitle(/^kyboi/);
  site.close();
  await visitor.reload();
  await expect(button(visitor, "The Pig lab")).toBeVisible();
});

test("a page whose address redirects opens offline", async ({ visitor, site }) => {
  site.instead["/"] = reply(302, "", { location: "/index.html" });
  await visit(visitor, site.address);
  site.close();
  await visitor.goto(site.address);
  await expect(button(visitor, "The Pig lab")).toBeVisible();
});

test("Python works offline after one use, even if that came before the service worker", async ({ visitor, site }) => {
  const pythonIsSent = new Promise<void>((resolve) => {
    site.instead[`/${PYTHON_FILE_NAME}`] = (request, response) => serveFiles(request, response.on("finish", resolve));
  });
  site.instead["/service-worker.js"] = (request, response) => pythonIsSent.then(() => serveFiles(request, response));
  await openRoom(visitor, "Make a strategy", site.address);
  await typePython(visitor, HOLD_20);
  await expect.poll(() => kept(visitor, site.address + PYTHON_FILE_NAME)).toContain("kyboiPython");
  site.close();
  await visitor.reload();
  await holdClock(visitor);
  await runPython(visitor, HOLD_20);
  await expect(headline(visitor)).toHaveText("46.01%");
});

test("a filter's page is not kept as Python, and an older Python gives way", async ({ visitor, site }) => {
  const older = `${site.address}python-1.0.0.js`;
  await visit(visitor, site.address);
  await visitor.evaluate(async (older) => (await caches.open("kyboi")).put(older, new Response("old")), older);
  site.instead[`/${PYTHON_FILE_NAME}`] = reply(200, "<title>Blocked</title>");
  await tap(visitor, "The Pig lab", /^Make a strategy/);
  await typePython(visitor, HOLD_20);
  await expect(visitor.locator(".lab-python-status")).toContainText("Check the connection");
  delete site.instead[`/${PYTHON_FILE_NAME}`];
  await tap(visitor, "Try again");
  await expect.poll(() => kept(visitor, site.address + PYTHON_FILE_NAME)).toContain("kyboiPython");
  expect(await kept(visitor, older)).toBeUndefined();
  expect(await kept(visitor, site.address)).toContain("<title>kyboi");
});
