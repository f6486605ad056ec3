// The first message is the engine's module. Each later one is a request, and gets its result in order.

import type { Request, Result } from "./calls";
import { instantiate } from "./wasm";

self.onmessage = (first: MessageEvent<string>) => {
  const engine = instantiate(first.data);
  self.onmessage = ({ data }: MessageEvent<Request>) =>
    engine
      .then((answer) => answer(data))
      .catch((cause): Result => ({ ok: false, error: { code: "stopped", message: `the engine stopped (${cause})` } }))
      .then((result) => postMessage(result));
};
