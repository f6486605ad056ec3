// A class as it is stored: the files and the results, but not the answers, which would fill the storage.

import { type Fields, isFields } from "../../store/storage";
import type { Failure } from "../failure";
import { gameArguments, isRules, type Rules } from "../rules";
import { Shelf, type Work } from "../shelf";
import { CALL } from "../strategy/kept";

export interface StoredFile {
  /** Its path in the folder in which an entry runs. */
  place: string;
  /** Its bytes, by `pack`. */
  packed: string;
}

/** A file that is nobody's entry, which every entry may use. */
export interface SharedFile extends StoredFile {
  id: string;
}

/** A stored one may have only `file` and `source`, so read it through `idOf`, `nameOf` and `filesOf`. */
export interface Entry {
  /** Another whenever its files are others. */
  id?: string;
  name?: string;
  /** The engine's word for that name, until the teacher gives another. */
  bot?: string;
  /** The engine's word for its pupil, which is the same in any download. */
  pupil?: string;
  /** The school's number for its pupil. */
  schoolId?: string;
  /** As the download has it. */
  file: string;
  /** The file to run, and the pupil's others. */
  main?: StoredFile;
  own?: StoredFile[];
  /** The code, where there is no `main`. */
  source: string;
  /** Set if the file was no text, so that there is no `source` either. */
  unreadable?: string;
  /** The modules that its files import. */
  imports?: string[];
  /** The places of the files that it must do without, as they were too large to keep. */
  leftOut?: string[];
  /** The engine's words, if another of the pupil's files could have been meant. */
  note?: string;
  /** The engine's words, if the pupil has handed in nothing that can be run. */
  flaw?: string;
  /** A strategy from a link has the lab's function, whatever the class's call is. */
  isFromLink?: boolean;
}

/** A piece of a sheet, as the protocol's `part` gives it. */
export interface Part {
  kind: string;
  texts: string[];
  rows: string[][];
}

export interface Row {
  bot: string;
  /** None for perfect play, which is in every league. */
  file?: string;
  /** Its entry's. */
  id?: string;
  name?: string;
  /** What must stand beside its figure, to follow "It". */
  note?: string;
  rank?: number;
  win?: number;
  perfect?: number;
  /** Why it has no figure. */
  cause?: string;
  failure?: Failure;
  /** The command that can judge it, if the terminal may get further than the page. */
  command?: string;
  parts?: Part[];
  /** The sheet as plain text, where there are no `parts`. */
  sheet: string;
}

export interface Results {
  /** Best first, and then those that have no figure. */
  rows: Row[];
  csv: string;
  rules: Rules;
  /** When they were worked out. */
  time?: number;
  /** What from, by `basisOf`. */
  basis?: string;
  /** The engine's sentence, if the ranks go by the figures against perfect play. */
  ranking?: string;
}

export interface Class extends Work {
  call: string;
  rules: Rules;
  /** By file name. */
  entries: Entry[];
  shared?: SharedFile[];
  results?: Results;
  /** The class has been changed since its results were worked out. It counts only if they have no `basis`. */
  isStale: boolean;
  /** While the results are covered: how many places have been revealed, from the bottom. */
  revealed?: number;
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isNumber: Check = (value) => typeof value === "number";
const isYesOrNo: Check = (value) => typeof value === "boolean";

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function having(required: Record<string, Check>, optional: Record<string, Check> = {}): Check {
  return (value) =>
    isFields(value) &&
    Object.entries(required).every(([key, check]) => check(value[key])) &&
    Object.entries(optional).every(([key, check]) => value[key] === undefined || check(value[key]));
}

const areTexts = listOf(isText);
const isFile = having({ place: isText, packed: isText });
const isSharedFile = having({ place: isText, packed: isText, id: isText });
const isPart = having({ kind: isText, texts: areTexts, rows: listOf(areTexts) });
const isFailure = having({ message: isText, advice: isText, asked: isText, code: isText }, { line: isNumber });

const isEntry = having(
  { file: isText, source: isText },
  {
    id: isText,
    name: isText,
    bot: isText,
    pupil: isText,
    schoolId: isText,
    main: isFile,
    own: listOf(isFile),
    unreadable: isText,
    imports: areTexts,
    leftOut: areTexts,
    note: isText,
    flaw: isText,
    isFromLink: isYesOrNo,
  },
);

const isRow = having(
  { bot: isText, sheet: isText },
  {
    file: isText,
    id: isText,
    name: isText,
    note: isText,
    rank: isNumber,
    win: isNumber,
    perfect: isNumber,
    cause: isText,
    failure: isFailure,
    command: isText,
    parts: listOf(isPart),
  },
);

const isResults = having(
  { rows: listOf(isRow), csv: isText, rules: isRules },
  { time: isNumber, basis: isText, ranking: isText },
);

const hasFieldsOfClass = having(
  { call: isText, rules: isRules, entries: listOf(isEntry), isStale: isYesOrNo },
  { shared: listOf(isSharedFile), results: isResults, revealed: Number.isInteger },
);

function isClass(fields: Fields): fields is Fields & Class {
  return hasFieldsOfClass(fields);
}

export const classes = new Shelf<Class>("class", isClass, (number) => ({
  name: `Class ${number}`,
  time: 0,
  call: CALL,
  rules: {},
  entries: [],
  isStale: false,
}));

/** The same for an entry and for its row. */
export function idOf({ id, file }: Entry | Row): string | undefined {
  return id ?? file;
}

export function nameOf({ name, file }: Entry | Row): string {
  return name ?? file?.replace(/\.py$/i, "").replaceAll("_", " ") ?? "Perfect play";
}

/** All that a class's results depend on. */
export function basisOf({ call, rules, entries, shared = [] }: Class): string {
  const named = entries.map((entry) => [idOf(entry), nameOf(entry)]);
  return JSON.stringify([call, gameArguments(rules), named, shared.map(({ id }) => id)]);
}

export function isOutOfDate(kept: Class): boolean {
  const basis = kept.results?.basis;
  return basis === undefined ? kept.isStale : basis !== basisOf(kept);
}
