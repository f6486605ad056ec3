// The two ways into a game by link: starting one, and being sent one.

import { useState } from "preact/hooks";
import { joinGame, startByLink } from "../../app";
import { addressee, type SentGame } from "../../game/by-link";
import { type CheckedForm, checkForm, commandOf } from "../../game/form";
import { HUMAN, nameOf, titleOf } from "../../game/names";
import { otherSeat } from "../../game/scene";
import { sentence } from "../../notices";
import { FOR_FRIENDS, NEEDS_HOST } from "../game/by-link";
import { Bar } from "../parts/bar";
import { IS_HOSTED } from "../parts/share";
import { Sheet } from "../parts/sheet";
import { Art } from "./art";
import { Entries } from "./options";

export const BY_LINK = { name: "link", label: "A friend, by link", says: "Take turns from far away." };

const NAMES = [
  { key: "name1", label: "Your name", usual: "" },
  { key: "name2", label: "Friend’s name", usual: "" },
];

async function start(game: string): Promise<void> {
  const form = await checkForm(game);
  // Nobody could see the friend's real dice.
  const { [`${game}.dice`]: _dice, ...right } = form.right;
  if (!right.name1 || !right.name2 || right.name1 === right.name2) throw new Error("give two different names");
  if (Object.keys(form.problems).length) throw new Error("one of the options needs putting right");
  await startByLink(commandOf({ ...form, right }, HUMAN), 1);
}

export function NewGameByLink({ form, onClose }: { form: CheckedForm; onClose(): void }) {
  const [problem, setProblem] = useState("");
  const begin = () => start(form.game).catch((error) => setProblem(sentence(error)));
  return (
    <Sheet title={BY_LINK.label} onClose={onClose}>
      {IS_HOSTED ? (
        <>
          <p>After each turn you send a link, in any message. Your friend opens it and plays, with no account.</p>
          <Entries entries={NAMES} form={form} note={FOR_FRIENDS} />
          <p class="problem" role="alert">
            {problem}
          </p>
          <button type="button" class="action main" onClick={begin}>
            Start the game
          </button>
        </>
      ) : (
        <p>{NEEDS_HOST}</p>
      )}
    </Sheet>
  );
}

/** A device that is new to the game asks which side it plays. */
export function Invitation({ sent }: { sent: SentGame }) {
  const { game } = sent.scene;
  const likely = addressee(sent.scene);
  const [guest, sender] = [nameOf(game, likely), nameOf(game, otherSeat(likely))];
  return (
    <div class="column">
      <Bar title={titleOf(game.name)} detail="By link" leadsTo="home" />
      <section class="card">
        <div class="titled">
          <h2>Are you {guest}?</h2>
          <Art game={game.name} />
        </div>
        <p>{sender} has sent you this game. You each play a turn, and then send a link to the other.</p>
        <div class="choices">
          <button type="button" class="action main" data-first onClick={() => joinGame(sent, likely)}>
            Yes, I am {guest}
          </button>
          <button type="button" class="action" onClick={() => joinGame(sent, otherSeat(likely))}>
            No, I am {sender}
          </button>
        </div>
        <p class="note">{FOR_FRIENDS}</p>
      </section>
    </div>
  );
}
