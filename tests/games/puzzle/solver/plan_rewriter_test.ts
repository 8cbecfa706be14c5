import { assertEquals } from "@std/assert";
import { DOWN, type Heading, RIGHT, UP } from "../../../../lib/games/puzzle/rules/board.ts";
import { FIRE } from "../../../../lib/games/puzzle/rules/keys.ts";
import type { Win } from "../../../../lib/games/puzzle/rules/score.ts";
import {
  type Action,
  makeAction,
  MOVE,
} from "../../../../lib/games/puzzle/solver/moves/actions.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import { Problem } from "../../../../lib/games/puzzle/solver/search/problem.ts";
import { PlanRewriter } from "../../../../lib/games/puzzle/solver/shortening/plan_rewriter.ts";
import { winOf } from "../../../../lib/games/puzzle/solver/plans/plan_keys.ts";
import { at, play } from "../rules/scene.ts";

function shot(cell: string, facing: Heading): Action {
  return makeAction(at(cell), facing, FIRE);
}

function drive(cell: string, heading: Heading): Action {
  return makeAction(at(cell), heading, heading);
}

function revised(picture: string, actions: Action[], how: "trim" | "reorder"): Win {
  const start = play(picture);
  const problem = new Problem(start, new Budget({ seconds: Infinity, nodes: Infinity }), () => {});
  problem.offer(actions);
  new PlanRewriter(problem, problem.best!)[how]();
  const win = winOf(start, problem.best!.actions, problem.planPlayer)!;
  assertEquals(problem.bound, win.moves * MOVE + win.shots);
  return win;
}

Deno.test("PlanRewriter.trim drops the pushes that the win does not need, and keeps the rest", () => {
  const actions = [shot("A2", DOWN), shot("A1", RIGHT), shot("A3", DOWN), drive("C1", RIGHT)];
  const win = revised("TB~F .### B### .### .###", actions, "trim");
  assertEquals(win, { keys: "RFRRR", moves: 3, shots: 1 });
});

Deno.test("PlanRewriter.reorder does the jobs in the order that the tank passes them", () => {
  const actions = [shot("E2", UP), shot("A2", UP), shot("C2", UP), drive("F2", RIGHT)];
  const win = revised("%#%#%## T.....F", actions, "reorder");
  assertEquals([win.moves, win.shots], [6, 3]);
});
