import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE } from "../tools/paths";
import { test, type WebKit } from "./webkit";

/** Each has a choice to make at once. Its chance needs the whole solver, and is what the program gives. */
const GAMES = [
  {
    name: "Pig",
    start: "new pig seed=42 p2=fair score=70,60 total=12",
    chance: "74.7%",
    isOnDisk: true,
  },
  {
    name: "Pente Grammai",
    start: "new pente seed=16 p2=fair die=3 pieces=1@2,2@2+1,3@2+2,4@9,5@8,A@7,B@7+1,C@7+2,D@3,E@4",
    chance: "63.0%",
    isOnDisk: false,
  },
];

/** The buttons of a plain player, with the one that is liked best first. */
const LIKED = [/move to green’s goal/i, /^(?!.*on green’s goal).*move to/i, /move to/i, /^Hold/, /^(Roll|Pass|Move)/];

async function playToTheEnd(webkit: WebKit) {
  await expect(async () => {
    const buttons = await webkit.buttons();
    const [next] = LIKED.flatMap((liked) => buttons.filter((name) => liked.test(name)));
    if (next) await webkit.press(next);
    expect(buttons).toContain("Play again");
  }).toPass({ intervals: [50] });
}

for (const { name, start, chance, isOnDisk } of GAMES) {
  test(`${name} gives a hint, is played to the end and is reviewed`, async ({ webkit }) => {
    await webkit.open(isOnDisk ? pathToFileURL(PAGE).href : webkit.hosted);
    await webkit.upload(start);

    await webkit.press("Hint");
    await expect.poll(() => webkit.text()).toContain(chance);

    await playToTheEnd(webkit);
    expect(await webkit.text()).toMatch(/You 1, Computer 0|You 0, Computer 1/);

    await webkit.press("Review");
    await expect.poll(() => webkit.text("h1")).toMatch(new RegExp(`Review\\s+${name}`));
    await expect.poll(() => webkit.text()).toContain(`went from ${chance} to`);
  });
}
