/** What the puzzle tells the player: in words, in sounds, and at a win. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { transcriptOf } from "../../../../lib/games/puzzle/replay/transcript.ts";
import { playTurn } from "../../../../lib/games/puzzle/turn.ts";
import { narrate } from "../../../../lib/games/puzzle/view/narration.ts";
import { replayScene } from "../../../../lib/games/puzzle/replay/scene.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { MUTED } from "../../../../lib/shell/theme.ts";
import { cellOf, FULL_COLOR, playPlain, testContext } from "../../../support/scenes.ts";
import {
  BRICKS,
  levelOf,
  openPuzzle,
  packFile,
  playScript,
  sidebarText,
  sitDown,
  WIN,
} from "./table.ts";

const TUNNELS = levelOf("Tunnels", ["T0.1.0F", "7"], { hint: "Take the red tunnel." });

Deno.test("narrate says what a key did", () => {
  const cases: [rows: string[], keys: string, line: string][] = [
    [["T"], "R", "Turned right."],
    [["T"], "U", "Could not drive up."],
    [["T==."], "RR", "Drove right to B1; the tank was carried to D1."],
    [["T2.2"], "RR", "Drove right to B1; the tank took the blue tunnel to D1."],
    [["T%"], "RF", "Fired right; the laser destroyed the bricks at B1."],
    [
      ["TB~"],
      "RF",
      "Fired right; the laser pushed the block at B1; the block bridged the water at C1.",
    ],
    [["T.<"], ".", "Waited; the anti-tank at C1 fired."],
  ];
  for (const [rows, keys, line] of cases) {
    const position = Position.of(levelOf("", rows));
    playKeys(position, keys.slice(0, -1));
    assertEquals(narrate(playTurn(position, keys.at(-1)!)), line);
  }
});

Deno.test("plain mode puts a line before each board, and names the tunnels' colours", async () => {
  const play = openPuzzle(testContext({ plain: true }), packFile([TUNNELS]));
  const { output } = await playScript(play, ["R2 undo redo restart undo ."]);
  assertEquals(output.filter((line) => !/^( |\d|Tank at)/.test(line)).slice(1), [
    "Tunnels: 0 red, 1 green, 7 grey.",
    "Turned right.",
    "Drove right to B1; the tank took the red tunnel to F1.",
    "Undid R.",
    "Redid R.",
    "Restarted. Undo takes that back.",
    "Undid the restart.",
    "Waited.",
  ]);
});

Deno.test("the tunnels' colours are named beside the hint, and all of them in the help", () => {
  const { driver } = sitDown({ path: packFile([TUNNELS]) });
  assertMatch(driver.press("h").text(), /the red tunnel[^]*Tunnels 0 red 1 green 7 grey/);
  assertStringIncludes(driver.press("?").text(), "2 blue 3 cyan 4 yellow 5 magenta 6 white");
});

Deno.test("a plain replay says what each key did, and has a help of its own", async () => {
  const replay = replayScene(testContext({ plain: true }), BRICKS, "R.F");
  const { output, errors } = await playPlain(
    replay,
    ["help", "zzz"],
    undefined,
    transcriptOf(replay),
  );
  assertMatch(output.join("\n"), /\nKey 2: Waited\.\n[^]*\nback, step +one key/);
  assertEquals(errors, ['Unknown command "zzz": use step, back, restart, end, next or quit']);
});

Deno.test("the idle key lets an anti-tank fire, and is stored and undone like any other", () => {
  const { driver, home, path } = sitDown({ path: packFile([levelOf("Stare", ["T.<"])]) });
  assertStringIncludes(driver.press(".").text(), "TANK LOST");
  const again = sitDown({ home, path });
  assertStringIncludes(again.driver.text(), "TANK LOST");
  assert(!again.driver.press("u").text().includes("TANK LOST"));
});

Deno.test("a script leaves the player's place alone, and resumes its own", async () => {
  const { home, path } = sitDown({ level: 3 });
  const script = async (lines: string[], resume: boolean) =>
    (await playScript(openPuzzle(testContext({ home, plain: true, resume }), path), lines))
      .output;
  assertStringIncludes((await script([], true))[0]!, "Level 3 of");
  await script(["next quit"], false);
  assertStringIncludes(sitDown({ home, path }).driver.text(), "Level 3 of");
  assertStringIncludes((await script([], true))[0]!, "Level 2 of");
});

Deno.test("a win is celebrated, with its stars and the progress through its chapter", () => {
  const chapter = { chapter: "One", par: { moves: 3, shots: 1 } };
  const levels = [{ ...BRICKS, ...chapter }, { ...TUNNELS, ...chapter }, {
    ...TUNNELS,
    chapter: "Two",
  }];
  const { driver } = sitDown({ path: packFile(levels, "a.ltp") });
  driver.press("s", "s", "d", "d", "d", "d", "w", "w");
  assertMatch(sidebarText(driver), /LEVEL WON \S+ \\ \/ -- -- .* 1 of 2 won in this chapter/);
  driver.press("r", ...WIN).look = FULL_COLOR;
  assertEquals(driver.reply.sound, "win");
  const stars = driver.frames().map((frame) => {
    const y = frame.rows().findIndex((row) => row.includes("▀████▀"));
    const starts = y < 0 ? [] : [...frame.rows()[y]!.matchAll(/▀████▀/g)];
    return starts.filter(({ index }) => cellOf(frame, index, y).fg !== MUTED.fg).length;
  });
  assertEquals([...new Set(stars)], [0, 1, 2, 3]);
  assertStringIncludes(driver.press("enter", "d", "d", "d").text(), "This chapter is complete!");
});

Deno.test("keys and what they bring about have sounds", () => {
  const { driver } = sitDown({ path: packFile([levelOf("Noise", ["T%.~"])]) });
  const sounds = ["w", "d", "f", "d", "d", "d"].map((key) => {
    const { sound, frames = [] } = driver.press(key).reply;
    return [sound, ...Array.from(frames, (frame) => frame.sound)].filter(Boolean).join(" ");
  });
  assertEquals(sounds, ["bump", "", "fire hit", "step", "step", "splash"]);
});
