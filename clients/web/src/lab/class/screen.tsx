import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Frame } from "../frame";
import { PythonStatus } from "../python/status";
import { RulesPicker } from "../rules-picker";
import { RunButtons } from "../run-buttons";
import { ShelfBar } from "../shelf-bar";
import { Switch } from "../switch";
import { Adding } from "./adding";
import { CallField } from "./call-field";
import { Entries } from "./entries";
import { EntrySheet } from "./entry";
import { intake } from "./intake";
import { type Class, classes, isOutOfDate } from "./kept";
import { amend, league } from "./league";
import { ClassResults } from "./results";

function Progress({ done, of }: { done: number; of: number }) {
  return (
    <label class="field">
      <span>{done < of ? `Asked ${done} of ${of}` : "Working out every pairing…"}</span>
      <progress key={done < of} value={done < of ? done : undefined} max={of} />
    </label>
  );
}

function leaveClass(): void {
  league.stop();
  intake.clear();
}

async function run(): Promise<void> {
  if (intake.isBusy || intake.isWaiting) await intake.finish();
  league.run();
}

function Setup({ kept, onReadCode }: { kept: Class; onReadCode(id: string | undefined): void }) {
  return (
    <div class="card">
      <ShelfBar shelf={classes} one="class" many="classes" onSwitch={leaveClass} />
      <PythonStatus />
      <CallField call={kept.call} />
      <Adding />
      <Entries kept={kept} onOpen={onReadCode} />
      <RulesPicker study="grade" rules={kept.rules} onChange={(rules) => amend({ rules })} />
      <Switch
        label="Cover the results, to reveal them in turn"
        isOn={kept.revealed !== undefined}
        onChange={(isOn) => classes.change({ revealed: isOn ? 0 : undefined })}
      />
      <RunButtons isRunning={league.progress !== undefined} onRun={run} onStop={() => league.stop()} />
      <p class="problem" role="alert">
        {league.problem}
      </p>
      {league.progress && <Progress {...league.progress} />}
    </div>
  );
}

export function ClassScreen() {
  useEffect(() => leaveClass, []);
  const kept = classes.value;
  const { results, revealed } = kept;
  const [wantsLarge, setLarge] = useState(false);
  const [idOfOpened, openEntry] = useState<string>();
  const isCovered = revealed !== undefined;
  const hasBoard = results !== undefined && !isOutOfDate(kept) && !league.progress;
  // A covered board takes the screen, so that Space cannot land on the switch that uncovers it.
  useLayoutEffect(() => setLarge(isCovered && hasBoard), [isCovered, hasBoard]);
  const isLarge = wantsLarge && hasBoard;
  return (
    <Frame title="Run a class">
      {!isLarge && <Setup kept={kept} onReadCode={openEntry} />}
      {results ? (
        <ClassResults
          key={classes.id}
          kept={kept}
          results={results}
          isLarge={isLarge}
          onLarge={setLarge}
          onReadCode={openEntry}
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
      {idOfOpened && <EntrySheet kept={kept} id={idOfOpened} onClose={() => openEntry(undefined)} />}
    </Frame>
  );
}
