// docs/lab.md states each of these.

export const SOURCE_BYTES = 500_000;
export const NAME_CHARACTERS = 40;
export const CALL_CHARACTERS = 200;

export const MEMORY_BYTES = 512 << 20;
export const PRINTED_CHARACTERS = 10_000;
/** How long a function may go without an answer, as at a terminal. */
export const SILENT_SECONDS = 10;
/** How long it may take over all its questions. */
export const BUDGET_SECONDS = 30;
/** What both of those grow by, for the size of its files. */
export const READING_SECONDS_PER_MEGABYTE = 10;
