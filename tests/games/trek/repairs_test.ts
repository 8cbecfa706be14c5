import { assertEquals } from "@std/assert";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, type Scene, type Teletype } from "./teletype.ts";

const DAMAGED: Scene = { damage: { "PHASERS": 2, "LONG RANGE SENSORS": 0.01 } };

function inOrbit(scene: Scene = {}): Teletype {
  const resource = { kind: "dilithium", dailyYield: 6000, timeLeft: 300 } as const;
  return bridge({ resource, ...scene, state: { shields: 0, ...scene.state } });
}

Deno.test("DAM lists the repair times rounded up, and asks for days", () => {
  const game = bridge(DAMAGED);
  assertEquals([...game.type("dam"), game.prompt], [
    "DAMAGE CONTROL AT QUADRANT 4,6",
    "SYSTEM                      ETR",
    "LONG RANGE SENSORS          1",
    "PHASERS                     2",
    "DAYS FOR REPAIRS ?",
  ]);
  assertEquals(game.type("1.5"), ["The crew works for 1.5 days.", "LONG RANGE SENSORS REPAIRED"]);
  const { timeLeft, energy, damage } = game.mission;
  assertEquals([timeLeft, energy, damage.PHASERS], [3850, 34_850, 50]);
});

Deno.test("DAM only lists in battle or when all is well, and a negative answer is 0", () => {
  assertRefused(bridge(), "dam", "All systems are working");
  assertRefused(bridge({ ...DAMAGED, klingons: { "1,1": 300 } }), "dam 2", "PHASERS");
  assertRefused(bridge(DAMAGED), "dam -3", "PHASERS");
});

Deno.test("DAM spends no more than the longest repair, nor the last of the time or energy", () => {
  const game = bridge({ ...DAMAGED, state: { timeLeft: 200 } });
  assertPrints(game.type("dam 99"), "PHASERS REPAIRED");
  assertEquals([game.mission.timeLeft, game.mission.ending], [0, null]);
  assertRefused(bridge({ ...DAMAGED, state: { timeLeft: 199 } }), "dam 2", "mission ends");
  assertRefused(bridge({ ...DAMAGED, state: { energy: 200 } }), "dam 2", "life support");
});

Deno.test("Spock halves one repair stop in five", () => {
  const game = bridge({ ...DAMAGED, rolls: [0.199] });
  assertPrints(game.type("dam 2"), "Spock", "PHASERS REPAIRED");
  assertEquals(game.mission.timeLeft, 3900);
});

Deno.test("any time mends every system at once, and each repair is announced once", () => {
  const game = bridge(DAMAGED);
  assertPrints(game.type("tor 1"), "DAMAGE CONTROL REPORTING\nLONG RANGE SENSORS REPAIRED");
  assertOmits(game.type("nav 1 0.1"), "REPAIRED");
  assertEquals(game.mission.damage.PHASERS, 96);
});

Deno.test("a landing needs the shields down, peace, the galaxy and a working vehicle", () => {
  assertRefused(bridge(), "tra", "shields up");
  assertRefused(inOrbit({ klingons: { "1,1": 300 } }), "shu", "in battle");
  assertRefused(inOrbit({ damage: { TRANSPORTER: 1 } }), "tra", "TRANSPORTER DAMAGED");
  assertRefused(inOrbit({ damage: { SHUTTLECRAFT: 1 } }), "shu", "SHUTTLECRAFT DAMAGED");
  assertRefused(inOrbit({ state: { energy: 1000 } }), "tra", "Not enough energy");
  const outside = inOrbit();
  outside.type("nav 1 3");
  assertRefused(outside, "tra", "outside the galaxy");
});

Deno.test("a trip that finds nothing is paid for: TRA in energy, SHU in time", () => {
  const game = inOrbit({ resource: { kind: "nothing" } });
  assertPrints(game.type("tra"), "finds nothing");
  assertEquals([game.mission.energy, game.mission.timeLeft], [34_000, 4000]);
  game.type("shu 2");
  assertEquals([game.mission.energy, game.mission.timeLeft], [33_970, 3970]);
});

Deno.test("mining gives its yield each day, above the standard load, for three days in all", () => {
  const game = inOrbit();
  assertPrints(game.type("tra"), "600.0 energy a day");
  assertPrints(game.type("2.5"), "mines 1500.0 energy");
  assertEquals([game.mission.energy, game.mission.timeLeft], [35_000 - 1000 + 15_000 - 250, 3750]);
  assertPrints(game.type("com 4"), "0.5 days of mining left");
  assertPrints(game.type("tra 1"), "use days from 0 to 0.5");
  assertPrints(game.type("0.5", "tra"), "mines 300.0", "finds nothing");
});

Deno.test("mined energy arrives before life support is paid", () => {
  const game = inOrbit({ state: { energy: 10 } });
  game.type("shu 1");
  assertEquals([game.mission.energy, game.mission.ending], [10 + 6000 - 130, null]);
});

Deno.test("a stay of 0 is valid, an empty answer cancels, and one past the end is refused", () => {
  const game = inOrbit({ state: { timeLeft: 100 } });
  assertRefused(game, "shu 0.8", "mission ends");
  const before = game.state;
  game.type("tra", "");
  assertEquals(game.state, before);
  assertPrints(game.type("tra 0"), "straight back");
  assertEquals(game.mission.energy, 34_000);
});

Deno.test("a planet's parts add to normal repairs, for no longer than they are needed", () => {
  const game = inOrbit({ resource: { kind: "planet", rate: 2 }, damage: { PHASERS: 4.5 } });
  assertPrints(game.type("tra 2"), "1.5 days would mend everything", "from 0 to 1.5");
  game.type("1");
  assertEquals([game.mission.damage.PHASERS, game.mission.timeLeft], [150, 3900]);
  assertPrints(game.type("tra 0.5"), "PHASERS REPAIRED");
});
