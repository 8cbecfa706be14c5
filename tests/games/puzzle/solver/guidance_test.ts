import { assertEquals } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import { cellName, DOWN, RIGHT } from "../../../../lib/games/puzzle/rules/board.ts";
import { FIRE } from "../../../../lib/games/puzzle/rules/keys.ts";
import { letterOf } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import { RouteCache } from "../../../../lib/games/puzzle/solver/guidance/route_cache.ts";
import { RelaxedPlanner } from "../../../../lib/games/puzzle/solver/guidance/relaxed_plan.ts";
import {
  afterStall,
  HASTY,
  type Style,
} from "../../../../lib/games/puzzle/solver/guidance/styles.ts";
import { CostQueue, NONE } from "../../../../lib/games/puzzle/solver/guidance/cost_queue.ts";
import { Route } from "../../../../lib/games/puzzle/solver/guidance/route.ts";
import { RouteHints } from "../../../../lib/games/puzzle/solver/guidance/route_hints.ts";
import { Stall } from "../../../../lib/games/puzzle/solver/guidance/stall.ts";
import { trim } from "../../../../lib/games/puzzle/solver/guidance/milestones.ts";
import { makeAction } from "../../../../lib/games/puzzle/solver/moves/actions.ts";
import { KIND_COUNT } from "../../../../lib/games/puzzle/solver/moves/bitboard.ts";
import { has } from "../../../../lib/games/puzzle/solver/moves/rows.ts";
import { OUT_OF_REACH } from "../../../../lib/games/puzzle/solver/guidance/pushes.ts";
import { Rarity } from "../../../../lib/games/puzzle/solver/guidance/rarity.ts";
import { SpareBlocks } from "../../../../lib/games/puzzle/solver/guidance/spare_blocks.ts";
import { Family } from "../../../../lib/games/puzzle/solver/search/family.ts";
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

function hintsOf(picture: string) {
  const { start, planPlayer } = problemOf(picture);
  return new RouteCache(start, HASTY.extraTolls).hintsFor(planPlayer.survey());
}

Deno.test("a route says what is in its way, and how far each block is from its water", () => {
  const { inTheWay, pushes, water } = hintsOf(YARD);
  assertEquals(["C2", "C3", "E5"].map((name) => has(inTheWay, at(name))), [true, true, false]);
  assertEquals([water, ...["C4", "C5", "B5"].map((name) => pushes[at(name)])], [1, 1, 2, 3]);
  assertEquals(pushes[at("A4")], OUT_OF_REACH);
});

Deno.test("one push takes a block over ice, or through a tunnel", () => {
  assertEquals(hintsOf("TB===~F ########").pushes[at("B1")], 1);
  assertEquals(hintsOf("TB0#### ####### ..0.~F# #######").pushes[at("B1")], 3);
});

function gapsOf(picture: string): string[] {
  const { start, planPlayer } = problemOf(picture);
  const route = new Route(start, HASTY.extraTolls);
  route.find(planPlayer.survey(), 1);
  return Array.from(route.gaps.subarray(0, route.gapCount), cellName);
}

Deno.test("a route's gaps are its water, and what must be covered for the tank to go its way", () => {
  assertEquals(gapsOf("TB~~F# ######"), ["C1", "D1"]);
  // To turn off a conveyor, and on ice.
  assertEquals(gapsOf("Tdd.# #F### #####"), ["C1"]);
  assertEquals(gapsOf("T==.# #F### #####"), ["C1"]);
  // The earlier exits of a tunnel.
  assertEquals(gapsOf("0#0#0F# ####### T0##### #######"), ["A1", "C1"]);
});

Deno.test("no route goes through a tunnel as if it were ground", () => {
  const beside = hintsOf("T0F# #### #0## ####");
  const round = hintsOf("T0F# #### #0.# ####");
  assertEquals([beside.gaps, round.gaps], [1, 0]);
});

Deno.test("the search after a stall takes another route", () => {
  const { start, planPlayer } = problemOf("F%T%%F# #######");
  const hintsUnder = ({ extraTolls }: Style) =>
    new RouteCache(start, extraTolls).hintsFor(planPlayer.survey());
  const stall = new Stall();
  stall.count(hintsUnder(HASTY));
  assertEquals(cellName(hintsUnder(HASTY).obstacle), "B1");
  assertEquals(cellName(hintsUnder(afterStall(HASTY, stall)).obstacle), "D1");
});

Deno.test("a stall is counted from the node with the least work", () => {
  const stall = new Stall();
  const counts = [9, 9, 12, 8, 8, 9].map((work) => {
    stall.count(Object.assign(new RouteHints(), { work }));
    return stall.nodes;
  });
  assertEquals(counts, [1, 2, 3, 1, 2, 3]);
});

Deno.test("a cost queue gives each item once, at its least cost, cheapest first", () => {
  const random = new Random(5);
  const queue = new CostQueue(50, 100);
  for (let round = 0; round < 20; round++) {
    const least = new Map<number, number>();
    queue.clear();
    for (let offer = 0; offer < 80; offer++) {
      const [item, cost] = [random.integer(0, 49), random.integer(0, 99)];
      assertEquals(queue.offer(item, cost), cost < (least.get(item) ?? 100));
      least.set(item, Math.min(cost, least.get(item) ?? 100));
    }
    const taken = Array.from(least, () => queue.take());
    assertEquals([new Set(taken), queue.take()], [new Set(least.keys()), NONE]);
    assertEquals(taken.map((item) => least.get(item)), [...least.values()].sort((a, b) => a - b));
  }
});

Deno.test("a block is not spare if no laser can get behind it", () => {
  const spare = (picture: string) => {
    const { start, planPlayer } = problemOf(picture);
    return new SpareBlocks(start).count(planPlayer.survey().board);
  };
  assertEquals(spare("T.B~F# ######"), 1);
  assertEquals(spare("#*B~F# ###.## ###T## ######"), 0);
});

Deno.test("rarity is the bits in the count of a set's rarest cell", () => {
  const rarity = new Rarity();
  const add = (row: number) =>
    rarity.add(Int32Array.from({ length: 16 }, (_, y) => y === 3 ? row : 0));
  assertEquals([1, 1, 1, 1, 1, 3, 1, 3].map(add), [0, 1, 2, 2, 3, 0, 3, 1]);
});

function relaxedPlanOf(picture: string): string[] {
  return new RelaxedPlanner().plan(problemOf(picture).planPlayer.survey()).steps.map((fact) =>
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

Deno.test("a relaxed plan says where each object is wanted", () => {
  const destinationsOf = (picture: string) =>
    new RelaxedPlanner().plan(problemOf(picture).planPlayer.survey()).destinations
      .map(({ cell, object }) => `${cellName(cell)} ${letterOf(object)}`);
  assertEquals(destinationsOf(YARD), ["C3 B"]);
  assertEquals(destinationsOf("##v# TB.# .#.# ...F"), ["C2 B"]);
});

Deno.test("a relaxed plan is empty where no piece can help", () => {
  assertEquals(relaxedPlanOf("T.~F"), []);
});

Deno.test("trimming drops a push that made no progress, and keeps the one that did", () => {
  const problem = problemOf("TB~.~F B##### .##### B#####");
  const { start, planPlayer } = problem;
  const routes = new RouteCache(start, HASTY.extraTolls);
  const [idle, bridge] = [makeAction(at("A1"), DOWN, FIRE), makeAction(at("A1"), RIGHT, FIRE)];
  const origin = { position: start, cost: 0 };
  const stages = planPlayer.stagesOf(origin, [idle, bridge]);
  const { work } = routes.hintsFor(planPlayer.survey());
  assertEquals(trim(stages, work, problem, routes)?.map(({ action }) => action), [bridge]);
});

Deno.test("a frontier gives back every child once, however much it wanders", () => {
  for (const share of [0, 0.5, 1]) {
    const frontier = new Frontier(new PagedMemory(), { share, random: new Random(1) });
    const family = new Family();
    const pushed = Array.from({ length: 50 }, (_, action) => action);
    for (const action of pushed) {
      family.add(action % 11, action, 0, 0);
      if (action % 5 < 4) continue;
      frontier.push(action, family, action % 7);
      family.size = 0;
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
