import { assertEquals } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import { Budget } from "../../../../lib/games/puzzle/solver/budget.ts";
import { Scout } from "../../../../lib/games/puzzle/solver/guidance/scout.ts";
import { Changes } from "../../../../lib/games/puzzle/solver/moves/changes.ts";
import { Arena } from "../../../../lib/games/puzzle/solver/search/arena.ts";
import { Frontier } from "../../../../lib/games/puzzle/solver/search/frontier.ts";
import { Problem } from "../../../../lib/games/puzzle/solver/search/problem.ts";
import { play } from "../rules/scene.ts";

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
  const { start, rehearsal } = problemOf(YARD);
  const reach = rehearsal.survey();
  const outlook = new Scout(start).outlookOf(reach);
  const changes = new Changes(reach.board);
  changes.outcome.copyFrom(play(YARD, keys));
  changes.read();
  return {
    clears: outlook.clearsRoute(changes),
    bridges: outlook.bringsBlockNearer(changes, reach.board),
  };
}

Deno.test("a change is relevant if it is on the route, or takes a block towards its water", () => {
  assertEquals(judge("F"), { clears: false, bridges: true });
  assertEquals(judge("FF").clears, true);
  assertEquals(judge("RRRUF"), { clears: false, bridges: false });
  assertEquals(judge("LLUUURF"), { clears: false, bridges: false });
});

Deno.test("a frontier gives back every child once, however much it wanders", () => {
  for (const share of [0, 0.5, 1]) {
    const frontier = new Frontier(new Arena(), { share, random: new Random(1) });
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
