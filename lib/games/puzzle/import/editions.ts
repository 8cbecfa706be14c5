/** Two editions of one pack: which is the later, and what the player should know of it. */
import type { PackProgress } from "../progress/pack_progress.ts";
import { numbersIn } from "../packs/score_files.ts";
import type { HighScores } from "../formats/high_scores.ts";
import type { Pack } from "../formats/pack.ts";
import { compareScores } from "../rules/score.ts";

/** For each level of an edition, the number of its board in the old one. */
export type OldNumbers = readonly (number | undefined)[];

/** Nothing if they share only a name: under half the boards of the smaller. */
export function asEditions(old: Pack, pack: Pack): OldNumbers | undefined {
  const numbers = numbersIn(old, pack);
  const shared = numbers.filter(Boolean).length;
  return shared * 2 >= Math.min(old.count, pack.count) ? numbers : undefined;
}

/** Positive if the edition is later than `old`, since levels are added and records improve. */
export function ageOrder(old: PackProgress, numbers: OldNumbers, records: HighScores): number {
  let order = 0;
  numbers.forEach((number, index) => {
    const [before, after] = [number && old.worldRecord(number), records[index]];
    if (before && after) order += Math.sign(compareScores(before, after));
  });
  return numbers.length - old.pack.count || order;
}

export interface Differences {
  readonly added: number[];
  /** Another board, under a name that the old edition had. */
  readonly changed: number[];
  /** The records that were the player's, and are no longer. */
  readonly lost: number[];
  moved: number;
  removed: number;
  records: number;
}

/** Levels are by their numbers in the new edition. */
export function differences(
  old: PackProgress,
  now: PackProgress,
  numbers: OldNumbers,
): Differences {
  const kept = new Set(numbers);
  const gone = new Map<string, number>();
  for (let number = 1; number <= old.pack.count; number++) {
    if (!kept.has(number)) gone.set(old.pack.summary(number).name, number);
  }
  const found: Differences = { added: [], changed: [], lost: [], moved: 0, removed: 0, records: 0 };
  numbers.forEach((sameBoard, index) => {
    const level = index + 1;
    const { name } = now.pack.summary(level);
    const before = sameBoard ?? gone.get(name);
    if (!sameBoard) found[gone.delete(name) ? "changed" : "added"].push(level);
    if (!before) return;
    if (before !== level) found.moved++;
    const [was, is] = [old.worldRecord(before), now.worldRecord(level)];
    const isSame = was && is ? compareScores(was, is) === 0 && was.initials === is.initials : !is;
    if (!isSame) found.records++;
    if (sameBoard && isSame) return;
    if (old.holdsRecord(before) && !now.holdsRecord(level)) found.lost.push(level);
  });
  found.removed = gone.size;
  return found;
}
