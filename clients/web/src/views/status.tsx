// What the page shows while it has nothing else to show.

import { isKeptWaiting } from "../waiting";

export function Working() {
  return (
    <div class="working" aria-live="polite">
      {isKeptWaiting() && <p>Working it out…</p>}
    </div>
  );
}

export function CannotStart({ cause }: { cause: string }) {
  return (
    <div class="column">
      <section class="card" role="alert">
        <h1>kyboi cannot start</h1>
        <p>{cause}</p>
        <p>This browser may need an update, or a setting may be blocking workers or WebAssembly. Try another one.</p>
      </section>
    </div>
  );
}
