import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths";

const OF_THE_PAGE = ["src", "engine/src", "engine/Cargo.toml", "engine/Cargo.lock"];
const OF_THE_BUILD = ["tools/build.ts", "tools/python-file.ts", "tools/compile_library.py", "python-notices"];
const OF_NPM = ["package.json", "package-lock.json", "tsconfig.json"];
const SOURCES = [
  "Cargo.toml",
  "src",
  ...[...OF_THE_PAGE, ...OF_THE_BUILD, ...OF_NPM].map((path) => `clients/web/${path}`),
];
/** What lies among the sources and does not go into the page: the program, unit tests, and generated or hidden files. */
const UNUSED = /^src\/cli$|[/_]tests\.rs$|\/engine\/schema\.ts$|\/\./;

function files(path: string): string[] {
  if (UNUSED.test(path)) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => files(`${path}/${name}`));
}

/** A hash of all that the page is built from. Unlike the built bytes, it is the same with any compiler. */
export function hashOfSources(): string {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap(files).sort()) {
    hash
      .update(`${path}\0`)
      .update(readFileSync(join(ROOT, path)))
      .update("\0");
  }
  return hash.digest("hex");
}
