import { assert, assertEquals } from "@std/assert";
import { advise } from "../../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { heaviestShot } from "../../../lib/games/trek/rules/hazards.ts";
import { enemies } from "../../../lib/games/trek/rules/status.ts";
import { bridge, missionOf, type Scene, Teletype } from "./teletype.ts";

/** With no time to spare for captures, unless the scene gives some. */
function suggestion(scene: Scene): string {
  return advise(missionOf({ ...scene, state: { shields: 15_000, timeLeft: 200, ...scene.state } }))
    .command;
}

Deno.test("advise in battle puts shields first, then torpedoes, phasers and flight", () => {
  const klingons = { "4,8": 400 };
  assertEquals(suggestion({ klingons, state: { shields: 3000 } }), "SHE 1100");
  assertEquals(suggestion({ klingons }), "TOR AT 4,8");
  assertEquals(suggestion({ klingons, stars: ["4,6"] }), "PHA 500");
  const helpless = { torpedoes: 0, energy: 1000, shields: 1000 };
  assertEquals(suggestion({ klingons, state: helpless }), "NAV 3 1");
});

Deno.test("advise wears down a lone Klingon for a capture, behind strong shields", () => {
  const klingons = { "4,8": 400 };
  assertEquals(suggestion({ klingons, state: { timeLeft: 3000, shields: 5000 } }), "SHE 1900");
  assertEquals(suggestion({ klingons, state: { timeLeft: 3000 } }), "PHA 257");
});

Deno.test("advise never risks a starbase that lies behind the target", () => {
  assertEquals(suggestion({ klingons: { "4,6": 450 }, base: "4,8" }), "PHA 500");
});

Deno.test("advise knows nothing that has not been scanned", () => {
  const hidden = ["1,1", "8,8", "4,3"].map((quadrant) => {
    const game = bridge({ elsewhere: { [quadrant]: { klingons: { "1,1": 500 }, base: "2,2" } } });
    game.type("lrs", "she 1500");
    return advise(game.mission);
  });
  assertEquals(hidden.slice(1), [hidden[0], hidden[0]]);
  const damage = { "SHORT RANGE SENSORS": 1 };
  assertEquals(
    suggestion({ damage, klingons: { "4,5": 300 } }),
    suggestion({ damage, klingons: { "1,1": 900, "8,8": 900 } }),
  );
});

Deno.test("a newcomer who only follows the advice wins most missions", () => {
  const endings = Array.from({ length: 20 }, (_, seed) => {
    const game = new Teletype(newMission({ seed, level: "normal", probeModel: "instant" }));
    for (let orders = 0; orders < 250 && !game.mission.ending; orders++) {
      const { reason, command } = advise(game.mission);
      assert(`Spock: ${reason} Try ${command}`.length < 80, reason);
      game.type(command, "");
    }
    return game.mission.ending;
  });
  assert(endings.filter((ending) => ending === "victory").length > 10, endings.join());
});

Deno.test("advise does not call for a shot when the reply could destroy the ship", () => {
  const klingons = { "4,8": 900, "1,1": 900, "8,8": 900, "8,1": 900, "2,2": 900 };
  const scene = { klingons, damage: { SHIELDS: 2 }, state: { shields: 2540 } };
  assertEquals(advise(missionOf(scene)), {
    reason: "Their next volley could destroy us: withdraw.",
    command: "NAV 3 1",
  });
});

Deno.test("advise sets the shields once for an order, is never refused, and teaches the rest", () => {
  const taught = new Set<string>();
  for (const length of [undefined, "short"] as const) {
    for (let seed = 5; seed <= 16; seed++) {
      const game = new Teletype(
        newMission({ seed, level: "normal", probeModel: "instant", length }),
      );
      for (let last = ""; !game.mission.ending && last !== "RES";) {
        const { reason, command } = advise(game.mission);
        const [verb, before] = [command.split(" ")[0]!, game.state];
        assert(`Spock: ${reason} Try ${command}`.length < 80, reason);
        assert(verb !== "SHE" || last !== "SHE", `seed ${seed}`);
        const volley = enemies(game.mission).map((each) => heaviestShot(game.mission, each));
        const isSafe = game.mission.shields > volley.reduce((sum, shot) => sum + shot, 0);
        assert(isSafe || !reason.includes("clear shot"), `seed ${seed}`);
        const printed = game.type(command).join();
        assert(game.state !== before || verb === "RES", printed);
        taught.add(last = verb).add(/surrenders/.test(printed) ? "capture" : verb);
      }
    }
  }
  for (const lesson of ["LRP", "TRA", "DOCK", "capture"]) assert(taught.has(lesson), lesson);
});

Deno.test("advise limps home when a jump is too dear, and says so when nothing is left", () => {
  const advice = (energy: number) => {
    const elsewhere = { "4,2": { base: "1,1" }, "8,1": { klingons: { "1,1": 500 } } };
    const mission = missionOf({ elsewhere, state: { energy, shields: 0 } });
    for (const quadrant of mission.quadrants) quadrant.mapped = true;
    return advise(mission).command;
  };
  assertEquals([advice(1000), advice(200)], ["NAV TO 4,5", "RES"]);
});
