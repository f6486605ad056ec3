import { trainer } from "../engine/client";
import type { PolicyLine } from "../engine/schema";

/** Where perfect play holds in Pig, by one's own score and then the other side's. */
export type Policy = PolicyLine[][];

/** `game` may be followed by its rules, as in `pig rules=big`. */
export async function readPolicy(game = "pig"): Promise<Policy> {
  const policy: Policy = [];
  for (const line of await trainer.execute(`policy ${game}`)) {
    if (line.type !== "policy") continue;
    const [own, other] = line.score;
    const row = policy[own] ?? [];
    row[other] = line;
    policy[own] = row;
  }
  return policy;
}
