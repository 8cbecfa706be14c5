import { assert, assertEquals, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../../lib/core/grid.ts";
import { quickestWin, randomDuel } from "../../../lib/games/duel/classic/rules/random_map.ts";
import {
  act,
  type Action,
  type Duel,
  isInEnemyLine,
  startsUnderFire,
} from "../../../lib/games/duel/classic/rules/duel.ts";
import { drawn, inside } from "./boards.ts";

function after(duel: Duel, ...actions: Action[]): Duel {
  return actions.reduce((state, action) => act(state, action).duel, duel);
}

Deno.test("act turns the tank first, and moves it only when it faces that way", () => {
  const duel = drawn(["P..", "...", "..E"], "left", "down");
  assertEquals(inside(after(duel, "right")), [">..", "...", "..v"]);
  assertEquals(inside(after(duel, "right", "right", "down", "down")), ["...", ".v.", "..v"]);
});

Deno.test("act is stopped by the border, the enemy and a mirror", () => {
  for (const facing of DIRECTIONS) {
    const duel = drawn(["PE.", "/..", "..."], facing, "right");
    assertEquals(act(duel, facing), { duel });
  }
});

Deno.test("a laser runs to the border, and a miss changes nothing", () => {
  const duel = drawn(["P..", "...", "..E"], "right", "down");
  const { duel: next, shot } = act(duel, "fire");
  assertEquals([next, shot!.hit], [duel, undefined]);
  assertEquals(shot!.path.map(({ x, y }) => [x, y]), [[2, 1], [3, 1]]);
});

Deno.test("a laser wins at any distance, and hits an adjacent tank at once", () => {
  for (const gap of [0, 1, 21]) {
    const { duel, shot } = act(drawn([`P${".".repeat(gap)}E`], "right", "up"), "fire");
    assertEquals([duel.destroyed, shot!.path.length], ["enemy", gap]);
    assertEquals(inside(duel), [`>${".".repeat(gap)}X`]);
  }
});

Deno.test("the enemy fires on a tank that enters its line, but not beside or behind it", () => {
  const rows = [".P.", "...", "..E"];
  const { duel, shot } = act(drawn(rows, "right", "up"), "right");
  assertEquals([inside(duel), shot!.by], [["..X", "...", "..^"], "enemy"]);
  for (const facing of ["down", "left", "right"] as const) {
    assertEquals(act(drawn(rows, "right", facing), "right").shot, undefined);
  }
});

Deno.test("each mirror turns a laser from each side by a right angle", () => {
  const starts = { up: [2, 3], right: [1, 2], down: [2, 1], left: [3, 2] } as const;
  for (const [slant, turns] of [["/", "right up left down"], ["\\", "left down right up"]]) {
    const duel = drawn(["P..", `.${slant}.`, "..E"], "up", "down");
    const headings = DIRECTIONS.map((facing) => {
      const [x, y] = starts[facing];
      return act({ ...duel, player: { x, y, facing } }, "fire").shot!.path.at(-1)!.heading;
    });
    assertEquals(headings.join(" "), turns);
  }
});

Deno.test("a laser that comes round destroys its own tank", () => {
  assertEquals(after(drawn(["/P\\", "\\./", "E.."], "right", "down"), "fire").destroyed, "player");
  const enemyLoop = drawn(["...P", "/E\\.", "\\./."], "down", "right");
  assertEquals(after(enemyLoop, "down").destroyed, "enemy");
});

Deno.test("the enemy fires through a mirror's cover on each move there, but not on a turn", () => {
  const duel = drawn(["P...", "../E"], "down", "left");
  const entered = act(duel, "down");
  assertEquals([entered.shot!.by, entered.duel.destroyed], ["enemy", undefined]);
  assertEquals(act(entered.duel, "right").shot, undefined);
  assertEquals(act(after(entered.duel, "right"), "right").shot!.by, "enemy");
});

Deno.test("the enemy never aims by way of a mirror", () => {
  assertEquals(act(drawn(["P..", ".\\E"], "right", "left"), "right").shot, undefined);
});

Deno.test("startsUnderFire holds only if the enemy would fire, and hit", () => {
  const starts = [["P.E"], ["P/E"], ["P.", "\\E"]].map((rows) => drawn(rows, "up", "left"));
  assertEquals(starts.map(startsUnderFire), [true, false, false]);
});

Deno.test("no keys move the enemy, or put the player on anything", async () => {
  const maps = [1, 2, 3].map(randomDuel);
  const actions = fc.array(fc.constantFrom<Action[]>(...DIRECTIONS, "fire"), { minLength: 60 });
  await fc.assert(
    fc.property(fc.constantFrom(...maps), actions, (start, keys) => {
      const end = keys.reduce((duel, key) => duel.destroyed ? duel : after(duel, key), start);
      assertEquals(end.enemy, start.enemy);
      assertEquals(inside(end).join("").replaceAll(".", "").length, start.mirrors.length + 2);
    }),
    { seed: 4, numRuns: 50 },
  );
});

Deno.test("randomDuel starts out of the enemy's line, and can be won but not at once", () => {
  for (let seed = 0; seed < 25; seed++) {
    const duel = randomDuel(seed);
    const win = quickestWin(duel)!;
    assert(!isInEnemyLine(duel) && duel.mirrors.length > 0 && win.length > 1);
    assertEquals(after(duel, ...win).destroyed, "enemy");
  }
});

Deno.test("randomDuel gives the same map for the same seed", () => {
  assertEquals(randomDuel(7), randomDuel(7));
  assertNotEquals(randomDuel(7), randomDuel(8));
});

Deno.test("quickestWin finds the fewest keys, or that there are none", () => {
  assertEquals(quickestWin(drawn(["P.E"], "up", "up")), ["right", "fire"]);
  assertEquals(quickestWin(drawn(["P/.", "/..", "..E"], "up", "down")), undefined);
});
