import { exactPercent } from "../figures";
import { gameArguments, type Rules } from "../rules";
import { summaryOf } from "./controls";
import { numbered, type Plan, type Try } from "./kept";

/** The best that any strategy can do against perfect play. */
const EVEN = 0.5;

function linesOf(plan: Plan | undefined): string[] {
  return plan?.kind === "python" ? plan.source.split("\n").map((line) => line.trim()) : [];
}

/** Python is known by its number, and by a line that the Python before it did not have. */
function labelOf({ plan, number }: Try, earlier: Try[]): string {
  if (plan.kind === "controls") return summaryOf(plan.controls);
  const before = new Set(linesOf(earlier.findLast((each) => each.plan.kind === "python")?.plan));
  const code = linesOf(plan).filter((line) => line !== "" && !line.startsWith("#"));
  const line = code.findLast((each) => !before.has(each)) ?? code.at(-1) ?? "";
  return `Python ${number}: ${line.slice(0, 60)}`;
}

/** Each try as a dot, under the line that perfect play reaches. */
function Climb({ tries }: { tries: Try[] }) {
  const lowest = Math.min(EVEN - 0.05, ...tries.map(({ win }) => win));
  const points = tries.map(({ win }, at) => ({
    x: `${4 + (92 * at) / Math.max(tries.length - 1, 7)}%`,
    y: 22 + (78 * (EVEN - win)) / (EVEN - lowest),
  }));
  return (
    <svg class="lab-climb" height="110" aria-hidden="true">
      <text x="4" y="14">
        50%: as good as perfect play
      </text>
      <line class="goal" x1="0" x2="100%" y1="22" y2="22" />
      {points.map(({ x, y }, at) => (
        <g key={x}>
          <line x1={points[at - 1]?.x ?? x} y1={points[at - 1]?.y ?? y} x2={x} y2={y} />
          <circle cx={x} cy={y} r="5" />
        </g>
      ))}
    </svg>
  );
}

/** The tries under these rules. Figures under other rules cannot be compared with them. */
export function Tries(props: { tries: Try[]; rules: Rules; onRestore(plan: Plan): void }) {
  const tries = numbered(props.tries).filter(({ rules }) => gameArguments(rules) === gameArguments(props.rules));
  if (tries.length === 0) return null;
  const best = Math.max(...tries.map(({ win }) => win));
  const rows = tries.map((each, at) => (
    <li key={at}>
      <button type="button" class={each.win === best ? "best" : ""} onClick={() => props.onRestore(each.plan)}>
        <b>{exactPercent(each.win)}</b> <span>{labelOf(each, tries.slice(0, at))}</span>{" "}
        {each.win === best && <small>Best</small>}
      </button>
    </li>
  ));
  return (
    <section class="card lab-tries">
      <h2>Your tries</h2>
      <Climb tries={tries} />
      <p class="note">The latest is first. Tap one to go back to it.</p>
      <ol>{rows.reverse()}</ol>
    </section>
  );
}
