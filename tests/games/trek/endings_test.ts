import { assertEquals } from "@std/assert";
import { score } from "../../../lib/games/trek/rules/score.ts";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, missionOf, type Scene } from "./teletype.ts";

const LAST_KLINGON: Scene = { klingons: { "4,6": 1000 }, elsewhere: {} };

Deno.test("victory prints the itemised score", () => {
  const state = { timeLeft: 1000, destroyed: 16, captured: 4 };
  assertEquals(bridge({ ...LAST_KLINGON, state }).type("pha 2000").slice(2), [
    "VICTORY: No Klingons are left to fight.",
    "DAYS USED           30.0      +30",
    "KLINGONS DESTROYED    17     +170",
    "KLINGONS CAPTURED      4      +40",
    "KLINGONS LEFT          0",
    "VICTORY BONUS                +100",
    "DAYS TO SPARE       10.0      +50",
    "CAPTURE MULTIPLIER           x1.4",
    "STARBASES LOST         0",
    "SCORE                         546",
  ]);
});

Deno.test("a winning capture is charged its time, but cannot lose the mission", () => {
  const game = bridge({ ...LAST_KLINGON, rolls: [0], state: { timeLeft: 10, energy: 9001 } });
  game.type("pha 900");
  assertEquals([game.mission.ending, game.mission.timeLeft], ["victory", 0]);
});

Deno.test("a hit as large as the shields destroys the ship, and nothing follows", () => {
  const klingons = { "4,6": 1000, "8,8": 1000 };
  const lines = bridge({ klingons, state: { shields: 1800 } }).type("pha 0.1");
  assertPrints(lines, "shields 0.0", "DESTROYED: ", "KLINGONS LEFT          3");
  assertOmits(lines, "from 8,8");
  const survivor = bridge({ ...LAST_KLINGON, state: { shields: 1801 } });
  assertOmits(survivor.type("tor 5"), "DESTROYED");
});

Deno.test("the ship is derelict at zero energy, whatever the shields hold", () => {
  const lines = bridge({ state: { energy: 100 } }).type("nav 1 0.1");
  assertPrints(lines, "DERELICT");
  assertOmits(lines, "SHORT RANGE");
});

Deno.test("time runs out below zero, before mines and Klingons have their turn", () => {
  const elsewhere = { "4,7": { klingons: { "1,1": 500 } } };
  const game = bridge({ elsewhere, rolls: [0], state: { timeLeft: 100 } });
  game.type("nav 1 0.1");
  assertEquals(game.mission.ending, null);
  const lines = game.type("nav 1 1");
  assertPrints(lines, "OUT OF TIME");
  assertOmits(lines, "hits");
});

Deno.test("RES asks first, and is refused in battle", () => {
  assertRefused(bridge(LAST_KLINGON), "res y", "in battle");
  assertRefused(bridge(), "res n", "goes on");
  const game = bridge();
  assertPrints(game.type("res", "maybe"), "use Y or N");
  assertPrints(game.type("Y"), "RESIGNED");
});

Deno.test("score loses 50 a starbase, and is never below zero", () => {
  const state = { timeLeft: 3050, destroyed: 6, basesLost: 1 };
  assertEquals(score(missionOf({ state })).total, 19);
  assertEquals(score(missionOf({ state: { ...state, basesLost: 2 } })).total, 0);
});
