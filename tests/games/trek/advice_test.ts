import { assert, assertEquals } from "@std/assert";
import { advise } from "../../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { Bridge, bridge, missionOf, type Scene } from "./scene.ts";

function suggestion(scene: Scene): string {
  return advise(missionOf({ ...scene, state: { shields: 15_000, ...scene.state } })).command;
}

Deno.test("advise in battle puts shields first, then torpedoes, phasers and flight", () => {
  const klingons = { "4,8": 400 };
  assertEquals(suggestion({ klingons, state: { shields: 3000 } }), "SHE 1100");
  assertEquals(suggestion({ klingons }), "TOR AT 4,8");
  assertEquals(suggestion({ klingons, stars: ["4,6"] }), "PHA 500");
  const helpless = { torpedoes: 0, energy: 1000, shields: 1000 };
  assertEquals(suggestion({ klingons, state: helpless }), "NAV 3 1");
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
    const game = new Bridge(newMission({ seed, level: "normal", probeModel: "instant" }));
    for (let orders = 0; orders < 250 && !game.mission.ending; orders++) {
      const { reason, command } = advise(game.mission);
      assert(`Spock: ${reason} Try ${command}`.length < 80, reason);
      game.type(command, "");
    }
    return game.mission.ending;
  });
  assert(endings.filter((ending) => ending === "victory").length > 10, endings.join());
});
