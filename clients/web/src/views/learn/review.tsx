import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { go, markPlace, startGame } from "../../app";
import { all, said } from "../../engine/lines";
import { HUMAN, isBot, nameOf, percentLost, titleOf } from "../../game/names";
import { latestAction } from "../../game/playback";
import type { Mistake, Review } from "../../learn/review";
import { notify, sentence } from "../../notices";
import { Stage } from "../board/stage";
import { Players } from "../game/players";
import { Bar } from "../parts/bar";
import { Share } from "../parts/share";
import { Tool } from "../parts/tool";
import { Graph } from "./graph";
import { Dice, LuckAndSkill } from "./luck";

function retry(review: Review, mistakes: Mistake[]): void {
  markPlace(review.record, review.at);
  const exercises = review.exercises.filter(({ number }) => mistakes.some((mistake) => mistake.number === number));
  go({ name: "retry", exercises });
}

function playOn(review: Review, command: string): void {
  markPlace(review.record, review.at);
  startGame(command).catch((error) => notify(sentence(error)));
}

/** A person's own mistake keeps its answer until they ask. */
function isHidden({ mistake, isAnswerShown }: Review): boolean {
  return mistake?.by === HUMAN && !isAnswerShown;
}

function Stepper({ review }: { review: Review }) {
  const { at, actions } = review;
  const step = (icon: "earlier" | "back" | "forward" | "later", label: string, caption: string, to?: number) => (
    <Tool
      icon={icon}
      label={label}
      caption={caption}
      isOff={to === undefined || to < 0 || to > actions}
      onClick={() => review.goTo(to ?? at)}
    />
  );
  return (
    <div class="stepper">
      {step("earlier", "Previous mistake", "Mistake", review.nextMistake(-1))}
      {step("back", "Step back", "Step", at - 1)}
      {step("forward", "Step forward", "Step", at + 1)}
      {step("later", "Next mistake", "Mistake", review.nextMistake(1))}
    </div>
  );
}

function Moment({ review }: { review: Review }) {
  const { mistake, scene, command, isAnswerShown } = review;
  const moment = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAnswerShown) moment.current?.scrollIntoView({ block: "nearest" });
  }, [isAnswerShown]);
  const slip = mistake && `${nameOf(scene.game, mistake.player)} gave away ${percentLost(mistake.cost)} here.`;
  return (
    <div class={mistake ? "moment slipped" : "moment"} ref={moment}>
      <div class="links">
        {mistake?.by === HUMAN && (
          <>
            <button type="button" onClick={() => retry(review, [mistake])}>
              Try again
            </button>
            <button type="button" onClick={() => review.showAnswer()}>
              See why
            </button>
          </>
        )}
        <button
          type="button"
          data-guard="play on"
          disabled={!command}
          onClick={() => command && playOn(review, command)}
        >
          {mistake?.by === HUMAN ? "Play on" : "Play on from here"}
        </button>
      </div>
      <p aria-live="polite">
        {mistake && !isHidden(review) ? mistake.says : said(latestAction(scene.events)) || (!mistake && "The start.")}{" "}
        {isHidden(review) && <b>{slip}</b>}
      </p>
    </div>
  );
}

export function ReviewScreen({ review }: { review: Review }) {
  const { scene, ownMistakes } = review;
  const count = ownMistakes.length;
  const ownSummaries = all(review.lines, "summary").filter(({ player }) => !isBot(scene.game, player));
  // These are of the whole game, and no step changes them.
  const luck = useMemo(() => <LuckAndSkill review={review} />, [review]);
  const dice = useMemo(() => <Dice review={review} />, [review]);
  return (
    <div class="review">
      <Bar title="Review" detail={titleOf(scene.game.name)} leadsTo="back" />
      <p class="summary">{said(ownSummaries)}</p>
      <div class="replay">
        <Players scene={scene} />
        <Stage scene={scene} remark={{ best: isHidden(review) ? undefined : review.mistake?.best }} />
      </div>
      <div class="controls">
        <Graph review={review} />
        <Stepper review={review} />
        <Moment review={review} />
        {count > 0 && (
          <button type="button" class="action main" onClick={() => retry(review, ownMistakes)}>
            Try {["the mistake", "both mistakes"][count - 1] ?? `all ${count} mistakes`} again
          </button>
        )}
      </div>
      {luck}
      <div class="stack">
        {dice}
        <Share game={scene.game.name} record={review.record} position={review.command} />
      </div>
    </div>
  );
}
