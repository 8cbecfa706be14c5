/** A war's battles. The ship is at 4,4 with shields of 1000, unless a scene says otherwise. */
import { assert, assertEquals } from "@std/assert";
import { Random } from "../../../lib/core/random.ts";
import { advise } from "../../../lib/games/trek/advice/advise.ts";
import { plansOf } from "../../../lib/games/trek/rules/battle/plans.ts";
import { coverFrom } from "../../../lib/games/trek/rules/battle/sight.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { distance, GRID, label, same } from "../../../lib/games/trek/rules/geometry.ts";
import { LEVELS } from "../../../lib/games/trek/rules/model.ts";
import { enemies, inBattle, klingonsLeft } from "../../../lib/games/trek/rules/status.ts";
import { assertOmits, assertPrints, assertRefused } from "./asserts.ts";
import { bridge, type Scene, Teletype, war } from "./teletype.ts";

function preview(game: Teletype, order: string): string {
  return game.guide(order)!.text;
}

function acts({ mission }: Teletype): string[] {
  return plansOf(mission).map(({ act }) => act);
}

function lone(kind: "rammer" | "sniper" | "ghost", sector: string, scene: Scene = {}): Teletype {
  return war({
    ...scene,
    klingons: { [sector]: 900, ...scene.klingons },
    kinds: { [sector]: kind },
  });
}

Deno.test("Klingons hold their fire as the ship arrives or leaves, and the scan gives their plans", () => {
  const game = war({ elsewhere: { "4,5": { klingons: { "4,8": 500 }, stars: ["4,2"] } } });
  const printed = game.type("nav to 4,5");
  assertPrints(printed, "4  . * : E : : : K", "Klingon   4,8  500  beam 132", "we take 132.");
  game.type("nav to 4,6");
  assertEquals(game.mission.shields, 10_000);
});

Deno.test("a beam follows the ship, weakens with range, and is stopped by a star or a base", () => {
  const scene = { klingons: { "4,8": 500 }, stars: ["4,3"], base: "3,7" };
  assertPrints(war(scene).type("4,7"), "Beam from 4,8 hits 198: shields 802.");
  assertPrints(war(scene).type("5,4"), "Beam from 4,8 hits 129");
  assertPrints(war(scene).type("4,2"), "Beam from 4,8 strikes our cover.");
  assertPrints(war(scene).type("2,6"), "Beam from 4,8 strikes our cover.");
  const forces = LEVELS.map((level) => preview(war({ ...scene, state: { level } }), "4,7"));
  assertEquals(new Set(forces).size, 3);
});

Deno.test("a Klingon with no shot moves to where it has one, unless the ship gets there first", () => {
  const scene = { klingons: { "4,7": 500 }, stars: ["4,6"] };
  const game = war(scene);
  const goal = /moves to (\d,\d)/.exec(game.type("srs").join())![1]!;
  assertPrints(game.type("brace"), `Klingon at 4,7 moves to ${goal}.`);
  assertEquals(acts(game), ["beam"]);
  assertPrints(war(scene).type(goal), "Klingon at 4,7 is blocked.");
});

Deno.test("a rammer closes, and then hits a ship that stays in its lane", () => {
  const game = lone("rammer", "8,8", { sector: "1,1" });
  assertOmits(game.type("brace", "brace"), "Ram from");
  assertPrints(game.type("srs"), "rams 1,1: 400");
  assertPrints(game.type("pha 1"), "hits 400: shields 600.", "DAMAGED");
  assertEquals(label(enemies(game.mission)[0]!.sector), "2,2");
  assertPrints(lone("rammer", "4,7").type("4,2"), "Ram from 4,7 hits 400");
});

Deno.test("a rammer that is dodged runs on, into a star or one of its own", () => {
  const open = lone("rammer", "4,7");
  assertPrints(open.type("5,4"), "Ram from 4,7 misses us.", "Rammer    4,1  900  comes about");
  const wrecked = lone("rammer", "4,7", { stars: ["4,2"] });
  assertEquals(
    preview(wrecked, "5,4"),
    "To 5,4 for 8 energy. We take no hit. A rammer will crash!",
  );
  assertPrints(wrecked.type("5,4"), "The rammer crashes");
  assertEquals([wrecked.mission.destroyed, inBattle(wrecked.mission)], [1, false]);
  assertPrints(
    lone("rammer", "4,7", { klingons: { "4,2": 900 } }).type("5,4"),
    "Klingon at 4,2 is hit: 500 left.",
  );
  const last = lone("rammer", "4,7", { stars: ["4,2"], elsewhere: { "8,1": {} } });
  assertPrints(last.type("5,4"), "VICTORY");
});

Deno.test("a sniper fires down a lane, hides behind a star to reload, and backs off when close", () => {
  const game = lone("sniper", "4,8", { stars: ["5,7"] });
  assertPrints(game.type("srs"), "4  x x x E x x x S", "torpedo at 4,4: 300");
  assertPrints(game.type("brace"), "Torpedo from 4,8 hits 150");
  assertOmits(game.type("brace"), "Torpedo from");
  assert(coverFrom(game.mission, enemies(game.mission)[0]!.sector));
  assertPrints(game.type("brace", "brace"), "Torpedo from");
  assertPrints(lone("sniper", "4,8").type("5,4"), "misses us");

  const close = lone("sniper", "4,5");
  close.type("brace");
  assert(distance(enemies(close.mission)[0]!.sector, close.mission.ship.sector) >= 3);
});

Deno.test("a ghost cloaks, cannot be hit, strikes from close by, and is then open for a round", () => {
  const game = lone("ghost", "8,8");
  assertPrints(game.type("brace"), "Ghost at 8,8 cloaks.", "? ", "Ghost     5,5  900  uncloaks");
  assertRefused(game, "pha at 5,5", "it is cloaked");
  assertPrints(game.type("tor at 5,5"), "Missed", "Beam from 5,5 hits 292");
  assertEquals(acts(game), ["cloak"]);
  assertPrints(game.type("pha at 5,5"), "Ghost at 5,5 destroyed!");
});

Deno.test("the nearest Klingon escorts a commander and takes its hits, and then the next does", () => {
  const game = war({ hunter: { "4,7": 1200 }, klingons: { "6,8": 600, "1,8": 600 } });
  assertPrints(game.type("srs"), "Klingon   6,8  600  escorts, to");
  game.type("brace");
  assertPrints([preview(game, "tor at 4,7")], "Destroys the escort.");
  assertPrints(game.type("tor at 4,7"), "takes the hit", "destroyed!", "Commander 4,7 1200");
  assertPrints(game.type("srs"), "600  escorts, to");
  assertPrints(game.type("tor at 4,7"), "Commander at 4,7 is hit: 500 left.");
});

Deno.test("a hurt Klingon flees after a round, and comes back mended", () => {
  const game = war({ klingons: { "4,8": 850 }, damage: { TRANSPORTER: 9 } });
  assertPrints([preview(game, "tor 1")], "Cripples the Klingon: 250 left.");
  assertPrints(game.type("tor 1"), "flees the quadrant");
  const left = klingonsLeft(game.mission);
  assertPrints(game.type("brace", "map"), "Klingon at 4,8 flees to quadrant 4,7.", "+000+ 100");
  assertEquals([inBattle(game.mission), klingonsLeft(game.mission)], [false, left]);
  const printed = game.type("dam 5");
  assertPrints(printed, "a Klingon that fled is back!", "cuts our stop short", "AFTER OUR NEXT");
  assertEquals([enemies(game.mission)[0]!.energy, game.mission.shields], [6000, 10_000]);
});

Deno.test("our torpedoes and phasers lose a tenth a sector, and phasers need a clear line", () => {
  const hits = ["4,5", "4,8"].map((sector) =>
    preview(war({ hunter: { [sector]: 1500 } }), "tor 1")
  );
  assertPrints(hits, "Hits the Commander: 600 left.", "Hits the Commander: 900 left.");
  const scene = { klingons: { "4,6": 400, "4,2": 400, "1,4": 400 }, stars: ["2,4"] };
  assertPrints([preview(war(scene), "pha at 4,6")], "Fires 500. Destroys the Klingon.");
  assertPrints([preview(war(scene), "pha 1000")], "Destroys 2 of 2.");
  assertPrints(war(scene).type("pha at 4,6 100"), "hit for 80.0: 320.0 left");
  assertRefused(war(scene), "pha at 1,4", "behind cover");
  assertRefused(war(scene), "pha at 8,8", "no Klingon is there");
  const hidden = war({ klingons: { "1,4": 400 }, stars: ["2,4"], rolls: [0, 0, 0] });
  assertPrints([hidden.guide("pha 500")!.doubt!], "No Klingon is in sight");
  assertPrints(hidden.type("tor 3"), "absorbs the torpedo");
});

Deno.test("a move in battle goes round what is in the way, and costs the square of its length", () => {
  const scene = { klingons: { "8,8": 500 }, stars: ["4,3"] };
  const prices = ["4,5", "4,2", "nav at 1,4"].map((order) => {
    const game = war(scene);
    game.type(order);
    return [Math.round((30_000 - game.mission.energy) / 10), 2400 - game.mission.timeLeft];
  });
  assertEquals(prices, [[8, 3], [32, 3], [72, 3]]);
  assertRefused(war(scene), "4,3", "There is a star at sector 4,3");
  assertRefused(war({ ...scene, state: { energy: 500 } }), "1,4", "we have 50.0: first SHE 928");
  assertPrints(war({ ...scene, damage: { COMPUTER: 1 } }).type("4,5"), "sector 4,5");
  assertPrints(war(scene).type("nav 5 1"), "Now in quadrant 4,5");
});

Deno.test("under fire the shields rise only by bracing, which halves hits and spares the systems", () => {
  const state = { shields: 3000 };
  for (const order of ["brace", "she 3000"]) {
    const game = lone("rammer", "4,7", { state });
    const printed = game.type(order);
    assertPrints(printed, "shields at 1000", "hits 200: shields 800.");
    assertOmits(printed, "DAMAGED");
    assertEquals(Math.round(game.mission.energy / 10), 2300);
  }
  assertEquals(lone("rammer", "4,7").type("she 100"), ["Shields 100.0, energy 3900.0."]);
  assertPrints(
    lone("rammer", "4,7", { state, damage: { SHIELDS: 1 } }).type("brace"),
    "shields 100.",
  );
  assertRefused(war(), "brace", "no Klingons");
});

Deno.test("a preview warns of a fatal reply, unless the order removes it", () => {
  const game = lone("rammer", "4,7", { state: { shields: 4000 } });
  assertPrints(game.type("srs"), "we take 400: FATAL.");
  assertEquals(preview(game, "pha 10"), "FATAL. Their reply is 400, and our shields are 400.");
  const doubts = ["pha 10", "4,3", "pha at 4,7", "5,4", "brace"].map((order) =>
    !!game.guide(order)!.doubt
  );
  assertEquals(doubts, [true, true, false, false, false]);
  assertPrints(game.type("pha 10"), "DESTROYED");
});

Deno.test("without the sensors no plan is given away, and low shields are warned of", () => {
  const damage = { "SHORT RANGE SENSORS": 2 };
  const game = lone("rammer", "4,7", { damage, state: { shields: 3000 } });
  assertOmits(game.type("srs"), "rams");
  assertEquals(preview(game, "tor 1"), "Fires on course 1. Their reply may destroy us.");
  assert(game.guide("tor 1")!.doubt);
});

Deno.test("standing orders keep the shields up and scan, until they are turned off", () => {
  const game = war({ state: { shields: 0 }, rolls: [0, 0.999] });
  assertPrints(game.type("nav to 2,6"), "A mine hits for 400.0: shields 600.0", "LONG RANGE");
  assertEquals(game.mission.shields, 10_000);
  assertOmits(game.type("4,5"), "LONG RANGE");
  assertOmits(game.type("tra"), "Cannot");
  game.mission.quadrants[0]!.mapped = true;
  assertPrints(game.type("nav to base"), "Docked", "Shields 1000.0, energy 3000.0.");

  assertPrints(game.type("orders scan off", "orders shields", "off"), "SHIELDS OFF", "SCAN    OFF");
  assertRefused(game, "tra", "with the shields up");
  assertRefused(game, "orders tea on", "shields or scan");
  game.type("she 0");
  assertPrints([preview(game, "nav to 3,3")], "a mine could destroy us");
  assertOmits(game.type("nav to 3,3"), "LONG RANGE");
  assertEquals(game.mission.shields, 0);
});

Deno.test("the standing order leaves energy to move with, and the end of a battle refills", () => {
  const levels = [9000, 4000].map((shields) => {
    const game = war({ state: { energy: 100, shields } });
    game.type("4,5");
    return Math.round(game.mission.shields / 100) * 10;
  });
  assertEquals(levels, [610, 200]);
  const game = war({ klingons: { "4,5": 500 }, state: { shields: 100 } });
  assertPrints(game.type("tor 1"), "Shields 1000.0");
});

Deno.test("NAV TO BASE leaves a battle at one starbase for another, and docks there", () => {
  const game = war({ klingons: { "4,8": 500 }, base: "1,1" });
  game.mission.quadrants[0]!.mapped = true;
  assertPrints(game.type("nav to base"), "Now in quadrant 1,1", "Docked");
});

Deno.test("the book knows none of a war's orders", () => {
  for (const order of ["brace", "orders", "4,5"]) {
    const printed = bridge({ klingons: { "4,8": 500 } }).type(order);
    assertPrints(printed, "There is no command");
    assertOmits(printed.slice(1), "BRACE");
  }
});

Deno.test("in whole wars every Klingon does what the scan showed, and previews are exact", () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 12; seed++) {
    const random = new Random(seed);
    const game = new Teletype(
      newMission({ seed, level: "easy", probeModel: "instant", length: "medium" }),
    );
    const { mission } = game;
    for (let orders = 0; orders < 120 && !mission.ending; orders++) {
      const whim = random.pick([
        "brace",
        label(random.pick(GRID)),
        `pha ${random.integer(1, 600)}`,
      ]);
      const order = inBattle(mission) && random.chance(0.4) ? whim : advise(mission).command;
      const plans = plansOf(mission).map((plan) => ({ ...plan, from: plan.klingon.sector }));
      const { text, doubt } = game.guide(order)!;
      const reports = game.enter(order);
      game.enter("");
      let taken = 0;
      for (const report of reports) {
        if (report.kind !== "attack" && report.kind !== "manoeuvred" && report.kind !== "fled") {
          continue;
        }
        const plan = plans.find(({ from }) => same(from, report.from))!;
        seen.add(plan.act);
        if (report.kind === "manoeuvred") {
          assert("to" in plan && [plan.to, plan.from].some((at) => same(at, report.to)));
        } else assertEquals(plan.act, report.kind === "fled" ? "flee" : report.weapon);
        if (report.kind === "attack") taken += (report.hit ?? 0) / 10;
      }
      const promised = /We take (no hit|\d+)/.exec(text)?.[1];
      const yielded = reports.some((each) => each.kind === "phaser hit" && /^s/.test(each.fate));
      if (promised && !yielded) assertEquals(taken, Number(promised) || 0, `${seed}: ${order}`);
      if (promised) assert(mission.ending !== "destroyed");
      if (doubt && text.startsWith("FATAL") && !yielded) assertEquals(mission.ending, "destroyed");
    }
  }
  assertEquals([...seen].sort(), ["beam", "cloak", "flee", "move", "ram", "torpedo"]);
});

Deno.test("Spock steps out of a lane, closes the range, braces, and withdraws", () => {
  const reason = ({ mission }: Teletype) => advise(mission).reason;
  assertPrints([reason(lone("rammer", "4,7"))], "step aside");
  assertPrints([reason(war({ sector: "1,1", klingons: { "8,8": 900 } }))], "close in");
  assertEquals(advise(war({ klingons: { "4,6": 700 } }).mission).command, "TOR AT 4,6");
  const pressed = war({ hunter: { "4,6": 1500 }, state: { shields: 1000 } });
  assertEquals(advise(pressed.mission).command, "BRACE");
  const ambushed = lone("ghost", "8,8");
  ambushed.type("brace");
  const crippled = war({ klingons: { "4,7": 500 }, stars: ["4,6"], damage: { "WARP ENGINES": 2 } });
  assertPrints([ambushed, crippled].map(reason), "brace for its shot", "let them come to us");
  const spent = war({ klingons: { "4,6": 900 }, state: { torpedoes: 0, energy: 2000 } });
  assertPrints([reason(spent)], "withdraw");
});

Deno.test("Spock leaves when low shields cannot be refilled, and braces when he cannot leave", () => {
  const scene = { hunter: { "4,8": 1500 }, stars: ["3,4"], state: { shields: 30 } };
  const { reason } = advise(war({ ...scene, damage: { SHIELDS: 2 } }).mission);
  assertPrints([reason], "cannot be refilled: withdraw");
  const damage = { "WARP ENGINES": 2, "SHORT RANGE SENSORS": 2 };
  assertEquals(advise(war({ ...scene, damage }).mission).command, "BRACE");
});
