/** A level's scores beside the player's, for the sidebar and for the word after a win. */
import { counted } from "../../../core/text.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { compareScores, type Score } from "../rules/score.ts";
import type { ScoreRow } from "../view/sidebar.ts";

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
  const excess = win.moves > mark.moves
    ? counted(win.moves - mark.moves, "move")
    : counted(win.shots - mark.shots, "shot");
  return `That is ${excess} over ${name}.`;
}
