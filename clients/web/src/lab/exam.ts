// Takes a pupil's program through the engine's questions, after which its name is a bot in that engine.

import { type Engine, word } from "../engine/client";
import { all, one, type ReplyLine } from "../engine/lines";
import { Failed, type Failure, failureFrom, INTERPRETER_DIED } from "./failure";
import type { Program } from "./python/messages";
import { Sandbox } from "./python/sandbox";
import { type Batch, countOf, NAMES, partsOf } from "./questions";
import { gameArguments, type Rules } from "./rules";

/** A parameter of the function, and the text in the call that it gets. */
export interface Given {
  parameter: string;
  value: string;
}

export interface Examined {
  /** What the engine calls it. */
  name: string;
  failure?: Failure;
  printed: string;
  /** Empty unless the file has run. */
  given: Given[];
}

export interface Candidate {
  file: string;
  /** Its pupil's name, and the word for it as a bot. The engine makes up for either. */
  name?: string;
  bot?: string;
  /** What must stand beside its figure. */
  note?: string;
  rules: Rules;
  program: Program;
}

interface Loaded {
  given: Given[];
  countsRolls: boolean;
}

const NOT_LOADED: Loaded = { given: [], countsRolls: false };

/** A file that meddles with the adapter may get anything sent, which must not stop a class's run. */
function loadedFrom(result: unknown): Loaded {
  const { given, countsRolls } = Object(result);
  const pairs = Array.isArray(given) ? given.filter(Array.isArray) : [];
  return {
    given: pairs.map(([parameter, value]) => ({ parameter: String(parameter), value: String(value) })),
    countsRolls: countsRolls === true,
  };
}

/** No text is so long that the engine would refuse the line. */
function firstCommand({ file, name, bot, note, rules }: Candidate, { given, countsRolls }: Loaded): string {
  const parameters = given.map(({ parameter, value }) => `${word(parameter)}:${word(value)}`).join(",");
  const options = [
    `rolls=${countsRolls ? "yes" : "no"}`,
    name && `name=${word(name.slice(0, 100))}`,
    bot && `bot=${word(bot)}`,
    parameters && parameters.length < 500 && `given=${parameters}`,
    note && `note=${word(note.slice(0, 200))}`,
  ];
  return `strategy new ${word(file.slice(-200))} ${gameArguments(rules)} ${options.filter(Boolean).join(" ")}`;
}

function failureIn(error: unknown): Failure {
  if (error instanceof Failed) return error.failure;
  throw error;
}

async function lettersFor(batch: Batch, sandbox: Sandbox): Promise<string> {
  const letters = String(await sandbox.do({ name: "answer", batch }));
  if (letters.length !== countOf(batch) || /[^rhn]/.test(letters)) throw new Failed(INTERPRETER_DIED);
  return letters;
}

/** Answers until the engine has no more questions. Gives the failure, if the engine cannot use the answers. */
async function answerAll(engine: Engine, first: ReplyLine[], sandbox: Sandbox): Promise<Failure | undefined> {
  const name = one(first, "strategy").bot;
  let reply = first;
  for (let [asked] = all(reply, "questions"); asked; [asked] = all(reply, "questions")) {
    if (asked.fresh === "yes" && reply !== first) {
      sandbox.isMuted = true;
      await sandbox.do({ name: "load_again" });
    }
    const parts = partsOf(await lettersFor(all(reply, "ask"), sandbox));
    reply = (await Promise.all(parts.map((part) => engine.execute(`strategy answer ${name} ${part}`)))).flat();
  }
  const [failed] = all(reply, "failed");
  return failed && failureFrom(await sandbox.do({ name: failed.reason === "answer" ? "never_rolls" : "unsteady" }));
}

/** A program that fails still gets a name, under which a league can list it. One that is stopped leaves nothing. */
export function examine(engine: Engine, candidate: Candidate, signal: AbortSignal): Promise<Examined> {
  return Sandbox.use(async (sandbox) => {
    const { main, files, call } = candidate.program;
    let loaded = NOT_LOADED;
    let failure: Failure | undefined;
    try {
      loaded = loadedFrom(await sandbox.do({ name: "load", values: [main, call, NAMES], files }));
    } catch (error) {
      failure = failureIn(error);
    }
    const reply = await engine.execute(firstCommand(candidate, loaded));
    const name = one(reply, "strategy").bot;
    try {
      failure ??= await answerAll(engine, reply, sandbox).catch(failureIn);
      signal.throwIfAborted();
      return { name, failure, printed: sandbox.printed, given: loaded.given };
    } catch (error) {
      forget(engine, name);
      throw error;
    }
  }, signal);
}

/** Gives a name to a candidate that has nothing to run, with no interpreter. */
export async function withoutRunning(engine: Engine, candidate: Candidate, failure: Failure): Promise<Examined> {
  const reply = await engine.execute(firstCommand(candidate, NOT_LOADED));
  return { name: one(reply, "strategy").bot, failure, printed: "", given: [] };
}

/** Has a league list the strategy as one that failed. */
export async function withdraw(engine: Engine, name: string, { reason, cause, code }: Failure): Promise<void> {
  await engine.execute(`strategy fail ${name} ${reason} ${word(cause)} ${word(code)}`);
}

export function forget(engine: Engine, name: string): void {
  // An engine that has been stopped has forgotten it already.
  engine.execute(`strategy forget ${name}`).catch(() => {});
}
