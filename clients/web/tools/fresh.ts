// Fails unless the kept page was built from the sources as they stand.

import { readFileSync } from "node:fs";
import { KEPT_PAGE } from "./paths";
import { hashOfSources } from "./sources";

if (!readFileSync(KEPT_PAGE, "utf8").includes(`<meta name="kyboi-sources" content="${hashOfSources()}">`)) {
  console.error("docs/index.html was built from other sources. Run clients/web/build, and commit the result.");
  process.exit(1);
}
