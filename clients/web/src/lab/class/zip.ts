// A zip, which Python's `zipfile` reads: in a worker, within a sandbox's limits, and testing each file's checksum.

import { fromBase64 } from "../../bytes";
import { Sandbox } from "../python/sandbox";
import type { Found, Item } from "./download";
import { DOWNLOAD_BYTES, DOWNLOAD_FILES } from "./limits";

export function isZip(item: Item | undefined): item is File {
  return item instanceof File && !item.webkitRelativePath && /\.zip$/i.test(item.name);
}

/** Lends `use` the files of a zip, or throws why it is refused. */
export async function withZip<T>(zip: File, use: (found: Found[]) => Promise<T>): Promise<T> {
  if (zip.size > DOWNLOAD_BYTES) throw new Error(`the zip is over ${DOWNLOAD_BYTES >> 20} MiB`);
  const files = { "class.zip": new Uint8Array(await zip.arrayBuffer()) };
  return Sandbox.use(async (sandbox) => {
    const values = ["class.zip", DOWNLOAD_FILES, DOWNLOAD_BYTES];
    const members = await sandbox.do<[path: string, size: number][]>({ name: "open_zip", values, files });
    const reader = (path: string) => async () => fromBase64(await sandbox.do({ name: "read_member", values: [path] }));
    return use(members.map(([path, size]) => ({ path, size, read: reader(path) })));
  });
}
