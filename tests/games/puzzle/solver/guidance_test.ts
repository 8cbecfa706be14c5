import { assertEquals } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import { cellName, DOWN, RIGHT } from "../../../../lib/games/puzzle/rules/board.ts";
import { FIRE } from "../../../../lib/games/puzzle/rules/keys.ts";
import { letterOf } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import { RouteCache } from "../../../../lib/games/puzzle/solver/guidance/route_cache.ts";
import { RelaxedPlanner } from "../../../../lib/games/puzzle/solver/guidance/relaxed_plan.ts";
import { trim } from "../../../../lib/games/puzzle/solver/guidance/milestones.ts";
import { makeAction } from "../../../../lib/games/puzzle/solver/moves/actions.ts";
import { KIND_COUNT } from "../../../../lib/games/puzzle/solver/moves/bitboard.ts";
import { Changes } from "../../../../lib/games/puzzle/solver/moves/changes.ts";
import { PagedMemory } from "../../../../lib/games/puzzle/solver/search/paged_memory.ts";
import { Frontier } from "../../../../lib/games/puzzle/solver/search/frontier.ts";
import { Problem } from "../../../../lib/games/puzzle/solver/search/problem.ts";
import { at, play } from "../rules/scene.ts";

const YARD = `
  ##F###
  ##%###
  ##~###
  .....#
  ..B.%#
  .....#
  ..T..#
  ######`;

function problemOf(picture: string): Problem {
  return new Problem(play(picture), new Budget({ seconds: Infinity, nodes: Infinity }), () => {});
}

function judge(keys: string): { clears: boolean; bridges: boolean } {
  const { start, planPlayer } = problemOf(YARD);
  const reach = planPlayer.survey();
  const hints = new RouteCache(start).hintsFor(reach);
  const changes = new Changes(reach.board);
  changes.outcome.copyFrom(play(YARD, keys));
  changes.read();
  return {
    clears: hints.clearsRoute(changes),
    bridges: hints.bringsBlockNearer(changes, reach.board),
  };
}

Deno.test("a change is relevant if it is on the route, or takes a block towards its water", () => {
  assertEquals(judge("F"), { clears: false, bridges: true });
  assertEquals(judge("FF").clears, true);
  assertEquals(judge("RRRUF"), { clears: false, bridges: false });
  assertEquals(judge("LLUUURF"), { clears: false, bridges: false });
});

function relaxedPlanOf(picture: string): string[] {
  return new RelaxedPlanner().plan(problemOf(picture).planPlayer.survey()).map((fact) =>
    `${cellName(Math.floor(fact / KIND_COUNT))} ${letterOf(fact % KIND_COUNT)}`
  );
}

Deno.test("a relaxed plan names the pushes that bridge the route, in order", () => {
  assertEquals(relaxedPlanOf(YARD), ["C4 B", "C5 .", "C3 .", "C2 ."]);
});

Deno.test("a relaxed plan moves a mirror to where a laser must turn to push a block", () => {
  const picture = `
    .....T##
    .####*##
    .####z##
    ....*.##
    .####*##
    .####B##
    .....~F#`;
  assertEquals(relaxedPlanOf(picture), ["F4 z", "F7 ."]);
});

Deno.test("a relaxed plan shields the route from an anti-tank that cannot be hit", () => {
  assertEquals(relaxedPlanOf("##v# TB.# .#.# ...F"), ["C2 B"]);
});

Deno.test("a relaxed plan is empty where no piece can help", () => {
  assertEquals(relaxedPlanOf("T.~F"), []);
});

Deno.test("trimming drops a push that made no progress, and keeps the one that did", () => {
  const problem = problemOf("TB~.~F B##### .##### B#####");
  const { start, planPlayer } = problem;
  const routes = new RouteCache(start);
  const [idle, bridge] = [makeAction(at("A1"), DOWN, FIRE), makeAction(at("A1"), RIGHT, FIRE)];
  const origin = { position: start, cost: 0 };
  planPlayer.stagesOf(origin, [idle, bridge]);
  const { work } = routes.hintsFor(planPlayer.survey());
  assertEquals(trim(origin, [idle, bridge], work, problem, routes), true);
  assertEquals(planPlayer.actions, [bridge]);
  assertEquals(trim(origin, [bridge], work, problem, routes), false);
});

Deno.test("a frontier gives back every child once, however much it wanders", () => {
  for (const share of [0, 0.5, 1]) {
    const frontier = new Frontier(new PagedMemory(), { share, random: new Random(1) });
    const pushed = Array.from({ length: 50 }, (_, action) => action);
    for (const action of pushed) {
      frontier.push(action % 11, action, 0, 0, 0);
      if (action % 5 === 4) frontier.commit(action, action % 7);
    }
    const popped: number[] = [];
    while (frontier.pop()) popped.push(frontier.child.action);
    if (share === 0) {
      assertEquals(
        popped.map((action) => action % 11),
        pushed.map((action) => action % 11).sort((a, b) => a - b),
      );
    }
    assertEquals(popped.sort((a, b) => a - b), pushed);
  }
});
