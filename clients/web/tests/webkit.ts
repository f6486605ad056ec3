// The page in WebKit, the engine of Safari. Playwright cannot drive Debian's build, so this speaks WebDriver to it.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { HASTE, host } from "./support";

/** The key under which WebDriver gives an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
type Element = { [ELEMENT]: string };

/** A name as a whole, or a pattern that it matches. */
type Name = string | RegExp;

const BUTTONS = "button, summary";
const FIELDS = "input, textarea";

async function call<T>(address: string, method: string, body?: object): Promise<T> {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

export class WebKit {
  constructor(
    private session: string,
    /** The page on a static host. */
    readonly hosted: string,
  ) {}

  private post<T>(path: string, body: object = {}): Promise<T> {
    return call(`${this.session}/${path}`, "POST", body);
  }

  async open(address = this.hosted): Promise<void> {
    await this.post("url", { url: address });
    await this.run(HASTE);
  }

  /** Runs the body of a function in the page, with `arguments`. A promise that it returns is awaited. */
  run<T>(script: string, ...args: unknown[]): Promise<T> {
    return this.post("execute/sync", { script, args });
  }

  /** The text on the screen, or in the first element that the selector matches. */
  text(selector = "body"): Promise<string> {
    return this.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector);
  }

  /** The controls that can be used now, with their names. An open dialog shuts out the rest. */
  private controls(selector: string): Promise<{ name: string; element: Element }[]> {
    const script = `
      const scope = document.querySelector("dialog[open]") ?? document;
      return [...scope.querySelectorAll(arguments[0])]
        .filter((it) => it.checkVisibility() && !it.matches(":disabled, [aria-disabled=true], [aria-busy=true] *"))
        .map((element) => {
          const name = element.ariaLabel ?? (element.labels?.[0] ?? element).innerText;
          return { name: name.replace(/\\s+/g, " ").trim(), element };
        });`;
    return this.run(script, selector);
  }

  /** The names of the buttons that can be pressed now. */
  async buttons(): Promise<string[]> {
    return (await this.controls(BUTTONS)).map(({ name }) => name);
  }

  /** Waits for a control, and then sends it a command. The page may draw it anew in between, so that is tried again. */
  private async use(selector: string, wanted: Name, act: (path: string) => Promise<unknown>): Promise<void> {
    await expect(async () => {
      const controls = await this.controls(selector);
      const found = controls.find(({ name }) => (typeof wanted === "string" ? name === wanted : wanted.test(name)));
      if (!found) throw new Error(`${wanted} is not among: ${controls.map(({ name }) => name).join("; ")}`);
      await act(`element/${found.element[ELEMENT]}`);
    }).toPass({ intervals: [50], timeout: 60_000 });
  }

  /** Clicks each of these buttons in turn, once it can be pressed. */
  async press(...names: Name[]): Promise<void> {
    for (const name of names) await this.use(BUTTONS, name, (path) => this.post(`${path}/click`));
  }

  /** Replaces a field's text, in the way of a paste. */
  async fill(label: Name, text: string): Promise<void> {
    await this.use(FIELDS, label, async (path) => {
      await this.post(`${path}/click`);
      await this.run("document.activeElement.select(); document.execCommand('insertText', false, arguments[0])", text);
    });
  }

  /** Gives the page a file, as if it had been picked in the system's dialog. */
  async upload(content: string, name = "game.kyboi"): Promise<void> {
    const script = `
      const input = document.querySelector("input[type=file]");
      if (!input) return false;
      const picked = new DataTransfer();
      picked.items.add(new File([arguments[0]], arguments[1]));
      input.files = picked.files;
      return input.dispatchEvent(new Event("change", { bubbles: true }));`;
    await expect.poll(() => this.run(script, content, name)).toBe(true);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await call<string>(`${this.session}/screenshot`, "GET"), "base64");
  }
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** The driver cannot pick a port and say which. */
async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** Starts the driver on a screen of its own, in a process group of its own, with `home` for all that it writes. */
function startDriver(port: number, home: string): ChildProcess {
  const folders = { HOME: home, TMPDIR: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  // Xvfb has no GPU, and drawing without one is quicker than imitating one.
  const env = { ...process.env, ...folders, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const args = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  return spawn("xvfb-run", args, { env, detached: true, stdio: "ignore" });
}

/** Gives each test a new WebKit, with empty storage. */
export const test = base.extend<{ webkit: WebKit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use) => {
    const server = await host();
    const home = mkdtempSync(join(tmpdir(), "kyboi-webkit-"));
    const port = await freePort();
    const driver = startDriver(port, home);
    await once(driver, "spawn");
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect(() => call(`${address}/status`, "GET"), "WebKitWebDriver starts").toPass({ timeout: 60_000 });
      const { sessionId } = await call<{ sessionId: string }>(`${address}/session`, "POST", { capabilities: {} });
      const session = `${address}/session/${sessionId}`;
      await use(new WebKit(session, server.address));
      await call(session, "DELETE");
    } finally {
      if (driver.pid && driver.exitCode === null) {
        process.kill(-driver.pid);
        await once(driver, "exit");
      }
      server.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});
