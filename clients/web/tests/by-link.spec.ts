// Two people, each with a browser of their own, play by sending links.

import { deflateSync, inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { stopClock } from "./hands";
import { look } from "./look";
import { button, expect, main, notices, ON_DISK, pageApart, ready, remark, scores, tap, test } from "./support";

const SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url; }";

function recordIn(link: string) {
  return inflateSync(Buffer.from(link.split("#turn1=")[1] ?? "", "base64url")).toString();
}

function linkTo(address: string, record: string) {
  return `${address.split("#")[0]}#turn1=${deflateSync(record).toString("base64url")}`;
}

/** Seed 42 rolls 2 6 1 5 6 2 3 1 4 5. */
function pigAfter(...actions: string[]) {
  return ["new pig seed=42 p2=human names=Ann,Bob", ...actions].join("\n");
}

async function follow(page: Page, link: string) {
  await page.goto("about:blank");
  await page.goto(link);
}

/** Gives the next game that the page starts the same dice in every run. */
function fixSeed(page: Page) {
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, line: string) {
      postMessage.call(this, line.startsWith("paste more new") ? `${line}%20seed=7` : line);
    };
  });
}

async function send(page: Page) {
  await page.evaluate(`window.shared = undefined; ${SHARE_SHEET}`);
  await tap(page, /^Send/);
  return String(await (await page.waitForFunction(() => Reflect.get(window, "shared"))).jsonValue());
}

/** Plays to the end of the turn: a move that scores or else one that keeps the goal, and in Pig a hold at 10. */
async function playTurn(page: Page, colour: string) {
  for (await ready(page); !(await main(page).textContent())?.startsWith("Send"); await ready(page)) {
    await page.evaluate((goal) => {
      const moves = [...document.querySelectorAll<HTMLElement>("[data-move]")];
      const scoring = moves.find((move) => move.ariaLabel?.endsWith(`move to ${goal}`));
      const move = scoring ?? moves.find((move) => !move.ariaLabel?.includes(`on ${goal}`)) ?? moves[0];
      const isEnough = Number(document.querySelector(".stake:not(.lost) b")?.textContent) >= 10;
      const hold = isEnough && document.querySelector<HTMLElement>(".dock .other[aria-disabled=false]");
      (move ?? (hold || document.querySelector<HTMLElement>(".dock .main")))?.click();
    }, `${colour}’s goal line`);
  }
  return send(page);
}

async function listedGames(page: Page) {
  await tap(page, "Home", "Practice and past games");
  await expect(page.getByRole("status").first()).not.toContainText("going through");
  return page.locator(".past li");
}

for (const [game, rules] of [
  ["Pig", /target=60/],
  ["Pente Grammai", /extra=goal/],
] as const) {
  test(`two people play ${game} to its end by links alone`, async ({ page: ann, browser, hosted }) => {
    const bob = await pageApart(browser);
    await ann.goto(hosted);
    await tap(ann, new RegExp(`^${game}`), "Options");
    if (game === "Pig") await ann.getByLabel("Target", { exact: true }).fill("60");
    else await ann.getByRole("radio", { name: "Own goal" }).check();
    await tap(ann, "Done", /^A friend, by link/, "Start the game");
    await expect(ann.getByText("Give two different names.")).toBeVisible();
    await ann.getByLabel("Your name").fill("Ann");
    await ann.getByLabel("Friend’s name").fill("Bob");
    await fixSeed(ann);
    await tap(ann, "Start the game");
    const first = await playTurn(ann, "green");
    expect(recordIn(first)).toMatch(rules);
    await follow(bob, first);
    await tap(bob, "Yes, I am Bob");
    const second = await playTurn(bob, "red");

    // A reload, a stale link and his own all lead to the game as it stands.
    for (const visit of [() => bob.reload(), () => follow(bob, first), () => follow(bob, second)]) {
      await visit();
      await expect(bob.locator(".next")).toHaveText("Waiting for Ann.");
      await ready(bob);
      expect(await send(bob)).toBe(second);
    }

    // A die that is not the seed's is refused.
    const forged = recordIn(second).replace(/^roll (\d)/m, (_, die) => `roll ${(die % 6) + 1}`);
    await follow(ann, linkTo(hosted, forged));
    await expect(notices(ann)).toContainText("This link cannot be opened");
    await expect(ann.locator(".resume")).toHaveText([/Waiting for Bob/]);
    // A record that is changed in another way is kept beside hers.
    await follow(ann, linkTo(hosted, recordIn(second).replace("Ann,Bob", "Ann,Rob")));
    await expect(notices(ann).filter({ hasText: "disagrees with what you saw played" })).toBeVisible();
    await expect(await listedGames(ann)).toHaveText([/version 2/, /version 1/]);
    await button(ann, "Forget this game").first().tap();
    await tap(ann, "Forget it");
    await expect(ann.locator(".past li")).toHaveCount(1);

    let [mover, other, link] = [bob, ann, second];
    while (!(await mover.locator(".verdict").isVisible())) {
      [mover, other] = [other, mover];
      await mover.goto(link);
      await expect(main(mover)).not.toHaveText(/^Send/);
      link = await playTurn(mover, mover === ann ? "green" : "red");
    }
    await expect(main(mover)).toHaveText("Send the result");
    await follow(other, link);
    await expect(other.locator(".verdict")).toHaveText(await mover.locator(".verdict").innerText());
    for (const page of [ann, bob]) {
      await ready(page);
      await tap(page, "Review");
      await expect(button(page, "Download this game")).toBeVisible();
      await tap(page, "Back");
      await expect(await listedGames(page)).toHaveCount(1);
    }

    // In the rematch Bob starts, and neither is asked again who they are.
    await ann.locator(".past button").first().tap();
    await ready(ann);
    await tap(ann, "Play again");
    await expect(main(ann)).toHaveText("Send the game");
    await ready(ann);
    await follow(bob, await send(ann));
    await expect(main(bob)).toHaveText("Roll");
    await tap(bob, "Home");
    await expect(bob.locator(".resume")).toHaveText([/Your turn/]);
    await bob.close();
  });
}

test("until it is over, a game by link gives no help, no second roll and no copy of itself", async ({
  page,
  hosted,
}) => {
  await page.goto(hosted);
  await tap(page, "Settings");
  await page.getByRole("radio", { name: "On", exact: true }).check();
  const link = linkTo(hosted, pigAfter("roll", "roll", "roll"));
  await follow(page, link);
  await tap(page, "Yes, I am Bob");
  await ready(page);
  await tap(page, "Roll");
  await ready(page);
  await page.keyboard.type("u?");
  await expect(button(page, /Undo|Hint/)).toHaveCount(0);
  await tap(page, "Menu");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["", /All turns/, /Resign/]);
  await expect(page.getByRole("dialog")).toContainText("foresee the dice");
  await expect(remark(page)).toBeHidden();
  await follow(page, link);
  await ready(page);
  // The tutor would stop a hold with 5.
  await tap(page, "Hold");
  await expect(scores(page)).toHaveText(["0", "5"]);
  await ready(page);
  // Nothing plays for the friend.
  await page.keyboard.type("ru?");
  await page.locator(".die").tap();
  expect(recordIn(await send(page))).toContain("roll 1\nroll 5\nhold\n# end");
  await expect(await listedGames(page)).toHaveText([/^Pig: Waiting for Ann · Ann 0, Bob 5[^·]*$/]);
  await page.locator(".past button").first().tap();
  await expect(main(page)).toHaveText("Send your turn");
});

test("a link that plays for you says so, and one with a bot or real dice is refused", async ({ page, hosted }) => {
  await follow(page, linkTo(hosted, pigAfter("roll", "hold")));
  await tap(page, "Yes, I am Bob");
  await ready(page);
  await follow(page, linkTo(hosted, pigAfter("roll", "hold", "roll", "roll", "roll", "hold")));
  await expect(notices(page)).toContainText("moves of yours that were not played on this device");
  for (const record of [pigAfter("seat 1 optimal"), `${pigAfter()} dice=manual`]) {
    await follow(page, linkTo(hosted, record));
    await expect(notices(page)).toContainText("not a game between two friends");
  }
});

test("resigning a game by link gives up for this side, and the friend gets the result", async ({ page, hosted }) => {
  await follow(page, linkTo(hosted, pigAfter("roll", "hold")));
  await tap(page, "Yes, I am Bob");
  await ready(page);
  await tap(page, "Menu", "Resign", "Yes, I resign");
  await expect(main(page)).toHaveText("Send the result");
  await ready(page);
  const link = await send(page);
  await page.evaluate("localStorage.clear()");
  await follow(page, link);
  await tap(page, "Yes, I am Ann");
  await expect(page.locator(".verdict")).toHaveText(/Bob resigns.*Ann wins/);
  await expect(main(page)).toHaveText("Play again");
});

test("the screens of a game by link are accessible, and from disk it says what it needs", async ({ page, hosted }) => {
  await page.addInitScript("delete Navigator.prototype.share");
  await page.goto(ON_DISK);
  await tap(page, /^Pig/, /^A friend, by link/);
  await look(page, "link-on-disk", "text=static host");
  await page.goto(hosted);
  await tap(page, /^Pig/, /^A friend, by link/);
  await look(page, "link-names", "text=foresee the dice");
  await follow(page, linkTo(hosted, pigAfter("roll", "hold")));
  await look(page, "link-invitation", "text=Are you Bob?");
  await tap(page, "No, I am Ann");
  await ready(page);
  await look(page, "link-waiting", "text=Waiting for Bob");
  await tap(page, "Send your turn");
  await expect(page.getByRole("textbox")).toHaveValue(/#turn1=/);
  await look(page, "link-copy", "text=Send it to Bob");
  await follow(page, linkTo(hosted, pigAfter("roll", "hold", "roll", "hold")));
  await ready(page);
  await tap(page, "Menu");
  await look(page, "link-menu", ".segments");
  await tap(page, "Resign", "Yes, I resign");
  await look(page, "link-result", ".verdict");
});

test.describe("with the clock in hand", () => {
  test.use({ isHasty: false });

  test("the friend's latest turn is played out, and no earlier one", async ({ page, hosted }) => {
    await page.clock.install();
    await follow(page, linkTo(hosted, pigAfter("roll", "hold", "roll", "roll", "roll", "roll", "hold")));
    await button(page, "Yes, I am Bob").waitFor();
    await stopClock(page);
    await button(page, "Yes, I am Bob").dispatchEvent("click");
    await expect(async () => {
      await page.clock.runFor(20);
      await expect(main(page)).toHaveText("Hurry up", { timeout: 100 });
    }).toPass();
    await expect(scores(page)).toHaveText(["2", "0"]);
    await page.clock.resume();
    await ready(page);
    await expect(scores(page)).toHaveText(["13", "0"]);
  });
});
