/** Which levels the player wants, and in what order. The table, next and previous all obey it. */
import { matchingLevels } from "../packs/level_filter.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { DIFFICULTIES, type Difficulty, difficultyName } from "../rules/level.ts";
import type { Score } from "../rules/score.ts";
import type { LevelChoice, Order } from "../saves.ts";

export const EVERY_LEVEL: LevelChoice = { difficulties: [], shown: "all", order: "number" };

const LONGEST_BRIEF_TEXT = 32;

/** Easiest first. */
export const RATINGS: readonly Difficulty[] = [...DIFFICULTIES.slice(1), "Unrated"];

export function isChosen(choice: LevelChoice, progress: PackProgress, number: number): boolean {
  const { difficulties, shown } = choice;
  if (difficulties.length > 0 && !difficulties.includes(ratingOf(progress, number))) return false;
  if (shown !== "worse") return shown === "all" || !progress.isSolved(number);
  return progress.isSolved(number) && gapOf(progress, number) > 0;
}

/**
 * The nearest chosen level in that direction. The filters outlast the pack that they were chosen
 * for, and must not stop play in another: if they leave no other level at all, they are passed over.
 */
export function neighbourOf(
  choice: LevelChoice,
  progress: PackProgress,
  from: number,
  by: 1 | -1,
): number | undefined {
  function nearest(wanted: LevelChoice, step: number): number | undefined {
    for (let number = from + step; progress.pack.has(number); number += step) {
      if (isChosen(wanted, progress, number)) return number;
    }
  }
  const chosen = nearest(choice, by);
  if (chosen !== undefined) return chosen;
  if (nearest(choice, -by) === undefined) return nearest(EVERY_LEVEL, by);
  // Only playing on can bring more wins that are worse.
  return choice.shown === "worse" ? nearest({ ...choice, shown: "unsolved" }, by) : undefined;
}

/** The numbers of the chosen levels that match a search, in the chosen order. */
export function chosenLevels(choice: LevelChoice, progress: PackProgress, search = ""): number[] {
  const numbers = matchingLevels(progress.pack, search)
    .filter((number) => isChosen(choice, progress, number));
  if (choice.order === "number") return numbers;
  const keyed = numbers.map((number) => ({ number, key: sortKey(choice.order, progress, number) }));
  return keyed.sort((a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0).map(({ number }) =>
    number
  );
}

/** The filters in words; empty if they leave every level. */
export function filterText({ difficulties, shown }: LevelChoice, progress: PackProgress): string {
  const states = { all: [], unsolved: ["unsolved"], worse: [`worse than ${progress.targetName}`] };
  return [...RATINGS.filter((name) => difficulties.includes(name)), ...states[shown]].join(", ");
}

/** Where the words would not fit, the difficulties are their initials, as in the table. */
export function briefFilterText(choice: LevelChoice, progress: PackProgress): string {
  const whole = filterText(choice, progress);
  if (whole.length <= LONGEST_BRIEF_TEXT) return whole;
  const initials = RATINGS.filter((name) => choice.difficulties.includes(name)).map(([it]) => it);
  const state = filterText({ ...choice, difficulties: [] }, progress);
  return initials.join("") + (state && `, ${state}`);
}

function ratingOf({ pack }: PackProgress, number: number): Difficulty {
  return difficultyName(pack.summary(number).difficulty);
}

/** Levels that lack what is sorted by come last. */
function sortKey(order: Order, progress: PackProgress, number: number): number | string {
  if (order === "name" || order === "author") {
    return progress.pack.summary(number)[order].trim().toLowerCase().normalize("NFD") || "\uffff";
  }
  if (order === "difficulty") return RATINGS.indexOf(ratingOf(progress, number));
  if (order === "gap") return progress.isSolved(number) ? -gapOf(progress, number) : Infinity;
  const score = order === "best" ? progress.best(number) : progress.target(number);
  return score ? weightOf(score) : Infinity;
}

function gapOf(progress: PackProgress, number: number): number {
  const [best, target] = [progress.best(number), progress.target(number)];
  return best && target ? weightOf(best) - weightOf(target) : 0;
}

/** One number that orders scores: moves first, then shots. */
function weightOf({ moves, shots }: Score): number {
  return moves * 2 ** 26 + shots;
}
