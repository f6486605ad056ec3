import { trainer } from "../engine/client";
import type { ReplyLine } from "../engine/lines";
import type { PolicyLine } from "../engine/schema";

/** Where perfect play holds in Pig, by one's own score and then the other side's. */
export type Policy = PolicyLine[][];

export function policyOf(reply: ReplyLine[]): Policy {
  const policy: Policy = [];
  for (const line of reply) {
    if (line.type !== "policy") continue;
    const [own, other] = line.score;
    const row = policy[own] ?? [];
    row[other] = line;
    policy[own] = row;
  }
  return policy;
}

/** `game` may be followed by its rules, as in `pig rules=big`. */
export async function readPolicy(game = "pig"): Promise<Policy> {
  return policyOf(await trainer.execute(`policy ${game}`));
}
