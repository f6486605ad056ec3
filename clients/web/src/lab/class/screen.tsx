import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Frame } from "../frame";
import { CALL_CHARACTERS } from "../limits";
import { RulesPicker } from "../rules-picker";
import { RunButtons } from "../run-buttons";
import { ShelfBar } from "../shelf-bar";
import { Switch } from "../switch";
import { amend, Entries } from "./entries";
import { type Class, classes } from "./kept";
import { league } from "./league";
import { ClassResults } from "./results";

function problemOf({ call, entries }: Class): string {
  if (entries.length === 0) return "Add the pupils’ files or links first.";
  if (!/\w\s*\(.*\)/.test(call)) return "Write the call as Python, such as choice(total, mine, theirs).";
  if (/\b(turns|games)\b/.test(call)) return "A call with turns or games has no exact figure. Use kyboi in a terminal.";
  return "";
}

function Progress({ done, of }: { done: number; of: number }) {
  return (
    <label class="field">
      <span>{done < of ? `Asked ${done} of ${of}` : "Working out every pairing…"}</span>
      <progress key={done < of} value={done < of ? done : undefined} max={of} />
    </label>
  );
}

function Setup({ kept, children }: { kept: Class; children: ComponentChildren }) {
  const [isRefused, setRefused] = useState(false);
  const run = () => {
    setRefused(problemOf(kept) !== "");
    if (!problemOf(kept)) league.run();
  };
  return (
    <div class="card">
      <ShelfBar shelf={classes} one="class" many="classes" onSwitch={() => league.stop()} />
      <div>
        <label class="field">
          <span>The call</span>
          <input
            class="lab-code"
            value={kept.call}
            maxLength={CALL_CHARACTERS}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={(event) => amend({ call: event.currentTarget.value })}
          />
        </label>
        <p class="note">
          Spell it as your class does, with total, mine, theirs, rolls and target. True means roll. If it means hold,
          put “not” in front.
        </p>
      </div>
      <Entries kept={kept} />
      <RulesPicker study="grade" rules={kept.rules} onChange={(rules) => amend({ rules })} />
      {children}
      <RunButtons isRunning={league.progress !== undefined} onRun={run} onStop={() => league.stop()} />
      <p class="problem" role="alert">
        {(isRefused && problemOf(kept)) || league.problem}
      </p>
      {league.progress && <Progress {...league.progress} />}
    </div>
  );
}

export function ClassScreen() {
  useEffect(() => () => league.stop(), []);
  const [wantsLarge, setLarge] = useState(false);
  const [startsCovered, setStartsCovered] = useState(false);
  const kept = classes.value;
  const isLarge = wantsLarge && kept.results !== undefined;
  return (
    <Frame title="Run a class">
      {!isLarge && (
        <Setup kept={kept}>
          <Switch label="Cover the results, to reveal them in turn" isOn={startsCovered} onChange={setStartsCovered} />
        </Setup>
      )}
      {kept.results ? (
        <ClassResults
          results={kept.results}
          isStale={kept.isStale}
          startsCovered={startsCovered}
          isLarge={isLarge}
          onLarge={setLarge}
        />
      ) : (
        <section class="card">
          <h2>Leaderboard</h2>
          <p>
            Add the pupils’ work and press Run. Every strategy meets every other, and perfect play. The figures are
            worked out exactly, so nobody wins by luck.
          </p>
        </section>
      )}
    </Frame>
  );
}
