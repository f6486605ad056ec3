// A game's totals: luck against skill, and the dice.

import { all, said } from "../../engine/lines";
import { nameOf, signedPercent } from "../../game/names";
import { SEATS } from "../../game/scene";
import type { Review } from "../../learn/review";
import { Face } from "../board/die";

function Swing({ label, value, scale }: { label: string; value: number; scale: number }) {
  return (
    <div class="swing">
      <span>{label}</span>
      <div>
        <i class={value < 0 ? "down" : "up"} style={{ "--size": Math.abs(value) / scale }} />
      </div>
      <b>{signedPercent(value)}</b>
    </div>
  );
}

export function LuckAndSkill({ review }: { review: Review }) {
  const summaries = all(review.lines, "summary");
  const scale = Math.max(0.01, ...summaries.flatMap(({ luck, cost }) => [Math.abs(luck), cost]));
  return (
    <section class="card">
      <h2>Luck against skill</h2>
      <p>{review.lack ?? said(all(review.lines, "chance"))}</p>
      {summaries.map(({ player, luck, cost, says }) => (
        <div key={player} class={`p${player}`}>
          <h3>
            <i class="shape" /> {nameOf(review.whole.game, player)}
          </h3>
          <Swing label="Luck" value={luck} scale={scale} />
          <Swing label="Mistakes" value={-cost} scale={scale} />
          <p class="note">{says}</p>
        </div>
      ))}
    </section>
  );
}

function HowToCheck({ seed }: { seed: string | undefined }) {
  return (
    <details>
      <summary>How to check the dice</summary>
      <p>
        Every roll was fixed before the first, by the seed <code>{seed}</code>. For a game that begins here, your
        browser’s own generator draws the seed. Both sides take their rolls from the one series, and the computer never
        sees it.
      </p>
      <p>
        Download this game, and give the file to the program: <code>kyboi --strict run FILE</code>. It stops at any roll
        that is not the seed’s. To check without kyboi, seed xoshiro256++ through SplitMix64: each face is the next
        value mod 6, plus 1.
      </p>
    </details>
  );
}

export function Dice({ review }: { review: Review }) {
  const { game, position } = review.whole;
  const most = Math.max(1, ...SEATS.flatMap((seat) => review.faces(seat)));
  return (
    <section class="card">
      <h2>The dice</h2>
      <div class="pair">
        {SEATS.map((seat) => (
          <div key={seat} class={`p${seat}`}>
            <h3>
              <i class="shape" /> {nameOf(game, seat)}
            </h3>
            <ul class="counts">
              {review.faces(seat).map((count, at) => (
                <li key={at} style={{ "--size": count / most }}>
                  <span class="unseen">Rolls of {at + 1}: </span>
                  {count}
                  <i />
                  <Face face={at + 1} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {game.dice === "manual" && <p>This game was played with a real die.</p>}
      {game.dice === "auto" && position.winner && <HowToCheck seed={game.seed} />}
    </section>
  );
}
