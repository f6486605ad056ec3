import { render } from "preact";
import { followAddress } from "./app";
import { readCatalog, solveAhead } from "./engine/catalog";
import { startEngine } from "./engine/client";
import { notify, sentence } from "./notices";
import { Page } from "./views/page";

async function start(): Promise<void> {
  startEngine(document.getElementById("engine")?.textContent ?? "");
  await readCatalog();
  addEventListener("popstate", followAddress);
  await followAddress();
  await solveAhead();
}

start().catch((error) => notify(`kyboi cannot run in this browser, which may need an update. ${sentence(error)}`));
render(<Page />, document.getElementById("page") ?? document.body);
