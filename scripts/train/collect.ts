/** Searching one level with a model, for what can be learned from a win. */
import type { Random } from "../../lib/core/random.ts";
import type { Position } from "../../lib/games/puzzle/rules/position.ts";
import type { Win } from "../../lib/games/puzzle/rules/score.ts";
import { Budget } from "../../lib/games/puzzle/solver/budget.ts";
import { HASTY } from "../../lib/games/puzzle/solver/guidance/styles.ts";
import type { Model } from "../../lib/games/puzzle/solver/learned/trained_model.ts";
import { Problem } from "../../lib/games/puzzle/solver/search/problem.ts";
import { Search } from "../../lib/games/puzzle/solver/search/search.ts";
import type { Strategy } from "../../lib/games/puzzle/solver/search/strategy.ts";
import { PlanRewriter } from "../../lib/games/puzzle/solver/shortening/plan_rewriter.ts";
import { Polisher } from "../../lib/games/puzzle/solver/shortening/shortening.ts";
import { type Contest, Recorder } from "./contests.ts";

export interface Outcome {
  /** Until the first solution, or the end of the budget. */
  readonly nodes: number;
  /** Shortened. */
  readonly win?: Win;
  readonly contests: readonly Contest[];
}

/** A search that is won sooner says little about the order of the open list. */
export const LEAST_NODES = 150;
const CONTESTS_A_DOUBLING = 6;
const POLISHING = { nodes: 2500, patience: 300 };

export function collect(start: Position, nodes: number, model: Model, random: Random): Outcome {
  let win: Win | undefined;
  const problem = problemOf(start, nodes, (found) => win = found);
  const recorder = new Recorder(
    problem,
    { ...HASTY, isMirrored: random.chance(0.5) },
    random,
    model,
  );
  searchOnce(problem, recorder);
  const spent = problem.budget.nodes;
  const polishing = problemOf(start, POLISHING.nodes, (found) => win = found);
  if (problem.best) polishing.offer(problem.best.actions);
  if (polishing.best === undefined) return { nodes: spent, win, contests: [] };

  const rewriter = new PlanRewriter(polishing, polishing.best);
  rewriter.trim();
  const effects = new Set(rewriter.stages.map(({ effect }) => effect));
  const polisher = new Polisher(polishing, Infinity);
  polisher.run(POLISHING.patience);
  polisher.close();
  const count = spent < LEAST_NODES ? 0 : CONTESTS_A_DOUBLING * Math.log2(3 * spent / LEAST_NODES);
  return { nodes: spent, win, contests: recorder.contests(Math.round(count), effects, random) };
}

/** A level of long rides is cut short by effort and not by the clock, so that runs are repeatable. */
export function problemOf(
  start: Position,
  nodes: number,
  onWin: (win: Win) => void = () => {},
): Problem {
  let checks = 0;
  return new Problem(
    start,
    new Budget({ seconds: Infinity, nodes }, () => ++checks > nodes),
    onWin,
  );
}

export function searchOnce(problem: Problem, strategy: Strategy): void {
  const search = new Search(problem, strategy, Infinity);
  search.run(Infinity);
  search.close();
}
