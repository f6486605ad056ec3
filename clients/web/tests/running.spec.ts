// The engine's workers, and the page on a host.

import { expect, ON_DISK, openGame, PIG, ready, stake, stallOn, tap, test } from "./support";

test("past games are listed while the coach goes through them, and hold up no roll or hint", async ({ page }) => {
  await openGame(page, PIG);
  await tap(page, "Roll");
  await ready(page);
  await stallOn(page, /progress|learn /);
  await tap(page, "Home", "Practice and past games");
  await expect(page.locator(".card").first()).toContainText("going through your games");
  await tap(page, /^Pig: /, "Roll");
  await expect(stake(page)).toHaveText("8");
  await tap(page, "Hint");
  await expect(page.locator(".remark")).toBeVisible();
});

test("a slow hint shows that it is being worked out, and holds up no roll", async ({ page }) => {
  await openGame(page, `${PIG}; roll`);
  await stallOn(page, /hint/);
  await tap(page, "Hint");
  await expect(page.getByText("Working it out")).toBeVisible();
  await tap(page, "Roll");
  await expect(stake(page)).toHaveText("8");
});

test("a worker that cannot start gives a message", async ({ page }) => {
  // An address that has been revoked fails as a forbidden one does: later, and only by an event.
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      URL.revokeObjectURL(address);
      return address;
    };
  });
  await page.goto(ON_DISK);
  await expect(page.getByRole("alert")).toContainText("kyboi cannot start");
});

test("a hosted page asks for lasting storage once it has something to keep", async ({ page, hosted }) => {
  await page.addInitScript(
    "asked = 0; if (navigator.storage) navigator.storage.persist = async () => Boolean(++asked)",
  );
  await openGame(page, PIG, hosted);
  expect(await page.evaluate("asked")).toBe(0);
  await tap(page, "Roll");
  await ready(page);
  expect(await page.evaluate("asked")).toBe(1);
});
