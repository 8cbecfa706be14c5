import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { courseBetween, GRID, label, same, track } from "../../../lib/games/trek/rules/geometry.ts";
import { destination, headingTo, moveCost } from "../../../lib/games/trek/rules/navigation.ts";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, type Teletype } from "./teletype.ts";

function place({ mission: { ship } }: Teletype): string {
  return `${label(ship.quadrant)} ${label(ship.sector)}`;
}

Deno.test("NAV turns anticlockwise from the right, and warp 1 is a quadrant", () => {
  const arrivals = {
    "1 1": "4,7 4,4",
    "2 1.41": "3,7 4,4",
    "3 1": "3,6 4,4",
    "5 2": "4,4 4,4",
    "7 0.25": "4,6 6,4",
    "9 0.1": "4,6 4,5",
    "1.5 1": "4,7 1,3",
  };
  for (const [answers, expected] of Object.entries(arrivals)) {
    const game = bridge();
    game.type(`nav ${answers}`);
    assertEquals(place(game), expected, answers);
  }
});

Deno.test("NAV takes a day, and costs the cube of the warp plus life support", () => {
  assertEquals([0.5, 1, 2, 4, 8].map(moveCost), [0, 40, 320, 2560, 20_480]);
  const game = bridge();
  assertPrints(game.type("nav 5 4"), "SHORT RANGE SENSORS IN QUADRANT 4,2");
  assertEquals([game.mission.timeLeft, game.mission.energy], [3900, 35_000 - 2560 - 100]);
});

Deno.test("NAV is refused when it would take all the energy", () => {
  assertRefused(bridge({ state: { energy: 320 } }), "nav 5 2", "Not enough energy");
});

Deno.test("NAV is blocked only in the quadrant it starts from", () => {
  assertRefused(bridge({ stars: ["4,7"] }), "nav 1 1", "a star at sector 4,7");
  assertRefused(bridge({ klingons: { "4,5": 500 } }), "nav 1 0.1", "a Klingon at sector 4,5");
  const game = bridge({ elsewhere: { "4,7": { stars: ["4,1"], klingons: { "4,2": 300 } } } });
  game.type("nav 1 2");
  assertEquals(place(game), "4,8 4,4");
});

Deno.test("NAV into a taken sector ends in the nearest free one, lowest row first", () => {
  const game = bridge({ elsewhere: { "4,7": { stars: ["4,4", "3,4"] } } });
  game.type("nav 1 1");
  assertEquals(place(game), "4,7 4,3");
});

Deno.test("NAV may go one quadrant beyond the galaxy, where there are no mines", () => {
  const game = bridge({ rolls: [0], elsewhere: { "1,1": { klingons: { "1,1": 300 } } } });
  assertRefused(game, "nav 1 4", "beyond the edge");
  assertOmits(game.type("nav 1 3"), "mine");
  assertEquals(place(game), "4,9 4,4");
  assertOmits(game.type("map"), "+");
});

Deno.test("NAV with damaged engines crawls at warp 0.25", () => {
  const game = bridge({ damage: { "WARP ENGINES": 3 } });
  assertPrints(game.type("nav 1 1"), "0.1 to 0.25");
  game.type("0.25");
  assertEquals(place(game), "4,6 4,6");
  assertRefused(game, "nav to 1,1", "damaged WARP ENGINES give at most 0.25");
});

Deno.test("NAV meets a mine one time in ten, on entering another quadrant", () => {
  const game = bridge({ rolls: [0.099, 0.999_999, 0.9, 0.1] });
  assertPrints(game.type("nav 1 1"), "A mine hits for 400.0: shields 100.0.");
  assertOmits(game.type("nav 5 1"), "mine");
  assertOmits(bridge({ rolls: [0] }).type("nav 1 0.2"), "mine");
});

Deno.test("NAV beside a starbase docks, which restores the standard load", () => {
  const game = bridge({
    base: "3,7",
    damage: { PHASERS: 9 },
    state: { energy: 90_000, shields: 10, torpedoes: 0 },
  });
  game.type("lrp 3");
  const before = game.mission.timeLeft;
  assertPrints(game.type("nav 1 0.25"), "Docked", "PHASERS REPAIRED");
  const { energy, shields, torpedoes, timeLeft } = game.mission;
  assertEquals([energy, shields, torpedoes, before - timeLeft], [35_000, 5000, 10, 150]);
  assertPrints(game.type("com 5"), "PROBES LEFT 7");
  assertOmits(game.type("srs", "tor 5"), "Docked");
});

Deno.test("docking waits for the shot that ends the battle", () => {
  const game = bridge({ base: "3,6", klingons: { "8,5": 300 } });
  assertOmits(game.type("nav 1 0.1"), "Docked");
  assertPrints(game.type("tor 7"), "destroyed", "Docked");
});

Deno.test("headingTo gives figures that reach the very sector", async () => {
  const position = fc.constantFrom(...GRID);
  const anywhere = fc.record({ quadrant: position, sector: position }, { noNullPrototype: true });
  await fc.assert(
    fc.property(anywhere, anywhere, (from, to) => {
      assertEquals(destination(from, headingTo(from, to)), to);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

Deno.test("courseBetween crosses its target from every sector to every other", () => {
  for (const from of GRID) {
    for (const to of GRID.filter((other) => !same(other, from))) {
      assert(track(from, courseBetween(from, to)).some((sector) => same(sector, to)));
    }
  }
});

Deno.test("NAV TO and NAV AT work out the course", () => {
  const arrivals = {
    "to 2,3": "2,3 4,4",
    "TO 2 3": "2,3 4,4",
    "to 2, 3 8,1": "2,3 8,1",
    "at 1,8": "4,6 1,8",
  };
  for (const [answers, expected] of Object.entries(arrivals)) {
    const game = bridge();
    game.type(`nav ${answers}`);
    assertEquals(place(game), expected);
  }
  assertRefused(bridge(), "nav at 4,4", "already there");
  assertRefused(bridge({ damage: { COMPUTER: 1 } }), "nav to 2,3", "COMPUTER DAMAGED");
});

Deno.test("NAV TO steers past a star, or else names a sector to start from", () => {
  const game = bridge({ stars: ["4,8"] });
  game.type("nav to 4,7");
  assertEquals(label(game.mission.ship.quadrant), "4,7");
  const hemmedIn = bridge({ stars: ["4,5"] });
  assertRefused(hemmedIn, "nav to 4,8", "blocked by a star at sector 4,5: first NAV AT 3,4");
  hemmedIn.type("nav at 3,4", "nav to 4,8");
  assertEquals(label(hemmedIn.mission.ship.quadrant), "4,8");
});

Deno.test("NAV TO BASE knows only the bases on the map, and then docks", () => {
  const game = bridge({ elsewhere: { "5,7": { base: "8,8" }, "1,1": { klingons: { "1,1": 9 } } } });
  assertRefused(game, "nav to base", "No starbase is on the map");
  game.type("lrs", "nav to base");
  assertEquals(place(game), "5,7 4,4");
  assertPrints(game.type("nav to base"), "Docked");
});

Deno.test("DOCK moves beside the starbase if it must, and takes the time that it previews", () => {
  for (const [base, days] of [["4,8", 1.5], ["4,5", 0.5]] as const) {
    const game = bridge({ base, state: { torpedoes: 0 } });
    assertPrints([game.guide("dock")!.text], `in ${days} days`, "500 shields");
    assertPrints(game.type("dock"), "Docked");
    assertEquals([game.mission.timeLeft, game.mission.torpedoes], [4000 - days * 100, 10]);
  }
  assertPrints([bridge({ base: "4,8" }).guide("nav to base")!.text], "in 1.5 days");
  assertPrints(bridge().type("dock"), "No starbase is in this quadrant");
  assertPrints(bridge({ base: "4,5", klingons: { "1,1": 300 } }).type("dock"), "in battle");
});
