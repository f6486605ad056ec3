// Writes the protocol's types, from the file that `kyboi schema` prints.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFromFile } from "json-schema-to-typescript";
import { ROOT, WEB } from "./paths";

const types = await compileFromFile(join(ROOT, "src/protocol/reply/schema.json"), { additionalProperties: false });
writeFileSync(join(WEB, "src/engine/schema.ts"), types);
