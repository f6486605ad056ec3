// Builds the page: to the file that is named, or else to docs/index.html. Beside it go Python, and the files
// that a host needs for the page to be installed.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { KEPT_PAGE, ROOT, WEB } from "./paths";
import { PYTHON_FILE_NAME, pythonFile } from "./python-file";
import { hashOfSources } from "./sources";

const TARGET = "wasm32-unknown-unknown";
/** The solver needs its loops in SIMD, which a build for size does without. Less inlining saves the bytes instead. */
const CODEGEN = ["-Ctarget-feature=+simd128", "-Cllvm-args=-inline-threshold=50"];

function cargo(args: string[], env: Record<string, string> = {}): string {
  return execFileSync("cargo", [...args, "--locked"], {
    cwd: join(WEB, "engine"),
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });
}

/** The engine. `KYBOI_WASM` names one that is built already, which saves minutes when only the page has changed. */
function wasm(): Buffer {
  if (process.env.KYBOI_WASM) return readFileSync(process.env.KYBOI_WASM);
  const metadata: { target_directory: string; packages: { source: string | null; manifest_path: string }[] } =
    JSON.parse(cargo(["metadata", "--format-version=1", `--filter-platform=${TARGET}`]));
  // The messages of panics hold paths, which should not be the builder's own.
  const fetched = metadata.packages.filter((crate) => crate.source);
  const folders = new Set([ROOT, ...fetched.map((crate) => dirname(dirname(crate.manifest_path)))]);
  const flags = [...CODEGEN, ...[...folders].map((folder) => `--remap-path-prefix=${folder}=.`)];
  cargo(["build", "--release", `--target=${TARGET}`], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });
  return readFileSync(join(metadata.target_directory, TARGET, "release/kyboi_web.wasm"));
}

function bundle(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(WEB, "src", entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox121", "safari16.4"],
    define,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** A module as `unpack` in the page takes it. */
function packed(module: Buffer): string {
  return gzipSync(module, { level: 9 }).toString("base64");
}

/** The terminal's Python files, with the page's transport in the place of the terminal's. */
function adapter(): Buffer {
  const folders = [join(ROOT, "src/study/outside/adapter"), join(WEB, "src/lab/python")];
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".py") && name !== "kyboi_terminal.py")
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
  return Buffer.from(JSON.stringify(Object.fromEntries(files)));
}

function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("base64");
}

const output = process.argv[2] ?? KEPT_PAGE;

// It is slow to pack, and changes only with the version in its name. `check` compares the kept one with a new one.
const pythonPath = join(dirname(output), PYTHON_FILE_NAME);
if (!existsSync(pythonPath)) writeFileSync(pythonPath, await pythonFile());
const python = readFileSync(pythonPath);
const pythonHash = hashOf(python);

const script = bundle("main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundle("engine/worker.ts")),
  PYTHON_WORKER_SOURCE: JSON.stringify(bundle("lab/python/worker.ts")),
  PYTHON_FILE: JSON.stringify({
    name: PYTHON_FILE_NAME,
    integrity: `sha256-${pythonHash}`,
    nonce: pythonHash,
    megabytes: Math.round(python.length / 1e6),
  }),
});
const parts: Record<string, string> = {
  sources: hashOfSources(),
  icon: encodeURIComponent(readFileSync(join(WEB, "src/icon.svg"), "utf8").trim()),
  style: bundle("styles/index.css"),
  wasm: packed(wasm()),
  adapter: packed(adapter()),
  script,
  scriptHash: hashOf(script),
  pythonNonce: pythonHash,
  licence: readFileSync(join(WEB, "node_modules/preact/LICENSE"), "utf8").trim(),
};
const template = readFileSync(join(WEB, "src/index.html"), "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (mark, name: string) => parts[name] ?? mark);
writeFileSync(output, page);
for (const name of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
  copyFileSync(join(WEB, "src/hosted", name), join(dirname(output), name));
}
writeFileSync(join(dirname(output), "service-worker.js"), `${bundle("hosted/service-worker.ts")}\n`);
console.log(`${output}: ${Math.ceil(Buffer.byteLength(page) / 1000)} KB`);
