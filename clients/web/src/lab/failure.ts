// Why a strategy gets no figure.

import type { Question } from "./questions";
import { gameArguments, type Rules } from "./rules";

/** For each kind, the protocol's `reason`, and whether the terminal may get further than the page. */
const KINDS = {
  exit: { reason: "exit", isForTerminal: false },
  answer: { reason: "answer", isForTerminal: false },
  unread: { reason: "exit", isForTerminal: true },
  silent: { reason: "timeout", isForTerminal: true },
  slow: { reason: "budget", isForTerminal: true },
  memory: { reason: "budget", isForTerminal: true },
  coin: { reason: "unjudged", isForTerminal: true },
  unsteady: { reason: "unjudged", isForTerminal: true },
  order: { reason: "unjudged", isForTerminal: true },
  lacks: { reason: "unjudged", isForTerminal: true },
  "may-lack": { reason: "exit", isForTerminal: true },
} as const;

export type FailureKind = keyof typeof KINDS;

export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly line?: number,
    readonly question?: Question,
  ) {
    super(message);
  }

  get reason(): string {
    return KINDS[this.kind].reason;
  }

  get isForTerminal(): boolean {
    return KINDS[this.kind].isForTerminal;
  }

  /** The position that it was asked about, in words. */
  get asked(): string | undefined {
    if (!this.question) return undefined;
    const { total, mine, theirs, rolls } = this.question;
    return `It was asked about total=${total}, mine=${mine}, theirs=${theirs}, rolls=${rolls}.`;
  }
}

/** As one word of a POSIX shell's command, whatever it holds. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that judges one file with a full Python. */
export function terminalCommand(file: string, call: string, rules: Rules): string {
  return `kyboi league ${gameArguments(rules)} --functions ${quoted(`./${file}=${call}`)} --sheets feedback`;
}
