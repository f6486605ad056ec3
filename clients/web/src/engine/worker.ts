// The first message is the engine's module. Each later one is a line, and gets its reply in order.

import type { Reply } from "./schema";
import { instantiate } from "./wasm";

function stopped(error: unknown): Reply {
  const cause = `the engine stopped (${error})`;
  return { ok: false, error: { code: "stopped", message: cause, cause } };
}

self.onmessage = (first: MessageEvent<string>) => {
  const engine = instantiate(first.data, ["--json", "--words"]);
  self.onmessage = ({ data }: MessageEvent<string>) =>
    engine
      .then((answer): Reply => JSON.parse(answer(data)))
      .catch(stopped)
      .then((reply) => postMessage(reply));
};
