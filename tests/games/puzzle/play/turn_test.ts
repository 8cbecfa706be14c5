import { assert, assertEquals } from "@std/assert";
import { replayScene } from "../../../../lib/games/puzzle/replay/scene.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { Driver, testContext } from "../../../support/scenes.ts";
import {
  AMBUSH,
  BRICKS,
  levelOf,
  openPuzzle,
  packFile,
  playScript,
  sitDown,
  WIN,
} from "./table.ts";

/** The engine begins each key by lowering `boardChanged`, and nothing else in play does that. */
async function engineRuns(action: () => unknown): Promise<number> {
  const registers = Object.getPrototypeOf(Position.prototype);
  const { get, set } = Object.getOwnPropertyDescriptor(registers, "boardChanged")!;
  let runs = 0;
  Object.defineProperty(Position.prototype, "boardChanged", {
    configurable: true,
    get,
    set(value) {
      if (!value) runs++;
      set!.call(this, value);
    },
  });
  try {
    await action();
  } finally {
    Reflect.deleteProperty(Position.prototype, "boardChanged");
  }
  return runs;
}

Deno.test("a key runs the engine once, with its frames, its sounds and the picture after it", async () => {
  const cases = [
    [BRICKS, ["up", ...WIN], "LEVEL WON"],
    [AMBUSH, ["right", "right"], "TANK LOST"],
    [levelOf("Loop", ["Tds", ".wa"]), ["right", "right"], "ENDLESS LOOP"],
  ] as const;
  for (const [level, keys, ending] of cases) {
    const { driver } = sitDown({ path: packFile([level]) });
    for (const key of keys) {
      assertEquals(await engineRuns(() => [driver.press(key).frames(), driver.text()]), 1, key);
    }
    assert(driver.text().includes(ending), ending);
  }
});

Deno.test("a key runs the engine once in plain mode, and in a replay", async () => {
  const game = openPuzzle(testContext({ plain: true }), packFile());
  assertEquals(await engineRuns(() => playScript(game, ["RFRRR"])), 5);
  const replay = new Driver(replayScene(testContext(), BRICKS, "RFRRR")).press("right");
  assertEquals(await engineRuns(() => replay.press("right").frames()), 1);
});
