// docs/lab.md states each of these.

/** What one zip or folder may hold, as at a terminal. */
export const DOWNLOAD_FILES = 20_000;
export const DOWNLOAD_BYTES = 256 << 20;

export const FILE_BYTES = 10_000_000;
export const CLASS_ENTRIES = 100;
/** Of a class's files as they are stored. A browser stores about five million characters. */
export const CLASS_CHARACTERS = 4_500_000;
/** The last of those, which are kept for the code of pupils who are late. */
export const LATE_CHARACTERS = 200_000;
