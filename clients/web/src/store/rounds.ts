// The latest round of practice in each game, and how far it has come.

import type { ExerciseLine } from "../engine/schema";
import { addKind, type Fields, isFields, raw, read, remove, write } from "./storage";

const OUTCOMES = ["solved", "missed", "skipped"] as const;
const ROUND = "round.";

export type Outcome = (typeof OUTCOMES)[number];

export type Exercise = Omit<ExerciseLine, "type">;

export interface Round {
  introduction: string;
  exercises: Exercise[];
}

interface KeptRound {
  round: Round;
  outcomes: Outcome[];
}

function isExercise(exercise: unknown): boolean {
  if (!isFields(exercise)) return false;
  return [exercise.command, exercise.variant ?? "", exercise.played ?? ""].every((text) => typeof text === "string");
}

function isKeptRound(fields: Fields): fields is Fields & KeptRound {
  const { round, outcomes } = fields;
  if (!isFields(round) || !Array.isArray(round.exercises) || !Array.isArray(outcomes)) return false;
  return (
    typeof round.introduction === "string" &&
    round.exercises.every(isExercise) &&
    outcomes.every((outcome) => OUTCOMES.includes(outcome))
  );
}

export function keptRound(game: string): KeptRound | undefined {
  return read(ROUND + game, isKeptRound);
}

export function keepRound(game: string, kept: KeptRound): void {
  write(ROUND + game, kept);
}

export function forgetRound(game: string): void {
  remove(ROUND + game);
}

/** Takes a position that has been solved elsewhere out of what is still to come in the game's round. */
export function dropFromRound(game: string, command: string): void {
  const kept = keptRound(game);
  if (!kept) return;
  const { round, outcomes } = kept;
  const exercises = round.exercises.filter((exercise, at) => at < outcomes.length || exercise.command !== command);
  if (exercises.length > outcomes.length) keepRound(game, { round: { ...round, exercises }, outcomes });
  else forgetRound(game);
}

// A game has one round at a time. What was answered in the other is among the results.
function merge(key: string, incoming: KeptRound): boolean {
  const isNew = raw(key) === undefined;
  if (isNew) write(key, incoming);
  return isNew;
}

addKind({ prefix: ROUND, isWhole: isKeptRound, nameOf: () => "a round of practice", merge });
