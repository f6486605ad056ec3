// Finds the pupils' links in any text, such as a column of a spreadsheet or a chat.

import { sentence } from "../../notices";
import { readLink } from "../../store/link";
import { freshId } from "../../store/storage";
import { fileNameOf, sharedIn, sourceOf } from "../strategy/kept";
import type { HandIns } from "./hand-ins";
import type { Entry } from "./kept";
import { CLASS_ENTRIES } from "./limits";

/** Each redirect that a link has gone through escapes it once more: `#` becomes `%23`, and then `%2523`. */
const ESCAPE = /%(?:25)*([0-7][\da-f])/gi;
const ENDING = /strategy\d+=[\w-]*/g;
const LOOKS_LIKE_A_LINK = /:\/\/|#strategy/;

/** The ending of each link to a strategy, and nothing for any other link. */
function endingsIn(text: string): (string | undefined)[] {
  return text.split(/\s+/).flatMap((escaped): (string | undefined)[] => {
    const word = escaped.replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
    // A redirect may hold its link twice.
    const endings = [...new Set(word.match(ENDING))];
    return endings.length === 0 && LOOKS_LIKE_A_LINK.test(word) ? [undefined] : endings;
  });
}

async function newcomerOf(ending: string | undefined): Promise<Entry> {
  if (!ending) throw new Error("it holds no strategy");
  const { name, plan } = sharedIn((await readLink(`#${ending}`)).text);
  const file = fileNameOf(name);
  return { id: freshId(), name: name.trim() || undefined, file, source: sourceOf(plan), isFromLink: true };
}

export async function readLinks(text: string): Promise<HandIns> {
  const endings = endingsIn(text);
  if (!endings.some(Boolean)) throw new Error("there is no link to a strategy in that text");
  if (endings.length > 2 * CLASS_ENTRIES) throw new Error(`that is over ${2 * CLASS_ENTRIES} links`);
  const handIns: HandIns = { newcomers: [], shared: [], skipped: [] };
  for (const [at, ending] of endings.entries()) {
    try {
      handIns.newcomers.push(await newcomerOf(ending));
    } catch (error) {
      handIns.skipped.push(`Skipped link ${at + 1} of ${endings.length}. ${sentence(error)}`);
    }
  }
  return handIns;
}
