// Asks the engine's coach about the position at a table.

import { Refused } from "../engine/client";
import { all, one, said } from "../engine/lines";
import type { Table } from "../engine/table";
import { notifyOnce, sentence } from "../notices";
import type { Remark } from "./chooser";

export function refusal(error: unknown): Remark {
  return { tone: "refusal", text: sentence(error) };
}

/** Plays an action, or says why it cannot be played. */
export async function attempt(table: Table, action: string): Promise<Remark | undefined> {
  try {
    await table.send(action);
    return undefined;
  } catch (error) {
    return { ...refusal(error), refused: action };
  }
}

export async function hint(table: Table): Promise<Remark> {
  const lines = await table.consult("hint");
  const ratings = all(lines, "hint");
  const text = said(all(lines, "reason")) || said(ratings);
  return { tone: "hint", text, best: one(lines, "hint").action, ratings };
}

/** The tutor's warning, if it has one about this action. */
export async function warning(table: Table, action: string): Promise<Remark | undefined> {
  try {
    const reason = one(await table.consult(`why ${action}`), "reason");
    return reason.warn ? { tone: "warning", text: reason.says, best: reason.best } : undefined;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notifyOnce(`The tutor cannot help in this game. ${sentence(error)}`);
    return undefined;
  }
}
