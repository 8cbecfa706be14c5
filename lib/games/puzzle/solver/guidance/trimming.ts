/** A search makes progress only after much idle pushing. This takes back what was not needed. */
import type { Action } from "../moves/actions.ts";
import type { Deed, Outset } from "../plans/rehearsal.ts";
import type { Problem } from "../search/problem.ts";
import type { Scout } from "./scout.ts";

/**
 * Drops each action without which the others still end at no more work, and with it those that it
 * made possible. Gives whether any went: if so, the rehearsal has just played the rest.
 */
export function trim(
  outset: Outset,
  actions: readonly Action[],
  work: number,
  { rehearsal, budget }: Problem,
  scout: Scout,
): boolean {
  function isAsGood(): boolean {
    return !rehearsal.position.isOver && scout.outlookOf(rehearsal.survey()).work <= work;
  }
  const stages = rehearsal.stagesOf(outset, actions);
  let kept: Deed[] = stages.slice(-1);
  for (let index = stages.length - 2; index >= 0; index--) {
    if (budget.isSpent) return false;
    rehearsal.begin(stages[index]!);
    const possible = kept.filter((deed) => rehearsal.skim(deed));
    if (possible.at(-1) === kept.at(-1) && isAsGood()) {
      rehearsal.begin(stages[index]!);
      if (possible.every((deed) => rehearsal.repeat(deed)) && isAsGood()) {
        kept = rehearsal.deeds;
        continue;
      }
    }
    kept = [stages[index]!, ...kept];
  }
  if (kept.length === stages.length) return false;
  rehearsal.begin(outset);
  return kept.every((deed) => rehearsal.repeat(deed)) && !rehearsal.position.isOver;
}
