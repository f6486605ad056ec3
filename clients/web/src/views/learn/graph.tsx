import type { TargetedPointerEvent } from "preact";
import { nameOf, percent } from "../../game/names";
import type { Review } from "../../learn/review";

/** So that the arrow keys go on from where the pointer was let go. */
function focusSlider({ currentTarget: plot }: TargetedPointerEvent<HTMLElement>): void {
  plot.querySelector("input")?.focus({ preventScroll: true });
}

/** The chance to win over the game. It is also the slider that steps through it. */
export function Graph({ review }: { review: Review }) {
  const { chances, actions, at, seat, mistakes } = review;
  const x = (number: number) => (100 * number) / Math.max(1, actions);
  const y = (number: number) => 100 * (1 - (chances[number] ?? 0.5));
  const line = chances.map((_, number) => `${x(number).toFixed(2)},${y(number).toFixed(2)}`).join(" ");
  const chance = chances[at];
  const reading = chance === undefined ? "" : `${nameOf(review.whole.game, seat)}: ${percent(chance)} to win`;
  // On iOS a slider follows only a finger that began on its thumb, so the plot follows the pointer itself.
  const follow = ({ currentTarget: plot, clientX, buttons }: TargetedPointerEvent<HTMLElement>) => {
    const { left, width } = plot.getBoundingClientRect();
    const wanted = Math.round((actions * (clientX - left)) / width);
    if (buttons === 1 && wanted !== review.at) review.goTo(wanted);
  };
  const grab = (event: TargetedPointerEvent<HTMLElement>) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const drag = (event: TargetedPointerEvent<HTMLElement>) => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) follow(event);
  };
  return (
    <div class={`graph p${seat}`}>
      <p aria-hidden="true">
        <b>{reading}</b>
        <span>
          {at} of {actions}
        </span>
      </p>
      <div class="plot" onPointerDown={grab} onPointerMove={drag} onPointerUp={focusSlider}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {line && <polygon points={`0,100 ${line} 100,100`} />}
          <path class="even" d="M0 50h100" />
          <polyline points={line} />
          <path class="now" d={`M${x(at)} 0v100`} />
        </svg>
        {mistakes.map(({ number, player, cost }) => (
          <i
            key={number}
            class={`shape slip p${player}`}
            style={{ left: `${x(number - 1)}%`, top: `${y(number - 1)}%`, "--cost": Math.min(1, Math.sqrt(cost * 10)) }}
          />
        ))}
        <input
          type="range"
          aria-label="Moment of the game"
          aria-valuetext={`${at} of ${actions}. ${reading}`}
          min={0}
          max={actions}
          value={at}
          onInput={(event) => review.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
