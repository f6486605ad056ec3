// Why a function gets no figure. The adapter words most failures, and those of the page's own limits are here.

import { BUDGET_SECONDS, MEMORY_BYTES } from "./limits";
import { gameArguments, type Rules } from "./rules";

const REASONS = ["start", "exit", "answer", "timeout", "budget", "unjudged"] as const;

/** More than the adapter ever says, and short enough for a command. */
const LONGEST_TEXT = 300;

export interface Failure {
  /** The protocol's. */
  reason: (typeof REASONS)[number];
  /** Python's own words, where it has any. */
  message: string;
  /** Whole sentences, or empty: what to do, and the question that it was asked. */
  advice: string;
  asked: string;
  line?: number;
  /** That line, with its indent. */
  code: string;
  /** All of the above in one line, as the terminal has it. */
  cause: string;
  /** Whether a terminal may judge it, although the page cannot. */
  isForTerminal: boolean;
}

export class Failed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

/** From the adapter's `as_dict`. It comes from where other people's code runs, so nothing in it is taken on trust. */
export function failureFrom(reported: unknown): Failure {
  const fields: Record<string, unknown> = Object(reported);
  const text = (name: string) => String(fields[name]).slice(0, LONGEST_TEXT);
  return {
    reason: REASONS.find((reason) => reason === fields.reason) ?? "exit",
    message: text("message"),
    advice: text("advice"),
    asked: text("asked"),
    line: Number(fields.line) || undefined,
    code: text("code"),
    cause: text("cause"),
    isForTerminal: fields.is_for_terminal === true,
  };
}

/** For a pupil whose file the engine has refused, in these words. */
export function nothingToRun(flaw: string): Failure {
  return { reason: "start", message: flaw, advice: "", asked: "", code: "", cause: flaw, isForTerminal: false };
}

function pastLimit(reason: Failure["reason"], message: string, advice: string): Failure {
  return { reason, message, advice, asked: "", code: "", cause: `${message}. ${advice}`, isForTerminal: true };
}

export const TOO_SLOW = pastLimit(
  "budget",
  `it is too slow for this page, which allows ${BUDGET_SECONDS} seconds for all the questions`,
  "Do slow work once, outside the function.",
);

export const OUT_OF_MEMORY = pastLimit(
  "budget",
  `it needs more than the ${MEMORY_BYTES >> 20} MB of memory that this page allows`,
  "A list or a file may be growing without end.",
);

export const INTERPRETER_DIED = pastLimit(
  "unjudged",
  "the Python in this page broke down while running it",
  "That is a limit of the page, and the code may well be right. Calls that go very deep can do this; a loop would not.",
);

/** As one word of a POSIX shell's command, whatever it holds. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that judges one file at a terminal. */
export function terminalCommand(file: string, call: string, rules: Rules): string {
  return `kyboi league ${gameArguments(rules)} --functions ${quoted(`./${file}=${call}`)} --sheets feedback`;
}
