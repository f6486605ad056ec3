import { useLayoutEffect } from "preact/hooks";
import { go, startGame } from "../../app";
import { notify } from "../../notices";
import { Segments } from "../../views/parts/segments";
import { exactPercent } from "../figures";
import { Frame } from "../frame";
import { NAME_CHARACTERS } from "../limits";
import { gameArguments } from "../rules";
import { RulesPicker } from "../rules-picker";
import { ShelfBar } from "../shelf-bar";
import { bench, type Judgement } from "./bench";
import { botOf, type Controls, pythonOf } from "./controls";
import { ControlsForm } from "./controls-form";
import { newDuel } from "./duel";
import { hasOwnPython, hasTried, type Plan, strategies } from "./kept";
import { Maps } from "./maps";
import { PythonForm } from "./python-form";
import { Findings } from "./results";
import { Sharing } from "./sharing";
import { Tries } from "./tries";
import { Welcome } from "./welcome";

/** Python that was only made of the controls is dropped, to be made again of the new ones. */
function setControls(controls: Controls): void {
  const strategy = strategies.value;
  strategies.change({ kind: "controls", controls, source: hasOwnPython(strategy) ? strategy.source : "" });
}

function setKind(kind: Plan["kind"]): void {
  const { source, controls } = strategies.value;
  strategies.change({ kind, source: source || pythonOf(controls) });
}

/** Puts other Python in the editor. The pupil's own stays in a strategy of its own. */
function replacePython(source: string): void {
  const strategy = strategies.value;
  if (!hasOwnPython(strategy)) {
    strategies.change({ kind: "python", source });
    return;
  }
  const name = `${strategy.name.slice(0, NAME_CHARACTERS - 6)} (old)`;
  strategies.change({ name, kind: "python" });
  strategies.add({ ...strategy, kind: "python", source });
  notify(`The Python that you had typed is kept under “All”, as “${name}”.`);
}

/** Python that is among the tries can be had back from there. */
function restore(plan: Plan): void {
  const strategy = strategies.value;
  if (plan.kind === "controls") setControls(plan.controls);
  else if (hasTried(strategy, { kind: "python", source: strategy.source }, strategy.rules)) strategies.change(plan);
  else replacePython(plan.source);
}

function captionOf(judgement: Judgement | undefined): string {
  if (bench.isRunning && !bench.isCurrent) return "Working it out…";
  if (!judgement) return "Press Run to find out what your strategy is worth.";
  if (!bench.isCurrent) return "This is from before your change. Press Run.";
  if (judgement.problem) return judgement.problem;
  // Python's failure is told below the editor.
  if (judgement.failure) return "No figure this time.";
  return "is its exact chance to beat perfect play.";
}

function Headline({ judgement }: { judgement: Judgement | undefined }) {
  const { win, bot, plan, rules = {} } = judgement ?? {};
  const canPlay = bot !== undefined && bench.isCurrent;
  const play = () => {
    const command = `new ${gameArguments(rules)} p2=${bot}`;
    // Any engine knows the bot that controls stand for, so that game is kept like any other.
    return plan?.kind === "controls" ? startGame(command) : go(newDuel(command));
  };
  return (
    <section class="card lab-headline" aria-label="Result">
      <p role="status">
        <b class={bench.isCurrent ? "" : "stale"}>{win === undefined ? "?" : exactPercent(win)}</b>{" "}
        <span>{captionOf(judgement)}</span>
      </p>
      <button
        type="button"
        class={canPlay ? "action other" : "action quiet"}
        aria-disabled={!canPlay}
        onClick={() => canPlay && play()}
      >
        Play against it
      </button>
    </section>
  );
}

function Workbench() {
  const strategy = strategies.value;
  const { kind, controls, rules, tries } = strategy;
  useLayoutEffect(() => () => bench.cancel(), []);
  // Another tab may have made the change.
  useLayoutEffect(() => bench.follow(), [strategies.id, kind, botOf(controls), gameArguments(rules)]);
  const { shown, details } = bench;
  const detailsClass = bench.hasCurrentDetails ? "lab-details" : "lab-details stale";
  return (
    <>
      <div class="card">
        <ShelfBar shelf={strategies} one="strategy" many="strategies" />
        <Segments
          legend="Made with"
          values={["controls", "python"] as const}
          value={kind}
          label={(value) => (value === "controls" ? "Controls" : "Python")}
          onChange={setKind}
        />
        {kind === "python" ? (
          <PythonForm key={strategies.id} strategy={strategy} />
        ) : (
          <>
            <ControlsForm controls={controls} onChange={setControls} />
            <button type="button" onClick={() => replacePython(pythonOf(controls))}>
              Turn these into Python
            </button>
          </>
        )}
        <RulesPicker study="grade" rules={rules} onChange={(to) => strategies.change({ rules: to })} />
        <Sharing strategy={strategy} />
      </div>
      <div class="lab-stack lab-results">
        <Headline judgement={shown} />
        {details && (
          <div class={detailsClass}>
            <Findings details={details} isStale={!bench.hasCurrentDetails} />
          </div>
        )}
        <Tries tries={tries} rules={rules} onRestore={restore} />
        {details?.maps && (
          <div class={detailsClass}>
            <Maps {...details.maps} />
          </div>
        )}
      </div>
    </>
  );
}

export function StrategyScreen() {
  const isUndecided = !strategies.isChosen && strategies.list().length > 0;
  return <Frame title="Make a strategy">{isUndecided ? <Welcome /> : <Workbench />}</Frame>;
}
