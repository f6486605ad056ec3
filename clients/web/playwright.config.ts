import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tools/paths";

/** These start a browser of their own, through tests/webkit.ts. */
const WEBKIT = "*.webkit.spec.ts";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // Generous, since the tests wait for conditions and may share the machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: chromiumPath() },
    // Nothing glides or fades, so a place or a colour is final when it is read. A test of motion asks for it.
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    {
      name: "phone",
      testIgnore: WEBKIT,
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
    // What does not depend on the screen is tested once.
    {
      name: "desktop",
      testMatch: /games|screens/,
      testIgnore: WEBKIT,
      use: { viewport: { width: 1280, height: 800 }, hasTouch: true },
    },
    { name: "webkit", testMatch: WEBKIT },
  ],
});
