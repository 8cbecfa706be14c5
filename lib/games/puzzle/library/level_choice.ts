/** Which levels the player wants, and in what order. The table, next and previous all obey it. */
import type { Work } from "../packs/verdict.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { DIFFICULTIES, type Difficulty, difficultyName } from "../rules/level.ts";
import type { Score } from "../rules/score.ts";
import type { LevelChoice, Order } from "../saves.ts";
import type { Catalog, Entry } from "./catalog.ts";

export const EVERY_LEVEL: LevelChoice = { difficulties: [], shown: "all", order: "number" };

export const LONGEST_BRIEF_TEXT = 32;
export const LEVELS_A_STEP = 128;

/** Easiest first. */
export const RATINGS: readonly Difficulty[] = [...DIFFICULTIES.slice(1), "Unrated"];

/** `catalog` is asked for only by the views of an update. */
export function isChosen(choice: LevelChoice, entry: Entry, catalog: () => Catalog): boolean {
  const { difficulties, shown } = choice;
  const { progress, number } = entry;
  if (difficulties.length > 0 && !difficulties.includes(ratingOf(entry))) return false;
  switch (shown) {
    case "all":
      return true;
    case "unsolved":
      return !progress.isSolved(number);
    case "worse":
      return gapOf(entry) > 0;
    case "records":
      return progress.holdsRecord(number);
    case "new": {
      const [{ added, changed }, id] = [catalog().news, progress.id(number)];
      return added.has(id) || changed.has(id);
    }
    case "lost":
      return catalog().news.lost.has(progress.id(number)) && !progress.holdsRecord(number);
  }
}

/** Ties stay in the order that they had. */
export function* sorted(entries: readonly Entry[], order: Order): Work<readonly Entry[]> {
  if (order === "number") return entries;
  const keyed: { entry: Entry; key: number | string }[] = [];
  for (const entry of entries) {
    if (keyed.push({ entry, key: sortKey(order, entry) }) % LEVELS_A_STEP === 0) yield;
  }
  return keyed.sort((a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0).map((it) => it.entry);
}

export function viewName(shown: LevelChoice["shown"], { targetName }: PackProgress): string {
  return {
    all: "",
    unsolved: "unsolved",
    worse: `closest to ${targetName === "par" ? "par" : "a record"}`,
    records: "my records",
    new: "new or changed",
    lost: "lost records",
  }[shown];
}

/** The filters in words; empty if they leave every level. */
export function filterText({ difficulties, shown }: LevelChoice, progress: PackProgress): string {
  const ratings = RATINGS.filter((name) => difficulties.includes(name));
  return [...ratings, viewName(shown, progress)].filter(Boolean).join(", ");
}

/** Where the words would not fit, the difficulties are their initials, as in the table. */
export function briefFilterText(choice: LevelChoice, progress: PackProgress): string {
  const whole = filterText(choice, progress);
  if (whole.length <= LONGEST_BRIEF_TEXT) return whole;
  const initials = RATINGS.filter((name) => choice.difficulties.includes(name)).map(([it]) => it);
  return [initials.join(""), viewName(choice.shown, progress)].filter(Boolean).join(", ");
}

/** Empty for the order of the packs, and for the one that its view names. */
export function orderText({ order, shown }: LevelChoice, { targetName }: PackProgress): string {
  if (order === "number" || (order === "gap" && shown === "worse")) return "";
  const names: Partial<Record<Order, string>> = {
    best: "your best",
    target: targetName,
    gap: `the gap to ${targetName}`,
  };
  return `by ${names[order] ?? order}`;
}

function ratingOf({ progress, number }: Entry): Difficulty {
  return difficultyName(progress.pack.summary(number).difficulty);
}

/** Levels that lack what is sorted by come last. */
function sortKey(order: Order, entry: Entry): number | string {
  const { progress, number } = entry;
  if (order === "name" || order === "author") return textKey(progress.pack.summary(number)[order]);
  if (order === "holder") return textKey(progress.worldRecord(number)?.initials ?? "");
  if (order === "difficulty") return RATINGS.indexOf(ratingOf(entry));
  if (order === "gap") return gapOf(entry) > 0 ? gapOf(entry) : Infinity;
  const score = order === "best" ? progress.best(number) : progress.target(number);
  return score ? weightOf(score) : Infinity;
}

function textKey(text: string): string {
  return text.trim().toLowerCase().normalize("NFD") || "\uffff";
}

function gapOf({ progress, number }: Entry): number {
  const best = progress.isSolved(number) && progress.best(number);
  const target = best && progress.target(number);
  return best && target ? weightOf(best) - weightOf(target) : 0;
}

/** One number that orders scores: moves first, then shots. */
function weightOf({ moves, shots }: Score): number {
  return moves * 2 ** 26 + shots;
}
