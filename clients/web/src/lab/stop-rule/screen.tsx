// "Try a stop rule": trials first, and the exact answers only when they are asked for.

import { useEffect, useRef, useState } from "preact/hooks";
import { options } from "../../engine/catalog";
import { notify, sentence } from "../../notices";
import { download } from "../../views/parts/download";
import { Icon } from "../../views/parts/icon";
import { Segments } from "../../views/parts/segments";
import { Frame } from "../frame";
import { NumberField } from "../number-field";
import { GAME } from "../rules";
import { RulesPicker } from "../rules-picker";
import { trialsAsCsv } from "./csv";
import { LatestDice } from "./dice";
import { DotPlots } from "./dots";
import { clearTrials, Experiment, MOST_TRIALS } from "./experiment";
import { Means } from "./means";
import { counted, KINDS, type Kind, type Setup, type StopRule, usualRule } from "./setup";

const RUNS = [1, 20, 1000];
const FIRST_SETUP: Setup = { stopRules: [usualRule("hold")], rounds: 5, rules: {} };

/** It outlives the screen, so that a look at another screen loses no trials. */
let latest = new Experiment(FIRST_SETUP);

function report(error: unknown): void {
  notify(sentence(error));
}

function RuleFields({ legend, rule, onChange }: { legend: string; rule: StopRule; onChange(rule: StopRule): void }) {
  const { field, most } = KINDS[rule.kind];
  return (
    <>
      <Segments
        legend={legend}
        values={Object.keys(KINDS) as Kind[]}
        value={rule.kind}
        label={(kind) => KINDS[kind as Kind].label}
        onChange={(kind) => onChange(usualRule(kind))}
      />
      <NumberField
        key={rule.kind}
        label={field}
        value={rule.limit}
        min={1}
        max={most}
        onChange={(limit) => onChange({ ...rule, limit })}
      />
    </>
  );
}

function SetupForm({ setup, onChange }: { setup: Setup; onChange(setup: Setup): void }) {
  const { stopRules, rounds, rules } = setup;
  const isComparing = stopRules.length > 1;
  const otherKind = stopRules[0]?.kind === "hold" ? "rolls" : "hold";
  const setRules = (to: StopRule[]) => onChange({ ...setup, stopRules: to });
  return (
    <div class="card setup">
      {stopRules.map((rule, index) => (
        <div key={index} class={`rule-fields rule-${index}`}>
          <RuleFields
            legend={index === 0 ? "Your rule" : "The other rule"}
            rule={rule}
            onChange={(to) => setRules(stopRules.with(index, to))}
          />
        </div>
      ))}
      <div class="rule-fields">
        <button
          type="button"
          onClick={() => setRules(isComparing ? stopRules.slice(0, 1) : [...stopRules, usualRule(otherKind)])}
        >
          {isComparing ? "Try one rule only" : "Compare two rules"}
        </button>
        <NumberField
          label="Rounds"
          value={rounds}
          min={1}
          max={Number(options(GAME, "solo").find(({ name }) => name === "rounds")?.max)}
          onChange={(to) => onChange({ ...setup, rounds: to })}
        />
      </div>
      <RulesPicker study="solo" rules={rules} onChange={(to) => onChange({ ...setup, rules: to })} />
    </div>
  );
}

function RunButtons({ experiment }: { experiment: Experiment }) {
  const isFull = experiment.wanted === MOST_TRIALS;
  const run = (count: number) => {
    // The trials would be of another number than the one that was typed.
    const wrong = document.querySelector<HTMLElement>(".setup [aria-invalid=true]");
    wrong?.closest("details")?.setAttribute("open", "");
    if (wrong) wrong.focus();
    else experiment.run(count).catch(report);
  };
  return (
    <>
      <div class="runs">
        {RUNS.map((count) => (
          <button
            key={count}
            type="button"
            class={isFull ? "action main off" : "action main"}
            aria-disabled={isFull}
            onClick={() => run(count)}
          >
            Run <span>{counted(count, "trial")}</span>
          </button>
        ))}
      </div>
      {isFull && <p class="note">The plot holds at most {counted(MOST_TRIALS, "trial")}. Clear them to start again.</p>}
    </>
  );
}

function DownloadButton({ experiment }: { experiment: Experiment }) {
  const [isWorking, setWorking] = useState(false);
  const isOff = isWorking || experiment.shown === 0;
  const save = async () => {
    setWorking(true);
    await trialsAsCsv(experiment).then((csv) => download(csv, "pig-trials", "csv"), report);
    setWorking(false);
  };
  return (
    <button type="button" class={isOff ? "off" : ""} aria-disabled={isOff} onClick={isOff ? undefined : save}>
      <Icon name="download" /> {isWorking ? "Making the file…" : "Download as CSV"}
    </button>
  );
}

function MeansOfEveryN({ setup }: { setup: Setup }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.scrollIntoView({ block: "nearest" }), []);
  const kinds = new Set(setup.stopRules.map(({ kind }) => kind));
  return (
    <div class="stack" ref={place}>
      {[...kinds].map((kind) => (
        <Means key={kind} setup={setup} kind={kind} />
      ))}
    </div>
  );
}

export function StopRuleScreen() {
  const [experiment, setExperiment] = useState(latest);
  const [isExact, setExact] = useState(false);
  const [showsMeans, setShowsMeans] = useState(false);
  const { setup } = experiment;
  const show = (to: Setup) => {
    latest = new Experiment(to);
    setExperiment(latest);
  };
  const clear = () => {
    clearTrials();
    show(setup);
  };
  useEffect(() => {
    experiment.prepare().catch(report);
  }, [experiment]);

  return (
    <Frame title="Try a stop rule">
      <div class="stop-rule">
        <SetupForm setup={setup} onChange={show} />
        <div class="stack trials">
          <RunButtons experiment={experiment} />
          <DotPlots experiment={experiment} isExact={isExact}>
            <button type="button" aria-pressed={isExact} onClick={() => setExact(!isExact)}>
              <Icon name="hint" /> Show the exact chances
            </button>
          </DotPlots>
        </div>
        <LatestDice experiment={experiment} />
        <div class="stack answers">
          <div class="links">
            <button type="button" aria-pressed={showsMeans} onClick={() => setShowsMeans(!showsMeans)}>
              <Icon name="chart" /> Find the best N
            </button>
            <DownloadButton experiment={experiment} />
            <button type="button" onClick={clear}>
              <Icon name="bin" /> Clear
            </button>
          </div>
          {showsMeans && <MeansOfEveryN setup={setup} />}
        </div>
      </div>
    </Frame>
  );
}
