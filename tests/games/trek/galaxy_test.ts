import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { LEVELS, type Mission } from "../../../lib/games/trek/rules/model.ts";
import { fromSnapshot, toSnapshot } from "../../../lib/games/trek/saves.ts";
import { here, longestRepair } from "../../../lib/games/trek/rules/status.ts";
import { alert } from "../../../lib/games/trek/text/briefing.ts";

const MISSIONS = Array.from(
  { length: 200 },
  (_, seed) => newMission({ seed, level: "normal", probeModel: "instant" }),
);
const QUADRANTS = MISSIONS.flatMap(({ quadrants }) => quadrants);

function span(values: number[]): [number, number] {
  return [Math.min(...values), Math.max(...values)];
}

Deno.test("newMission draws every figure from its whole range", () => {
  assertEquals(span(MISSIONS.map((mission) => mission.klingonsAtStart)), [18, 24]);
  assertEquals(span(MISSIONS.map((mission) => mission.basesAtStart)), [2, 4]);
  assertEquals(span(QUADRANTS.map(({ stars }) => stars.length)), [1, 7]);
  assertEquals(span(QUADRANTS.map(({ klingons }) => klingons.length)), [0, 7]);
  const energies = QUADRANTS.flatMap(({ klingons }) => klingons).map(({ energy }) => energy);
  assertEquals(span(energies), [3000, 10_000]);
});

Deno.test("newMission hides dilithium in a quarter of the quadrants, and planets in another", () => {
  for (const kind of ["dilithium", "planet"]) {
    const share = QUADRANTS.filter(({ resource }) => resource.kind === kind).length /
      QUADRANTS.length;
    assert(Math.abs(share - 0.25) < 0.02, `${kind}: ${share}`);
  }
});

Deno.test("newMission starts a full ship in a quiet quadrant, with an empty map", () => {
  for (const mission of MISSIONS) {
    const { energy, shields, torpedoes, timeLeft } = mission;
    assertEquals([energy, shields, torpedoes, timeLeft], [35_000, 5000, 10, 4000]);
    assertEquals([here(mission)!.klingons, here(mission)!.base], [[], null]);
    assertEquals(longestRepair(mission), 0);
    assert(mission.quadrants.every(({ mapped }) => !mapped));
  }
});

Deno.test("newMission passes the checks made of a save", () => {
  for (const mission of MISSIONS) {
    assertEquals(fromSnapshot(toSnapshot(mission)).ship, mission.ship);
  }
});

Deno.test("newMission depends on the seed alone", () => {
  const again = newMission({ seed: 7, level: "normal", probeModel: "instant" });
  assertEquals(toSnapshot(again), toSnapshot(MISSIONS[7]!));
  assertNotEquals(again.quadrants, MISSIONS[8]!.quadrants);
});

Deno.test("newMission gives harder levels fewer days and more Klingons", () => {
  const [easy, normal, hard] = LEVELS.map((level) =>
    newMission({ seed: 3, level, probeModel: "instant" })
  ) as [Mission, Mission, Mission];
  assert(easy.timeLeft > normal.timeLeft && normal.timeLeft > hard.timeLeft);
  assert(easy.klingonsAtStart < normal.klingonsAtStart);
  assert(normal.klingonsAtStart < hard.klingonsAtStart);
});

Deno.test("alert gives the Klingons, the days and the starbases", () => {
  const mission = { ...MISSIONS[0]!, klingonsAtStart: 21, basesAtStart: 3 };
  assertEquals(alert(mission).map(({ text }) => text), [
    "CODE ONE ALERT FROM STARFLEET",
    "21 Klingons have invaded, positions unknown.",
    "You have 40 days to destroy or capture them all.",
    "3 starbases can refuel, rearm and repair you.",
  ]);
});
