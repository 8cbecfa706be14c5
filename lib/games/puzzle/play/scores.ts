/** A level's scores beside the player's, for the sidebar and for the word after a win. */
import { InputError } from "../../../core/input_error.ts";
import { grouped } from "../../../core/text.ts";
import type { Pack } from "../formats/pack.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { compareScores, type Score } from "../rules/score.ts";
import type { ScoreRow } from "../view/sidebar.ts";
import { excessOver } from "../wording.ts";

export function scoreRows(progress: PackProgress, number: number, par?: Score): ScoreRow[] {
  const best = progress.best(number);
  const record = progress.worldRecord(number);
  return [
    { label: "Your best", score: best, note: best?.helped ? "helped" : "" },
    ...par ? [{ label: "Par", score: par }] : [],
    ...record || !par ? [{ label: "World record", score: record, note: record?.initials }] : [],
  ];
}

/** Call it before the win is recorded. */
export function praise(progress: PackProgress, number: number, win: Score, par?: Score): string[] {
  const best = progress.best(number);
  const record = progress.worldRecord(number);
  const isNewBest = best !== undefined && (best.helped || compareScores(win, best) < 0);
  const comparison = record
    ? against("the world record", win, record)
    : par && against("par", win, par);
  return [...isNewBest ? ["A new personal best!"] : [], ...comparison ? [comparison] : []];
}

function against(name: string, win: Score, mark: Score): string {
  const order = compareScores(win, mark);
  if (order <= 0) return order < 0 ? `That beats ${name}!` : `That equals ${name}!`;
  return `That is ${excessOver(mark, win)} over ${name}.`;
}

/** How much of this level's chapter is won, or else of its pack. */
export function milestoneOf(progress: PackProgress, number: number): string {
  const { pack } = progress;
  const chapter = chapterOf(pack, number);
  const isWithin = (other: number) =>
    chapter ? chapterOf(pack, other) === chapter : pack.has(other);
  let [first, last] = [number, number];
  while (isWithin(first - 1)) first--;
  while (isWithin(last + 1)) last++;
  let won = 0;
  for (let each = first; each <= last; each++) won += Number(progress.isSolved(each));
  const [count, part] = [last - first + 1, chapter ? "chapter" : "pack"];
  if (won === count) return `This ${part} is complete!`;
  return `${grouped(won)} of ${grouped(count)} won in this ${part}.`;
}

/** Nothing for a level that is missing or faulty. */
export function chapterOf(pack: Pack, number: number): string | undefined {
  try {
    return pack.level(number).chapter;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
