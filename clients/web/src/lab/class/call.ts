import { checkCall } from "../python/inspect";
import { CALL } from "../strategy/kept";

/** Why no file could be judged by this call, if that is so. The lab's own needs no interpreter to tell. */
export async function flawIn(call: string): Promise<string | undefined> {
  return call === CALL ? undefined : checkCall(call);
}
