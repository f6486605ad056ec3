import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const WEB = join(import.meta.dirname, "..");
export const ROOT = join(WEB, "../..");
export const KEPT_PAGE = join(ROOT, "docs/index.html");
/** The page that is tested and measured. */
export const PAGE = process.env.KYBOI_PAGE ?? KEPT_PAGE;

/** The browser that `CHROMIUM` names, or else the one on the path. */
export function chromiumPath(): string {
  return process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
}
