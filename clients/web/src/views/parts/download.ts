export function downloadAs(text: string, file: string): void {
  const link = document.createElement("a");
  // With a type that it knows, a browser may change the extension.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = file;
  link.click();
}

/** Saves text as a file whose name ends in today's date, such as `pig-2026-01-31.kyboi`. */
export function download(text: string, name: string, extension: string): void {
  downloadAs(text, `${name}-${new Date().toISOString().slice(0, 10)}.${extension}`);
}
