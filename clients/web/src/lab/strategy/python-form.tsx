// The editor, and all that a run of its Python has to say.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Scroller } from "../../views/parts/sheet";
import type { Given } from "../exam";
import { FailureNote } from "../failure-note";
import { PRINTED_CHARACTERS, SOURCE_BYTES } from "../limits";
import { PythonStatus } from "../python/status";
import { RunButtons } from "../run-buttons";
import { bench } from "./bench";
import { Editor } from "./editor";
import { isTooLong, type Strategy, strategies } from "./kept";

const MEANINGS: Record<string, string> = {
  total: "the points of this turn",
  mine: "your score",
  theirs: "the other player’s score",
  rolls: "the rolls of this turn",
  target: "the score that wins",
};

export function PythonForm({ strategy }: { strategy: Strategy }) {
  const [unkept, setUnkept] = useState<string>();
  const shown = bench.isCurrent ? bench.shown : undefined;
  const alert = useRef<HTMLDivElement>(null);
  const failure = bench.shown?.failure;
  useLayoutEffect(() => {
    if (shown?.failure) alert.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  const edit = (source: string) => {
    setUnkept(isTooLong(source) ? source : undefined);
    if (!isTooLong(source)) strategies.change({ source });
  };
  const run = () => unkept === undefined && bench.run();
  return (
    <>
      <Editor source={unkept ?? strategy.source} wrongLine={shown?.failure?.line} onChange={edit} onRun={run} />
      <RunButtons isRunning={bench.isRunning} onRun={run} onStop={() => bench.stop()} />
      <PythonStatus />
      <div ref={alert} role="alert">
        {unkept !== undefined && (
          <p class="problem">This is over {SOURCE_BYTES / 1000} KB, so it is not kept or run.</p>
        )}
        {shown?.failure && <FailureNote failure={shown.failure} />}
      </div>
      {shown && <Parameters given={shown.given} />}
      {bench.shown?.printed && <Printed text={bench.shown.printed} />}
      <details>
        <summary>What the function gets</summary>
        <p>
          <code>total</code> is the points of this turn, <code>mine</code> your score and <code>theirs</code> the other
          player’s. Add <code>rolls</code> after them for the rolls of this turn, or <code>target</code> for the score
          that wins. You can import from Python’s standard library, such as <code>math</code>.
        </p>
      </details>
    </>
  );
}

/** Parameters get their values by position, so one with a name of its own may not get what the pupil thinks. */
function Parameters({ given }: { given: Given[] }) {
  if (given.every(({ parameter, value }) => parameter === value)) return null;
  return (
    <div>
      <h2>What each parameter got</h2>
      <ul class="lab-given">
        {given.map(({ parameter, value }) => (
          <li key={parameter}>
            <code translate={false}>{parameter}</code> got {MEANINGS[value] ?? value}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Printed({ text }: { text: string }) {
  return (
    <div>
      <h2>What it printed</h2>
      <Scroller class="lab-printed" label="What it printed">
        <pre translate={false}>{text.slice(0, PRINTED_CHARACTERS)}</pre>
      </Scroller>
      {text.length > PRINTED_CHARACTERS && (
        <p class="note">Only the first {PRINTED_CHARACTERS.toLocaleString("en")} characters are kept.</p>
      )}
    </div>
  );
}
