import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError } from "../../../lib/core/input_error.ts";
import type { Key } from "../../../lib/terminal/keys.ts";
import { Driver, playPlain } from "../../support/scenes.ts";
import { testInHome, type } from "./play.ts";

const ABOUT_TO_WIN = [[1024, 1024, 0, 0], [1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
const ABOUT_TO_LOSE = [[512, 256, 128, 64], [16, 32, 64, 128], [64, 128, 16, 256], [32, 8, 4, 0]];

function key(name: string): Key {
  return { type: "key", key: name };
}

testInHome("Twos slides by arrows, wasd and hjkl, with Caps Lock too", (home) => {
  const play = home.open();
  for (const keys of [["left", "down", "up", "right"], [..."aswd"], [..."hjkl"], [..."ASWD"]]) {
    assertEquals(keys.map((name) => play.commandFor(key(name))), ["left", "down", "up", "right"]);
  }
  assertEquals(play.commandFor(key("x")), undefined);
});

testInHome("Twos reads whole words as words, and anything else letter by letter", (home) => {
  assertEquals(home.open().commandsIn(" Undo\tad "), ["undo", "left", "right"]);
  assertThrows(() => type(home.open(), "x"), InputError, 'Unknown key "x"');
});

testInHome("Twos takes nothing but slides from a mistyped word", async (home) => {
  const { output, errors } = await playPlain(home.open({ seed: 1 }, true), ["foo exit", "axp"]);
  assertEquals(output.findLast((line) => line.startsWith("Score")), "Score 0  Best 0  Moves 1");
  assertStringIncludes(errors[0]!, 'Unknown key "o"');
});

testInHome("Twos redoes what was undone, until another move is made", (home) => {
  const play = home.open({ seed: 1 });
  type(play, "asdw");
  const board = play.describe().slice(1);
  const driver = new Driver(play).press("u", "u", "u", "U", "s", "u", "u", "U", "U");
  assertEquals(driver.press("U").notice?.text, "There is no move to redo.");
  type(play, "uuuu asdw uu d redo");
  assertEquals(play.describe().slice(1), board);
});

testInHome("Twos deletes another game from the list, after asking", (home) => {
  type(home.open({ seed: 1 }), "as");
  const driver = new Driver(home.open({ seed: 2 })).type("asdgx");
  assertStringIncludes(driver.text(), "Delete this game?");
  assertStringIncludes(driver.press("escape").text(), "Your other games");
  assertEquals(home.moveCounts(), [2, 3]);
  assertStringIncludes(driver.type("xy").text(), "no other game");
  assertEquals(home.moveCounts(), [3]);
});

testInHome("Twos deletes a game in plain mode only on the yes that follows", async (home) => {
  type(home.open({ seed: 1 }), "as");
  const lines = ["delete 1", "g", "delete 1", "no", "y"];
  const { errors } = await playPlain(home.open({ seed: 2 }, true), lines);
  assertEquals([errors.length, home.moveCounts()], [2, [2]]);
  await playPlain(home.open({ seed: 2 }, true), ["g", "delete 1", "y"]);
  assertEquals(home.moveCounts(), []);
});

testInHome("Twos says so when nothing moves, and changes nothing", (home) => {
  const play = home.openAt(ABOUT_TO_LOSE);
  const before = play.describe();
  assertEquals(play.run("up"), { text: ["Nothing can move up."] });
  assertEquals(play.describe(), before);
});

testInHome("Twos announces the win once, even after an undo or a restart", (home) => {
  const play = home.openAt(ABOUT_TO_WIN);
  const { dialog, text } = type(play, "a");
  assertStringIncludes(text![0]!, "You win");
  assertEquals(dialog?.handle(key("left")), "stay");
  assertEquals(dialog?.handle(key("enter")), "close");
  assertEquals(type(play, "ua").dialog, undefined);
  assertEquals(type(home.open(), "w").dialog, undefined);
});

testInHome("Twos ends when no move is left, and undo brings the game back", (home) => {
  const play = home.openAt(ABOUT_TO_LOSE);
  type(play, "d");
  assertStringIncludes(play.describe().join("\n"), "Game over");
  assertEquals(home.moveCounts(), []);
  type(play, "us");
  assertEquals(home.moveCounts(), [1]);
});

testInHome("Twos asks before it gives up a game", (home) => {
  const play = home.open({ seed: 1 });
  const { dialog } = type(play, "asn");
  assertEquals(dialog?.handle(key("escape")), "close");
  assertThrows(() => type(play, "no y"), InputError, "no question");
  assertEquals(home.moveCounts(), [2]);
  type(play, "ny");
  assertMatch(play.describe()[0]!, /Moves 0$/);
  assertEquals(home.moveCounts(), []);
});

testInHome("Twos can keep the present game and start one of another size", (home) => {
  const play = home.open({ seed: 1 });
  const { dialog } = type(play, "asn");
  dialog?.handle(key("right"));
  assertEquals(dialog?.handle(key("k")), { command: "another 5" });
  play.run("another 5");
  assertEquals(play.describe()[1]!.trim().split(/ +/).length, 5);
  assertEquals(home.moveCounts(), [2]);
});

testInHome("Twos counts a game as assisted after an undo, a hint or the computer", (home) => {
  for (const help of "uip") {
    const play = home.open({ seed: 1 });
    type(play, "asdw");
    assert(!play.describe()[0]!.includes("assisted"));
    type(play, help);
    assertStringIncludes(play.describe()[0]!, "assisted");
  }
});

testInHome("Twos keeps an assisted score out of the unassisted best", (home) => {
  type(home.openAt(ABOUT_TO_WIN), "ia");
  assertMatch(home.open().describe()[0]!, /Best assisted 4096/);
  assertMatch(home.open({ seed: 1 }).describe()[0]!, /Best 0/);
});

testInHome("Twos advises on 4 x 4 only, and says so", (home) => {
  const play = home.open({ size: 5 });
  for (const command of ["hint", "play"]) {
    assertThrows(() => play.run(command), InputError, "only on a 4 x 4 board");
  }
  assert(!play.describe()[0]!.includes("assisted"));
});

testInHome("Twos lets the computer play, faster on f, until any other key", async (home) => {
  const driver = new Driver(home.open({ seed: 1 }));
  await driver.press("p").runTask(10);
  assertStringIncludes(driver.text(), "f faster");
  await driver.press("f").runTask(10);
  assertMatch(driver.press("a").text(), /Moves +20.*Your turn/s);
  assertEquals(driver.scene.commandFor(key("a")), "left");
});

testInHome("Twos slides and joins in about 100 ms", (home) => {
  const frames = [...home.openAt(ABOUT_TO_WIN).run("right").frames!];
  assertEquals(frames.reduce((sum, { ms }) => sum + ms, 0), 100);
});
