import { ShelfRow } from "../shelf-bar";
import { strategies } from "./kept";
import { OpenPython } from "./sharing";

/** On a shared computer the latest strategy may be another pupil's, so a new visit does not land in it. */
export function Welcome() {
  return (
    <section class="card lab-welcome">
      <h2>Go on, or start another?</h2>
      <p>If others use this computer too, a strategy here may be theirs.</p>
      <button type="button" class="action main" onClick={() => strategies.add()}>
        Start another
      </button>
      <div class="rows">
        {strategies.list().map((strategy) => (
          <ShelfRow key={strategy.id} lead="Go on with" work={strategy} onClick={() => strategies.open(strategy.id)} />
        ))}
      </div>
      <div class="links">
        <OpenPython />
      </div>
    </section>
  );
}
