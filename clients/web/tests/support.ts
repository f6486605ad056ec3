import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, test as base, expect, type Page } from "@playwright/test";
import { PAGE } from "../tools/paths";

export { expect };
export const ON_DISK = pathToFileURL(PAGE).href;

/** All that the page may ask for: what it holds, and on a host what the build writes beside it. */
const OWN_FILES =
  /^(blob|data):|\/python-[\d.]+\.js$|^http:\/\/127\.0\.0\.1:\d+\/(manifest\.webmanifest|icon-\d+\.png|service-worker\.js|index\.html)?$/;
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/json",
};

/** Answers as a static host does. */
export const serveFiles: RequestListener = ({ url = "/" }, response) => {
  const type = TYPES[extname(url)];
  response.setHeader("content-type", type ?? "text/html");
  response.end(readFileSync(type ? join(dirname(PAGE), basename(url)) : PAGE));
};

/** Serves the page and the files beside it, until `close` is called. */
export async function host(serve = serveFiles) {
  const server = createServer(serve);
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { address, close: () => server.close().closeAllConnections() };
}

/**
 * Runs the page's timers fifty times as fast, and makes every press one that follows a pause. A test presses
 * sooner than any timer, and the page would take that for a run of taps, which a cancelled pointer ends.
 */
export const HASTE = `{
  const set = setTimeout;
  setTimeout = (work, milliseconds) => set(work, milliseconds / 50);
  for (const press of ["pointerdown", "keydown"]) {
    addEventListener(press, () => dispatchEvent(new Event("pointercancel")), { capture: true });
  }
}`;

/**
 * A notice counts its seconds by an interval, which this stops. So none goes before a slow test has seen it, and
 * none that should not have come is waited out. A test that installs a clock of its own moves that by hand.
 */
const LASTING_NOTICES = `{
  const repeat = setInterval;
  setInterval = (work, milliseconds) => (milliseconds === 1000 ? 0 : repeat(work, milliseconds));
}`;

export const test = base.extend<{ isHasty: boolean; watch: undefined; hosted: string }>({
  /** Takes the waiting out of the page, as `HASTE` says. */
  isHasty: [true, { option: true }],
  /** Fails any test in which the page logs an error or asks for anything but itself. */
  watch: [
    async ({ context, isHasty }, use) => {
      const faults: string[] = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (!request.isNavigationRequest() && !OWN_FILES.test(request.url())) faults.push(request.url());
      });
      await context.addInitScript(LASTING_NOTICES);
      if (isHasty) await context.addInitScript(HASTE);
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** The page's address on a static host. */
  hosted: async ({ watch: _ }, use) => {
    const { address, close } = await host();
    await use(address);
    close();
  },
});

/** A page that shares no storage with the test's own, and is not watched. */
export async function pageApart(browser: Browser) {
  const page = await browser.newPage({ hasTouch: true });
  await page.addInitScript(HASTE + LASTING_NOTICES);
  return page;
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const main = (page: Page) => page.locator(".dock .main");
export const remark = (page: Page) => page.locator(".remark");
export const notices = (page: Page) => page.locator(".notice");
export const scores = (page: Page) => page.locator(".score");
export const stake = (page: Page) => page.locator(".stake b");

/** Waits until the page will take an action. */
export async function ready(page: Page) {
  await page.waitForFunction(() => {
    const main = document.querySelector("main[aria-busy=false] .dock .main[aria-disabled=false]");
    return main && !main.textContent?.includes("Hurry");
  });
}

export async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).tap();
}

export async function upload(page: Page, content: string | Buffer, name = "game.kyboi") {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Opens the page, and in it a script whose lines are parted by semicolons. */
export async function openGame(page: Page, script: string, address = ON_DISK) {
  // Going to the address that is open would be a reload, which stays on its screen.
  await page.goto("about:blank");
  await page.goto(address);
  await upload(page, script.replaceAll("; ", "\n"));
  await ready(page);
}

export async function download(page: Page) {
  const arrival = page.waitForEvent("download");
  await tap(page, "Menu", "Download this game", "Close");
  return readFileSync(await (await arrival).path(), "utf8");
}

export async function prefer(page: Page, choice: string) {
  await tap(page, "Menu");
  await page.getByRole("radio", { name: choice, exact: true }).check();
  await tap(page, "Close");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Seed 42 rolls 2 6 1 5 6 2 3 1 4 5. */
export const PIG = "new pig seed=42";
/** Holds twice with next to nothing, and gives up. */
export const BAD_PIG = "new pig seed=42 p2=human; roll; hold; roll; roll; roll; hold; resign 1; seat 2 hold20";
/** Green has rolled a 3. Piece 1 can come home, 2 can move on, and 5 is blocked by 2. */
export const PENTE = "new pente seed=42 p2=easy die=3 pieces=1@9,2@8,3@7,4@6,5@5,A@0,B@4,C@7+1,D@3,E@7+2";

/** Gives up for the person who is to move. */
export async function resign(page: Page) {
  await tap(page, "Menu", "Resign");
  await page.locator(".resign").first().tap();
}

/** Stands for work that takes long: a worker that is sent such a request answers nothing from then on. */
export function stallOn(page: Page, request: RegExp) {
  return page.evaluate((request) => {
    const { postMessage } = Worker.prototype;
    const stalled = new Set<Worker>();
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      const text = JSON.stringify(message);
      // The long message is the engine's module.
      if (text.length < 10_000 && request.test(text)) stalled.add(this);
      if (!stalled.has(this)) postMessage.call(this, message);
    };
  }, request);
}
