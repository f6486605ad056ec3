import { render } from "preact";
import { app, followAddress } from "./app";
import { changed } from "./changes";
import { readCatalog, solveAhead } from "./engine/catalog";
import { onTravel } from "./history";
import { offerInstalling } from "./hosted/install";
import { sentence } from "./notices";
import { Page } from "./views/page";
import { guardTaps } from "./views/taps";
import { allowTranslation } from "./views/translation";
import { waitFor } from "./waiting";

async function start(): Promise<void> {
  try {
    await waitFor(readCatalog());
  } catch (error) {
    app.failure = sentence(error);
    return changed();
  }
  onTravel(followAddress);
  await followAddress();
  offerInstalling();
  // If this fails, so will the first hint, which then says why.
  await solveAhead().catch(() => {});
}

start();
guardTaps();
allowTranslation();
render(<Page />, document.getElementById("page") ?? document.body);
