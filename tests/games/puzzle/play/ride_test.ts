import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { PuzzleEvent } from "../../../../lib/games/puzzle/events.ts";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { replayScene } from "../../../../lib/games/puzzle/replay/scene.ts";
import { rideOut } from "../../../../lib/games/puzzle/play/ride.ts";
import { safeRoute } from "../../../../lib/games/puzzle/play/steering.ts";
import { Timeline } from "../../../../lib/games/puzzle/play/timeline.ts";
import { Trial } from "../../../../lib/games/puzzle/play/trial.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { tell } from "../../../../lib/games/puzzle/transcript.ts";
import type { Reply } from "../../../../lib/shell/scene.ts";
import { BARE, Driver, testContext } from "../../../support/scenes.ts";
import { sharedDataPath, testWithSharedData } from "../../../support/shared_data.ts";
import { BRICKS, described, levelOf, sitDown } from "./table.ts";

/** On its level 5, Up begins a ride that takes years. */
const RIDES = sharedDataPath("puzzle/packs/No_HS-LPB.lvl");
/** On its level 352, the second Left takes ten million ticks. */
const SPECIAL = sharedDataPath("puzzle/packs/2022/Special-I.lvl");

// Up begins 4,593 ticks of circling past an anti-tank, whose misses rearrange the right side.
const MILL = levelOf(
  "Mill",
  `
  ddddddsqE*ceqE.e
  w>....szECQ*z%cz
  wsaaaaa*%%cBzEQc
  wddddds%CEZQB%c%
  wsaaaaaEQC%c*.qc
  wdddddsE%zeQq%Qq
  wsaaaaaQE.C.QB*Q
  wdddddscC%CZz*BQ
  wsaaaaaZC%Cz%%cc
  wdddddsEQCE%EBzq
  wsaaaaaEQE%.QC%q
  wdddddsZ%E%eeZ%z
  wsaaaaa%e*%QZ.Zq
  wdddddsz.Z.EQqE*
  waaaaaacBZCqzB%B
  T######eC%%.C.BQ
`.trim().split(/\s+/),
);

/** It fails unless a ride is shown, and gives 0 for one that has just begun. */
function ticksShown(driver: Driver): number {
  const [, count = "0"] = /A long ride(?:: ([\d,]+))?/.exec(driver.text())!;
  return Number(count.replaceAll(",", ""));
}

Deno.test("Timeline stands where its keys lead, on either side of a long key", () => {
  const keys = "RUULRLR";
  const timeline = new Timeline(Position.of(MILL), keys);
  for (const taken of [7, 1, 5, 3, 2, 6, 0, 7]) {
    const expected = Position.of(MILL);
    playKeys(expected, keys.slice(0, taken));
    timeline.seek(taken);
    assertEquals(timeline.position.bytes, expected.bytes);
  }
});

Deno.test("Timeline catches up with very many keys a slice at a time, and loses none meanwhile", () => {
  const timeline = new Timeline(Position.of(BRICKS), "DDUU".repeat(5000));
  assert(!timeline.isSettled);
  timeline.play("RFRRRUU");
  while (!timeline.isSettled) timeline.advance();
  const { outcome, moves } = timeline.position;
  assertEquals([outcome, moves, timeline.keys.length], ["won", 10_003, 20_005]);
});

testWithSharedData(
  "a ride plays on, and undo, redo, restart and Escape work during it",
  async () => {
    const { driver, status } = sitDown({ path: RIDES, level: 5 });
    const start = status();
    const first = ticksShown(driver.press("up"));
    assert([...driver.reply.frames!].length < 400);
    assert(ticksShown(await driver.runJob(2)) > first);
    assertMatch(driver.press("up", "f").text(), /2\s[^]*keys to come/);
    assertStringIncludes(driver.press("c").text(), "The ride is not over");
    driver.press("u");
    assertEquals([status(), driver.session.job], [start, undefined]);
    assertEquals(ticksShown(driver.press("U")), first);
    driver.press("r");
    assertEquals(status(), start);
    assertEquals(ticksShown(driver.press("u")), first);
    assert(driver.press("escape").done);
  },
);

testWithSharedData("an attempt that was left in a ride resumes in it", () => {
  const { driver, home } = sitDown({ path: RIDES, level: 5 });
  driver.press("up");
  const again = sitDown({ path: RIDES, home }).driver;
  assertStringIncludes(again.text(), "A long ride");
  assert(!again.press("u").text().includes("A long ride"));
});

testWithSharedData(
  "every level of the slowest pack can be opened, played, clicked on and left",
  () => {
    const pack = readPack(RIDES);
    const { driver } = sitDown({ path: RIDES, level: 1 });
    for (let level = 1; level <= pack.count; level++) {
      assertStringIncludes(driver.text(), `Level ${level} of 44`);
      for (const key of ["up", "right", "down", "left", "f"]) driver.press(key, key, "r");
      assertEquals(safeRoute(Position.of(pack.level(level)), -1), undefined);
      driver.press("]");
    }
    assert(driver.press("escape").done);
  },
);

testWithSharedData(
  "keys wait for a ride to end, and going back over it never repeats it",
  async () => {
    const { driver, play } = sitDown({ path: SPECIAL, level: 352 });
    await driver.press("left", "left", "up").runJob();
    const end = described(play);
    const expected = Position.of(readPack(SPECIAL).level(352));
    playKeys(expected, "LLU");
    assertMatch(driver.text(), new RegExp(`Now +${expected.moves} +0`));
    driver.press("home", "end");
    assertEquals([described(play), driver.session.job], [end, undefined]);
  },
);

testWithSharedData("a replay and a trial go on answering during a ride", async () => {
  const level = readPack(RIDES).level(5);
  const replay = new Driver(replayScene(testContext(), level, "UFF"), undefined, BARE);
  assert(ticksShown(await replay.runJob(4)) > 20_000);
  assertStringIncludes(replay.press("left").text(), "Paused: key 0 of 3");
  assertMatch(replay.press("end").text(), /Paused: key 1 of 3[^]*A long ride/);
  assert(replay.press("escape").done);
  const trial = new Driver(new Trial(testContext(), level), undefined, BARE);
  assert(ticksShown(await trial.press("up").runJob(2)) > 20_000);
  assert(trial.press("escape").done);
});

testWithSharedData("a script's ride stops at a limit, from which it can go on", () => {
  const timeline = new Timeline(Position.of(readPack(RIDES).level(5)), "U");
  for (const ticks of ["120,000", "220,000"]) {
    assertEquals(
      tell(([...rideOut(timeline, 100_000)].at(-1) as Reply).events![0] as PuzzleEvent),
      [
        `A long ride: ${ticks} ticks so far. Type wait to let it go on.`,
      ],
    );
  }
});
