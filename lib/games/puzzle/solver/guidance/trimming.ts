/** A search makes progress only after much idle pushing. This takes back what was not needed. */
import type { Action } from "../moves/actions.ts";
import type { KnownAction, StartingPoint } from "../plans/rehearsal.ts";
import type { Problem } from "../search/problem.ts";
import type { RouteCache } from "./route_cache.ts";

/**
 * Drops each action without which the others still end at no more work, and with it those that it
 * made possible. Gives whether any went: if so, the rehearsal has just played the rest.
 */
export function trim(
  origin: StartingPoint,
  actions: readonly Action[],
  work: number,
  { rehearsal, budget }: Problem,
  routes: RouteCache,
): boolean {
  function isAsGood(): boolean {
    return !rehearsal.position.isOver && routes.hintsFor(rehearsal.survey()).work <= work;
  }
  const stages = rehearsal.stagesOf(origin, actions);
  let kept: KnownAction[] = stages.slice(-1);
  for (let index = stages.length - 2; index >= 0; index--) {
    if (budget.isSpent) return false;
    rehearsal.begin(stages[index]!);
    const possible = kept.filter((known) => rehearsal.skim(known));
    if (possible.at(-1) === kept.at(-1) && isAsGood()) {
      rehearsal.begin(stages[index]!);
      if (possible.every((known) => rehearsal.repeat(known)) && isAsGood()) {
        kept = rehearsal.played;
        continue;
      }
    }
    kept = [stages[index]!, ...kept];
  }
  if (kept.length === stages.length) return false;
  rehearsal.begin(origin);
  return kept.every((known) => rehearsal.repeat(known)) && !rehearsal.position.isOver;
}
