import { assertEquals } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import { Changes } from "../../../../lib/games/puzzle/solver/changes.ts";
import { Driving } from "../../../../lib/games/puzzle/solver/driving.ts";
import { Frontier } from "../../../../lib/games/puzzle/solver/frontier.ts";
import { Relevance } from "../../../../lib/games/puzzle/solver/relevance.ts";
import { Route } from "../../../../lib/games/puzzle/solver/route.ts";
import { NO_NODE } from "../../../../lib/games/puzzle/solver/search.ts";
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

function judge(keys: string): { clears: boolean; bridges: boolean } {
  const position = play(YARD);
  const child = play(YARD, keys);
  const driving = new Driving();
  const changes = new Changes(position, child);
  const route = new Route(position);
  const relevance = new Relevance();
  driving.survey(position);
  changes.find();
  route.find(driving);
  relevance.enter({ position, driving, child, changes }, route);
  return { clears: relevance.clearsRoute(changes), bridges: relevance.bringsBlockNearer(changes) };
}

Deno.test("a change is relevant if it is on the route, or takes a block towards its water", () => {
  assertEquals(judge("F"), { clears: false, bridges: true });
  assertEquals(judge("FF"), { clears: true, bridges: false });
  assertEquals(judge("RRRUF"), { clears: false, bridges: false });
  assertEquals(judge("LLUUURF"), { clears: false, bridges: false });
});

Deno.test("a frontier gives back every node, however much it wanders", () => {
  for (const wandering of [0, 0.5, 1]) {
    const frontier = new Frontier(wandering, new Random(1));
    const pushed = new Set<number>();
    for (let node = 0; node < 50; node++) {
      frontier.enter(node % 7);
      frontier.push(node, node % 11);
      pushed.add(node);
    }
    const popped = new Set<number>();
    for (let node = frontier.pop(); node !== NO_NODE; node = frontier.pop()) popped.add(node);
    assertEquals(popped, pushed);
  }
});
