import { assertEquals } from "@std/assert";
import { label } from "../../../lib/games/trek/rules/geometry.ts";
import { basesLeft, enemies, klingonsLeft } from "../../../lib/games/trek/rules/status.ts";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, type Scene } from "./teletype.ts";

const BOOK_BATTLE: Scene = { sector: "7,6", klingons: { "3,8": 312, "3,4": 640 } };
/** At distance 2, where nine tenths of a phaser shot arrives. */
const DUEL: Scene = { klingons: { "4,6": 1000 } };

Deno.test("SHE moves energy between the pools, in no time and without drawing fire", () => {
  const game = bridge(DUEL);
  assertEquals(game.type("she 1200.5"), ["Shields 1200.5, energy 2799.5."]);
  assertEquals(game.type("she 0"), ["Shields 0.0, energy 4000.0."]);
  assertEquals([game.mission.timeLeft, game.mission.ending], [4000, null]);
  assertPrints(game.type("she 4000"), "from 0 to less than 4000.0");
  assertPrints(game.type("3999.9"), "energy 0.1");
});

Deno.test("SHE can lower damaged shields, but not raise them", () => {
  const game = bridge({ damage: { SHIELDS: 1 } });
  assertRefused(game, "she 501", "SHIELDS DAMAGED");
  assertPrints(game.type("she 100"), "Shields 100.0");
});

Deno.test("PHA shares its energy, loses 5% a sector, and is answered by the survivors", () => {
  const game = bridge({ ...BOOK_BATTLE, stars: ["5,5"], damage: { COMPUTER: 1 } });
  assertEquals(game.type("pha 1000"), [
    "Klingon at 3,4 hit for 388.2: 251.8 left.",
    "Klingon at 3,8 hit for 388.2: 0.0 left.",
    "Klingon at 3,8 destroyed!",
    "Phaser from 3,4 hits for 39.1: shields 460.9.",
  ]);
  assertEquals([game.mission.energy, game.mission.timeLeft], [25_000, 4000]);
});

Deno.test("PHA is refused outside battle, when damaged, and for all our energy", () => {
  assertRefused(bridge(), "pha 100", "no Klingons");
  assertRefused(bridge({ ...DUEL, damage: { PHASERS: 1 } }), "pha 100", "PHASERS DAMAGED");
  assertRefused(bridge(DUEL), "pha 3500", "Not enough energy");
  assertRefused(bridge(DUEL), "pha 0", "Cancelled");
});

Deno.test("PHA without sensors reports kills but no figures", () => {
  const lines = bridge({ ...BOOK_BATTLE, damage: { "SHORT RANGE SENSORS": 1 } }).type("pha 1000");
  assertPrints(lines, "Klingon at 3,8 destroyed!");
  assertOmits(lines, "388.2");
  assertOmits(lines, "251.8");
});

Deno.test("a Klingon under 200 surrenders, self-destructs or fights, by our shields", () => {
  const cases: [shields: number, roll: number, outcome: string][] = [
    [500, 0.249, "surrenders"],
    [500, 0.25, "self-destructs"],
    [500, 0.334, "Phaser from"],
    [3000, 0.749, "surrenders"],
    [3000, 0.75, "self-destructs"],
  ];
  for (const [shields, roll, outcome] of cases) {
    const game = bridge({ ...DUEL, rolls: [roll], state: { shields: shields * 10 } });
    assertPrints(game.type("pha 900"), outcome);
  }
  const atTheLimit = bridge({ klingons: { "4,6": 290 }, rolls: [0.2] });
  assertOmits(atTheLimit.type("pha 100"), "surrenders");
});

Deno.test("boarding takes half a day and counts as a capture", () => {
  const game = bridge({ ...DUEL, rolls: [0], damage: { TRANSPORTER: 2 } });
  game.type("pha 900");
  const { mission } = game;
  assertEquals([mission.timeLeft, mission.captured, mission.destroyed], [3950, 1, 0]);
  assertEquals(klingonsLeft(mission), 1);
});

Deno.test("TOR prints its track and takes a hundredth of a day a sector", () => {
  const game = bridge({ sector: "7,6", klingons: { "5,6": 1000 } });
  assertEquals(game.type("tor 3"), ["TRACK 6,6 5,6", "Klingon at 5,6 destroyed!"]);
  assertEquals([game.mission.timeLeft, game.mission.torpedoes], [3998, 9]);
  assertEquals(game.type("tor 2"), ["TRACK 6,7 5,8", "Missed: the torpedo leaves the quadrant."]);
});

Deno.test("TOR is refused with none left or with damaged tubes", () => {
  assertRefused(bridge({ state: { torpedoes: 0 } }), "tor 1", "No torpedoes left");
  assertRefused(bridge({ damage: { "PHOTON TORPEDOES": 1 } }), "tor", "PHOTON TORPEDOES DAMAGED");
});

Deno.test("TOR AT aims with the computer", () => {
  assertPrints(bridge(BOOK_BATTLE).type("tor at 3,4"), "Klingon at 3,4 destroyed!");
  assertRefused(bridge(), "tor at 4,4", "our own sector");
  assertRefused(bridge({ damage: { COMPUTER: 1 } }), "tor at 3,4", "COMPUTER DAMAGED");
});

Deno.test("a Klingon dodges off the track one time in five, and the torpedo flies on", () => {
  const game = bridge({ klingons: { "4,6": 500, "4,8": 500 }, rolls: [0.199, 0, 0.2] });
  assertEquals(game.type("tor 1").slice(0, 4), [
    "TRACK 4,5 4,6",
    "Klingon at 4,6 dodges.",
    "TRACK 4,7 4,8",
    "Klingon at 4,8 destroyed!",
  ]);
  assertEquals(enemies(game.mission).map(({ sector }) => label(sector)), ["3,5"]);
});

Deno.test("a Klingon with nowhere to dodge is hit", () => {
  const cornered = { sector: "1,2", klingons: { "1,1": 500 }, stars: ["2,1", "2,2"], rolls: [0] };
  assertPrints(bridge(cornered).type("tor 5"), "destroyed");
});

Deno.test("a star absorbs a torpedo, or one time in five deflects it", () => {
  const scene = { stars: ["4,6"], klingons: { "2,8": 500 } };
  assertPrints(bridge({ ...scene, rolls: [0.2] }).type("tor 1"), "The star at 4,6 absorbs");
  assertEquals(bridge({ ...scene, rolls: [0.199, 0.9, 0.5] }).type("tor 1"), [
    "TRACK 4,5 4,6",
    "The star at 4,6 deflects the torpedo.",
    "TRACK 3,7 2,8",
    "Klingon at 2,8 destroyed!",
  ]);
});

Deno.test("the fourth star always absorbs, and a torpedo that comes home disarms", () => {
  const left = [0, 0.9, 0.5];
  const rolls = [...left, ...left, ...left, ...left];
  const ring = bridge({ stars: ["4,5", "3,6", "2,6", "1,5"], rolls }).type("tor 1");
  assertEquals(ring.at(-1), "The star at 1,5 absorbs the torpedo.");

  const sharp = [0, 0.9, 0.999];
  const stars = ["1,1", "2,1", "3,2"];
  const home = bridge({ sector: "1,7", stars, rolls: [...sharp, ...sharp, ...sharp] });
  assertPrints(home.type("tor 4.9"), "disarms");
});

Deno.test("a torpedo destroys a starbase, even the last, and play goes on", () => {
  const game = bridge({ base: "4,8" });
  assertPrints(game.type("tor 1"), "starbase at 4,8 is destroyed");
  assertEquals([basesLeft(game.mission), game.mission.ending], [0, null]);
});

Deno.test("Klingons fire on our arrival, by row and column, but get no parting shot", () => {
  const game = bridge({ elsewhere: { "4,7": { klingons: { "6,4": 400, "4,6": 300 } } } });
  assertEquals(game.type("nav 1 1").slice(1, 3), [
    "Phaser from 4,6 hits for 54.0: shields 446.0.",
    "Phaser from 6,4 hits for 72.0: shields 374.0.",
  ]);
  assertOmits(game.type("nav 5 1"), "Phaser");
  assertPrints(game.type("nav 1 1", "kst"), "4,6      300.0", "6,4      400.0");
});

Deno.test("a heavy hit overloads the shields half the time", () => {
  const strongest = [0.15, 0.999_999];
  const hit = bridge({ ...DUEL, rolls: [...strongest, 0.499, 0.35, 0] }).type("tor 5");
  assertPrints(hit, "hits for 180.0", "PHASERS DAMAGED: 0.5 days");
  assertOmits(bridge({ ...DUEL, rolls: [...strongest, 0.5] }).type("tor 5"), "DAMAGED");
  const strongShields = bridge({ ...DUEL, rolls: [...strongest, 0], state: { shields: 9000 } });
  assertOmits(strongShields.type("tor 5"), "DAMAGED");
  const light = bridge({ ...DUEL, rolls: [0.15, 0, 0], state: { shields: 2000 } }).type("tor 5");
  assertPrints(light, "hits for 90.0");
  assertOmits(light, "DAMAGED");
});

Deno.test("a Klingon torpedo hits half the time, and then usually adds to the damage", () => {
  assertPrints(bridge({ ...DUEL, rolls: [0.149, 0.5] }).type("tor 5"), "Torpedo from 4,6 misses");
  const game = bridge({ ...DUEL, rolls: [0.149, 0.499, 0.749], damage: { SHUTTLECRAFT: 1 } });
  assertPrints(game.type("pha 1"), "100.0: shields 400.0", "SHUTTLECRAFT DAMAGED: 4 days");
  assertOmits(bridge({ ...DUEL, rolls: [0, 0, 0.75] }).type("tor 5"), "DAMAGED");
});

Deno.test("a Klingon never dodges to where the torpedo has been, and no track is empty", () => {
  for (const pick of [0, 0.5, 0.99]) {
    const game = bridge({ klingons: { "1,1": 500 }, rolls: [0, pick] });
    assertEquals(game.type("tor at 1,1").slice(0, 3), [
      "TRACK 3,3 2,2 1,1",
      "Klingon at 1,1 dodges.",
      "Missed: the torpedo leaves the quadrant.",
    ]);
    assertEquals(enemies(game.mission).filter(({ sector }) => label(sector) === "2,2"), []);
  }
});
