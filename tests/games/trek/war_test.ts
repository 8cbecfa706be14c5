import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../lib/core/input_error.ts";
import { advise } from "../../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { LENGTHS, type Prize, type Quadrant } from "../../../lib/games/trek/rules/model.ts";
import { score } from "../../../lib/games/trek/rules/score.ts";
import { klingonsLeft } from "../../../lib/games/trek/rules/status.ts";
import { SAVE_FORMAT } from "../../../lib/games/trek/saves.ts";
import { makeRecord, parseRecord } from "../../../lib/storage/record_format.ts";
import { assertOmits, assertPrints } from "./asserts.ts";
import { at, bridge, type Contents, type Scene, Teletype, war } from "./teletype.ts";

/** A Klingon besieges quadrant 4,3, which is a day from the ship. */
function siege(prize: Prize, days: number, scene: Scene = {}): Teletype {
  const victim: Contents = prize === "planet"
    ? { resource: { kind: "planet", rate: 1 } }
    : { base: "1,1" };
  const game = war({
    ...scene,
    elsewhere: { "4,3": { klingons: { "4,8": 300 }, ...victim }, ...scene.elsewhere },
  });
  game.mission.war!.raids.push({
    prize,
    target: at("4,3"),
    fleet: at("4,3"),
    deadline: days * 100,
  });
  return game;
}

Deno.test("a war's length sets its days, starbases and commanders, and the bases are on the map", () => {
  const figures = LENGTHS.map((length) => {
    const { timeLeft, quadrants } = newMission({
      seed: 1,
      level: "normal",
      probeModel: "instant",
      length,
    });
    const commanders = quadrants.flatMap(({ klingons }) => klingons).filter((each) =>
      each.commander
    );
    return [
      timeLeft / 100,
      quadrants.filter(({ base, mapped }) => base && mapped).length,
      commanders.length,
    ];
  });
  assertEquals(figures, [[16, 2, 1], [24, 3, 2], [48, 5, 4]]);
});

Deno.test("a short move takes part of a day, unless the engines are damaged", () => {
  const used = (order: string, scene?: Scene) => {
    const game = war(scene);
    game.type(order);
    return 2400 - game.mission.timeLeft;
  };
  assertEquals(["nav 5 0.25", "nav 5 1", "nav 5 3", "nav 5 4"].map((order) => used(order)), [
    18,
    40,
    100,
    100,
  ]);
  assertEquals(used("nav 5 0.25", { damage: { "WARP ENGINES": 2 } }), 100);
  assertPrints([war().guide("nav 5 1")!.text], "0.4 days");
});

Deno.test("a fleet marches a quadrant a day, and its victim calls with a deadline", () => {
  const game = war({ damage: { PHASERS: 9 }, elsewhere: { "1,3": { klingons: { "1,1": 500 } } } });
  game.mission.war!.raids.push({
    prize: "starbase",
    target: at("1,1"),
    fleet: at("1,3"),
    deadline: null,
  });
  assertOmits(game.type("dam 1", "calls"), "STARBASE");
  assertPrints(
    game.type("dam 5", "calls"),
    "The crew works for 1 day.",
    "DISTRESS CALL from the starbase in 1,1",
    "The alarm cuts our stop short",
    "STARBASE IN 1,1: 1 Klingon, 5.0 days left",
  );
  assertEquals(game.mission.damage.PHASERS, 700);
});

Deno.test("a ship that is just in time holds the siege, and clearing it gains days and points", () => {
  const game = siege("starbase", 1);
  assertOmits(game.type("nav to 4,3", "nav at 4,5", "nav 5 0.1"), "FALLEN");
  const { timeLeft } = game.mission;
  assertPrints(game.type("pha 600"), "The starbase in 4,3 is saved! We gain 3 days.");
  assertEquals([game.mission.timeLeft - timeLeft, score(game.mission).rescues], [300, 20]);
});

Deno.test("a ship still under way at the deadline is too late, and is warned of it", () => {
  const game = siege("starbase", 1);
  game.type("nav 3 0.1");
  assertPrints([game.guide("nav to 4,3")!.text], "The starbase in 4,3 falls before we arrive");
  const klingons = klingonsLeft(game.mission);
  assertPrints(game.type("nav to 4,3"), "has FALLEN", "We lose 6 days, and they gain 1 ship");
  const { basesLost, timeLeft } = game.mission;
  assertEquals([basesLost, timeLeft, klingonsLeft(game.mission)], [1, 1687, klingons + 1]);
});

Deno.test("a fallen planet costs days, and the last starbase costs the war", () => {
  assertPrints(
    siege("planet", 1).type("nav 3 3"),
    "The planet in 4,3 has FALLEN",
    "We lose 4 days",
  );
  assertPrints(siege("planet", 21, { state: { timeLeft: 400 } }).type("nav 3 3"), "OUT OF TIME");
  assertPrints(siege("starbase", 1, { elsewhere: { "1,1": {} } }).type("nav 3 3"), "OVERRUN");
});

Deno.test("a commander closes in by two quadrants a day, and holds its fire on a landing party", () => {
  const game = war({
    resource: { kind: "dilithium", dailyYield: 5000, timeLeft: 300 },
    elsewhere: { "4,2": { hunter: { "1,1": 1400 } } },
  });
  assertPrints(game.type("calls"), "COMMANDER IN 4,2");
  const printed = game.type("she 0", "tra 3");
  assertPrints(printed, "mines 1000.0 energy in 2 days", "the commander has found us");
  assertEquals(game.mission.ending, null);
  assertPrints(game.type("srs"), " C", "RED");
});

Deno.test("a commander takes two torpedoes, never surrenders, and scores extra", () => {
  const game = war({ hunter: { "4,8": 1200 }, state: { shields: 30_000 } });
  assertPrints(game.type("tor 1"), "Commander at 4,8 is hit: 600 left.");
  assertEquals(game.guide("pha 700")!.text.includes("surrender"), false);
  assertPrints(game.type("tor 1"), "Commander at 4,8 destroyed!");
  assertEquals(score(game.mission).commanders, 30);
});

Deno.test("a supernova burns the Klingons in it, and closes its quadrant", () => {
  const game = war({ elsewhere: { "4,5": { klingons: { "1,1": 500 } } } });
  game.mission.war!.unstable = { quadrant: at("4,5"), due: 100 };
  assertPrints([game.guide("nav to 4,5")!.text], "about to explode");
  assertPrints(game.type("nav 3 3", "map"), "SUPERNOVA", "It burns 1 Klingon", "XXX");
  assertPrints(game.type("nav to 4,5"), "a supernova has closed it");
  assertEquals([klingonsLeft(game.mission), game.mission.destroyed], [5, 0]);
});

Deno.test("a supernova throws the ship clear, and can win the war", () => {
  const caught = war({ damage: { PHASERS: 3 } });
  caught.type("orders shields off");
  caught.mission.war!.unstable = { quadrant: at("4,6"), due: 100 };
  assertPrints(caught.type("dam 3"), "We are thrown to 3,6", "WARP ENGINES DAMAGED");
  assertEquals(caught.mission.shields, 5000);
  const lucky = war();
  lucky.mission.war!.unstable = { quadrant: at("8,1"), due: 100 };
  assertPrints(lucky.type("nav 3 3"), "VICTORY");
});

Deno.test("the book has no calls, and NEW takes rules, length and level in any order", () => {
  const game = bridge();
  assertPrints(game.type("calls"), "only in a war");
  const started = ["new war", "new hard short", "new", "new book"].map((order) => {
    game.type(order);
    return `${game.mission.level} ${game.mission.length}`;
  });
  assertEquals(started, ["normal medium", "hard short", "hard short", "hard undefined"]);
  assertPrints(
    game.type("new book long", "new easy hard"),
    "Only a war can be long",
    "both easy and hard",
  );
});

function fixture(version: number): string {
  return Deno.readTextFileSync(
    new URL(`../../fixtures/trek/war_v${version}.json`, import.meta.url),
  );
}

Deno.test("a war of version 2 opens whole, gains kinds and standing orders, and can be played out", () => {
  const text = fixture(2);
  const mission = parseRecord(SAVE_FORMAT, text);
  const { data, version } = JSON.parse(makeRecord(SAVE_FORMAT, mission));
  const kinds = new Set<string>();
  for (const klingon of data.quadrants.flatMap(({ klingons }: Quadrant) => klingons)) {
    kinds.add(klingon.kind);
    delete klingon.kind;
  }
  assertEquals([version, kinds.size, data.war.standing], [3, 3, { shields: true, scan: true }]);
  delete data.war.standing;
  assertEquals(data, JSON.parse(text).data);
  const game = new Teletype(mission);
  assertPrints(game.type("calls"), "days left", "COMMANDER IN", "SUPERNOVA IN");
  for (let orders = 0; orders < 400 && !mission.ending; orders++) {
    game.type(advise(mission).command, "y");
  }
  assert(mission.ending && mission.destroyed > data.destroyed);
});

Deno.test("a war of version 3 opens in mid-battle, and is written back unchanged", () => {
  const mission = parseRecord(SAVE_FORMAT, fixture(3));
  assertEquals(JSON.parse(makeRecord(SAVE_FORMAT, mission)), JSON.parse(fixture(3)));
  assertPrints(new Teletype(mission).type("srs", "orders"), "uncloaks", "SCAN    OFF");
  const faults: [RegExp, string, string][] = [
    [/"kind":"ghost"(?=,"phase")/, '"kind":"rammer"', "does what its kind cannot"],
    [/"kind":"ghost"/, '"kind":"tribble"', 'kind cannot be "tribble"'],
    [/"scan":false/, '"scan":"never"', 'scan cannot be "never"'],
  ];
  for (const [pattern, replacement, cause] of faults) {
    const text = fixture(3).replace(pattern, replacement);
    assertThrows(() => parseRecord(SAVE_FORMAT, text), InputError, cause);
  }
});

Deno.test("an impossible war is refused, with the cause", () => {
  const text = fixture(2);
  const faults: [RegExp, string, string][] = [
    [/"built":\d+/, '"built":50', "Klingons do not add up"],
    [/"deadline":\d+/, '"deadline":99999', "a raid is where it cannot be"],
    [/"due":\d+/, '"due":0', "supernova's time cannot be 0"],
    [/"commander":"hunting"/, '"commander":"king"', 'commander cannot be "king"'],
    [/"length":"medium"/, '"length":"endless"', 'length cannot be "endless"'],
    [/"base":"\d,\d"/, '$&,"supernova":true', "outlived a supernova"],
  ];
  for (const [pattern, replacement, cause] of faults) {
    assertThrows(
      () => parseRecord(SAVE_FORMAT, text.replace(pattern, replacement)),
      InputError,
      cause,
    );
  }
});

Deno.test("the preview of a docking or a stop has its whole time, and any siege that it loses", () => {
  const scene = { elsewhere: { "4,7": { base: "4,4" } }, damage: { PHASERS: 3 } };
  function preview(days: number, order: string): string {
    const game = siege("planet", days, scene);
    game.type("lrs");
    return game.guide(order)!.text;
  }
  assertPrints([preview(4, "nav to base")], "Docks in quadrant 4,7 in 0.86 days");
  assertPrints([preview(0.6, "nav to base")], "The planet in 4,3 falls meanwhile");
  const late = war({ ...scene, state: { timeLeft: 60 } });
  late.type("lrs");
  assertPrints([late.guide("nav to base")!.doubt!], "it ends the mission. Go ahead?");
  assertEquals(preview(4, "dam 9"), "Stops for 3 days.");
  assertEquals(preview(2, "dam 9"), "Stops for 3 days. The planet in 4,3 falls meanwhile.");
});

Deno.test("Spock answers no call that would be over before the ship came", () => {
  const reason = (days: number) => {
    const game = siege("planet", days);
    game.type("lrs");
    return advise(game.mission).reason;
  };
  assertPrints([reason(2)], "calls for help");
  assertOmits([reason(0.5)], "calls for help");
});
