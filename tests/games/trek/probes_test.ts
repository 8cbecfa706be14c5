import { assertEquals } from "@std/assert";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, type Scene, type Teletype } from "./teletype.ts";

const CROWDED = {
  "4,5": {
    klingons: { "1,1": 300, "1,2": 300, "1,3": 300 },
    stars: ["2,1", "2,2", "2,3", "2,4", "2,5", "2,6", "2,7"],
  },
};

function background(scene: Scene = {}): Teletype {
  return bridge({ ...scene, state: { probeModel: "background" }, damage: { PHASERS: 30 } });
}

Deno.test("an instant probe maps its course up to five quadrants away", () => {
  const game = bridge({ elsewhere: CROWDED, damage: { PHASERS: 0.6 } });
  assertEquals(game.type("lrp 5"), [
    "4,5 = 307",
    "4,4 = 000",
    "4,3 = 000",
    "4,2 = 000",
    "4,1 = 000",
    "PROBE OUT OF RANGE",
    "DAMAGE CONTROL REPORTING",
    "PHASERS REPAIRED",
  ]);
  assertEquals([game.mission.timeLeft, game.mission.energy], [3940, 35_000 - 60]);
  assertPrints(game.type("map", "com 5"), "4  000  000  000  000  307 +***+", "PROBES LEFT 6");
});

Deno.test("a probe is lost with a chance of its quadrant's code plus one in a thousand", () => {
  const game = bridge({ elsewhere: CROWDED, rolls: [0.3079, 0.308] });
  assertEquals(game.type("lrp 5"), ["4,5 = 307", "PROBE LOST"]);
  assertEquals(game.mission.timeLeft, 3990);
  assertOmits(game.type("lrp 5"), "LOST");
});

Deno.test("a probe reports each quadrant once, and flies on outside the galaxy", () => {
  const game = bridge();
  assertEquals(game.type("lrp 2"), ["3,7 = 000", "2,8 = 000", "1,9 = ***", "PROBE OUT OF RANGE"]);
  assertEquals(game.mission.timeLeft, 3950);
});

Deno.test("LRP is refused when damaged, used up or, for instant probes, in battle", () => {
  assertRefused(bridge({ damage: { "LONG RANGE PROBES": 1 } }), "lrp 1", "PROBES DAMAGED");
  assertRefused(bridge({ klingons: { "1,1": 300 } }), "lrp 1", "in battle");
  assertRefused(bridge(), "lrp 0", "Cancelled");
  for (const [game, probes] of [[bridge(), 7], [background(), 8]] as const) {
    for (let count = 0; count < probes; count++) assertOmits(game.type("lrp 1"), "No probes");
    assertRefused(game, "lrp 1", "No probes left");
  }
});

Deno.test("a background probe takes a step for each whole day, in slot order", () => {
  const game = background({ elsewhere: CROWDED });
  assertEquals(game.type("lrp 5", "lrp 7"), ["LRP 1 LAUNCHED", "LRP 2 LAUNCHED"]);
  assertEquals(game.mission.timeLeft, 4000);
  assertOmits(game.type("dam 0.99"), "LRP");
  assertEquals(game.type("dam 1.01").slice(-4), [
    "LRP 1 FROM QUADRANT 4,5 = 307",
    "LRP 1 FROM QUADRANT 4,4 = 000",
    "LRP 2 FROM QUADRANT 5,6 = 000",
    "LRP 2 FROM QUADRANT 6,6 = 000",
  ]);
});

Deno.test("a background probe out of range is silent until the ship comes near", () => {
  const game = background({ quadrant: "4,8" });
  assertOmits(game.type("lrp 5", "dam 6"), "4,2");
  assertPrints(game.type("nav 5 3"), "LRP 1 FROM QUADRANT 4,1 = 000");
});

Deno.test("a background probe launched in battle is shot down by one Klingon in seven", () => {
  const game = background({ klingons: { "1,1": 300, "1,2": 300 }, rolls: [0.285, 0.286] });
  assertPrints(game.type("lrp 1"), "LRP 1 LOST");
  assertEquals(game.type("lrp 1"), ["LRP 2 LAUNCHED"]);
});

Deno.test("COM 5 lists the slots, and docking refills all but those in contact", () => {
  const game = background({ base: "3,6", elsewhere: CROWDED, rolls: [0.9, 0] });
  game.type("lrp 5", "lrp 3", "dam 4");
  game.mission.probes[2] = {
    state: "flying",
    origin: { row: 4, column: 9 },
    course: 1,
    launched: 0,
    steps: 4,
  };
  game.type("lrp 7");
  assertEquals(game.type("com 5").slice(0, 7), [
    "LONG RANGE PROBES AT QUADRANT 4,6",
    "PROBE  QUADRANT  SENSORS",
    "1      DESTROYED",
    "2      0,6       $$$",
    "3      OUT OF RANGE",
    "4      4,6       010",
    "5      READY FOR LAUNCH",
  ]);
  assertPrints(game.type("map"), "+010+");
  game.type("nav 1 0.1");
  assertEquals(game.mission.probes.slice(0, 4).map(({ state }) => state), [
    "ready",
    "flying",
    "ready",
    "flying",
  ]);
});
