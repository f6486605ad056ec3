// Takes a player through the engine's questions, after which its name is a bot in that engine.

import type { Engine } from "../engine/client";
import { all, one, type ReplyLine, texts } from "../engine/lines";
import { Failure } from "./failure";
import { type Player, partsOf } from "./questions";
import { gameArguments, type Rules } from "./rules";

export interface Examined {
  /** What the engine calls it. */
  name: string;
  failure?: Failure;
}

/** Any text as one word of a command. Half a surrogate pair cannot be encoded. */
function word(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}

/** Answers until the engine has no more questions, and throws if the engine cannot use the answers. */
async function answerAll(engine: Engine, name: string, player: Player, first: ReplyLine[], signal: AbortSignal) {
  let reply = first;
  for (let [asked] = all(reply, "questions"); asked; [asked] = all(reply, "questions")) {
    const letters = await player.answer({ blocks: all(reply, "ask"), isFresh: asked.fresh === "yes" });
    signal.throwIfAborted();
    const replies = await Promise.all(
      partsOf(letters).map((part) => engine.execute(`strategy answer ${name} ${part}`)),
    );
    reply = replies.flat();
  }
  const [failed] = all(reply, "failed");
  // The engine's sentence begins with the bot's name, which the lab shows elsewhere.
  const why =
    texts(reply)
      .at(-1)
      ?.replace(/^.*?: /, "") ?? "";
  if (failed) throw new Failure(failed.reason === "answer" ? "answer" : "unsteady", why);
}

/** A player that fails still gets a name, under which a league can list it. One that is stopped leaves nothing. */
export async function examine(
  engine: Engine,
  entry: { file: string; rules: Rules; player: Player },
  signal: AbortSignal,
): Promise<Examined> {
  const { file, rules, player } = entry;
  const started = await player.start().catch((error: unknown) => {
    if (error instanceof Failure) return error;
    throw error;
  });
  signal.throwIfAborted();
  const countsRolls = !(started instanceof Failure) && started.countsRolls;
  const reply = await engine.execute(
    `strategy new ${word(file)} ${gameArguments(rules)} rolls=${countsRolls ? "yes" : "no"}`,
  );
  const name = one(reply, "strategy").bot;
  if (started instanceof Failure) return { name, failure: started };
  try {
    await answerAll(engine, name, player, reply, signal);
    return { name };
  } catch (error) {
    if (error instanceof Failure) return { name, failure: error };
    forget(engine, name);
    throw error;
  }
}

/** Has a league list the strategy as one that failed. The engine keeps 300 characters of `why` at most. */
export async function withdraw(engine: Engine, name: string, failure: Failure, why: string): Promise<void> {
  await engine.execute(`strategy fail ${name} ${failure.reason} ${word(why.slice(0, 300))}`);
}

export function forget(engine: Engine, name: string): void {
  // An engine that has been stopped has forgotten it already.
  engine.execute(`strategy forget ${name}`).catch(() => {});
}
