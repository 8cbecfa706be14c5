import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from "./boards.ts";
import { Home, testInHome, type TwosDriver } from "./play.ts";

testInHome("Twos slides by arrows, wasd and hjkl, with Caps Lock too", (home) => {
  const { session, scene } = home.open();
  const table = session.tableOf(scene);
  for (const keys of [["left", "down", "up", "right"], [..."aswd"], [..."hjkl"], [..."ASWD"]]) {
    assertEquals(keys.map((key) => table.forKey(key)?.name), ["left", "down", "up", "right"]);
  }
  assertEquals(table.forKey("x"), undefined);
});

testInHome("Twos reads whole words as words, and anything else letter by letter", async (home) => {
  const { output, errors } = await home.script({ seed: 1 }, "s Undo\tad ", "x");
  assert(output.includes("Took back the move down."));
  assertMatch(output.findLast((line) => line.startsWith("Score"))!, /Moves 2$/);
  assertStringIncludes(errors[0]!, 'Unknown key "x"');
});

testInHome("Twos plays no part of a mistyped word", async (home) => {
  const { output, errors } = await home.script({ seed: 1 }, "foo exit", "axp");
  assertEquals(output.findLast((line) => line.startsWith("Score")), "Score 0  Best 0  Moves 0");
  assertEquals(errors.length, 3);
  assertStringIncludes(errors[0]!, 'Unknown key "foo"');
});

testInHome("Twos redoes what was undone, until another move is made", (home) => {
  const play = home.open({ seed: 1 });
  play.type("asdw");
  const board = play.describe().slice(1);
  const driver = play.press("u", "y", "u", "u", "U", "s", "u", "u", "U", "U");
  assertEquals(driver.press("U").notice?.text, "There is no move to redo.");
  play.type("uuuuasdwuudU");
  assertEquals(play.describe().slice(1), board);
});

testInHome("Twos deletes another game from the list, after asking", (home) => {
  home.open({ seed: 1 }).type("as");
  const driver = home.open({ seed: 2 }).type("asdgx");
  assertStringIncludes(driver.text(), "Delete this game?");
  assertStringIncludes(driver.press("escape").text(), "Your other games");
  assertEquals(home.moveCounts(), [2, 3]);
  assertStringIncludes(driver.type("xy").text(), "no other game");
  assertEquals(home.moveCounts(), [3]);
});

testInHome("Twos deletes a game in plain mode only on the yes that follows", async (home) => {
  home.open({ seed: 1 }).type("as");
  const lines = ["delete 1", "g", "delete 1", "no", "y"];
  const { errors } = await home.script({ seed: 2 }, ...lines);
  assertEquals([errors.length, home.moveCounts()], [3, [2]]);
  await home.script({ seed: 2 }, "g", "delete 1", "y");
  assertEquals(home.moveCounts(), []);
});

testInHome("Twos takes a digit or delete only straight after its list", async (home) => {
  home.open({ seed: 1 }).type("as");
  const { output, errors } = await home.script({ seed: 2 }, "g t delete", "y", "g", "1");
  assertStringIncludes(errors[0]!, 'Unknown key "delete"');
  assertEquals([output.includes("Welcome back."), home.moveCounts()], [true, [2]]);
});

testInHome("Twos says so when nothing moves, and changes nothing", (home) => {
  const play = home.openAt(ABOUT_TO_LOSE);
  const before = play.describe();
  assertEquals(play.run("up").reply, { text: ["Nothing can move up."], sound: "bump" });
  assertEquals(play.describe(), before);
});

testInHome("Twos announces the win once, even after an undo or a restart", (home) => {
  const play = home.openAt(ABOUT_TO_WIN);
  assertStringIncludes(play.type("a").reply.text![0]!, "You win");
  assert(play.press("left").dialog);
  assertEquals(play.press("enter").dialog, undefined);
  assertEquals(play.type("uya").dialog, undefined);
  assertEquals(home.open().type("w").dialog, undefined);
});

testInHome("Twos ends when no move is left, and undo brings the game back", (home) => {
  const play = home.openAt(ABOUT_TO_LOSE);
  play.type("d");
  assertStringIncludes(play.describe().join("\n"), "Game over");
  assertEquals(home.moveCounts(), []);
  play.type("us");
  assertEquals(home.moveCounts(), [1]);
});

testInHome("Twos takes a yes only straight after its question", async (home) => {
  const { errors } = await home.script({ seed: 1 }, "asn", "no y");
  assertStringIncludes(errors[0]!, 'Unknown key "y"');
  assertEquals(home.moveCounts(), [2]);
});

testInHome("Twos asks before it gives up a game", (home) => {
  const play = home.open({ seed: 1 });
  assertEquals(play.type("asn").press("escape").dialog, undefined);
  assertEquals(home.moveCounts(), [2]);
  play.type("ny");
  assertMatch(play.describe()[0]!, /Moves 0$/);
  assertEquals(home.moveCounts(), []);
});

testInHome("Twos can keep the present game and start one of another size", (home) => {
  const play = home.open({ seed: 1 });
  play.type("asn").press("right", "k");
  assertEquals(play.describe()[1]!.trim().split(/ +/).length, 5);
  assertEquals(home.moveCounts(), [2]);
});

testInHome("Twos counts a game as assisted after an undo, a hint or the computer", (home) => {
  for (const help of "uip") {
    const play = home.open({ seed: 1 });
    play.type("asdw");
    assert(!play.describe()[0]!.includes("assisted"));
    play.type(`${help}y`);
    assertStringIncludes(play.describe()[0]!, "assisted");
  }
});

testInHome("Twos keeps an assisted score out of the unassisted best", (home) => {
  home.openAt(ABOUT_TO_WIN).type("iya");
  assertMatch(home.open().describe()[0]!, /Best assisted 4096/);
  assertMatch(home.open({ seed: 1 }).describe()[0]!, /Best 0/);
});

testInHome(
  "Twos slides once for a drag, however long, and not for a click or a diagonal",
  (home) => {
    const drags = { left: [-5, 0], right: [9, 2], up: [1, -2], down: [0, 2] };
    for (const [direction, [across, down]] of Object.entries(drags)) {
      const play = home.open({ seed: 1 }).mouse("press", 20, 10);
      play.mouse("drag", 20 + across!, 10 + down!).mouse("drag", 60, 10).mouse("release", 60, 10);
      assertEquals(play.describe(), home.open({ seed: 1 }).press(direction).describe(), direction);
    }
    const play = home.open({ seed: 1 }).mouse("press", 20, 10).mouse("release", 21, 10);
    assertStringIncludes(play.text(), "drag");
    play.mouse("press", 20, 10).mouse("drag", 26, 13).mouse("release", 26, 13);
    play.mouse("press", 20, 10, "right").mouse("drag", 40, 10, "right");
    assertMatch(play.describe()[0]!, /Moves 0$/);
    assertMatch(play.mouse("press", 20, 10).mouse("release", 9, 10).describe()[0]!, /Moves 1$/);
  },
);

testInHome("Twos changes its palette, and keeps the choice", async (home) => {
  const colorsOf = (play: TwosDriver) => String(play.screen().picture.cells);
  const first = colorsOf(home.open({ seed: 1 }));
  assertStringIncludes(home.open({ seed: 1 }).type("c").text(), "Palette 2 of 4: paper");
  assert(colorsOf(home.open({ seed: 1 })) !== first);
  const { errors } = await home.script({}, "palette pink", "palette Colorblind");
  assertStringIncludes(errors[0]!, "use heat, paper, ocean or colorblind");
  home.open().type("c");
  assertEquals(colorsOf(home.open({ seed: 1 })), first);
});

testInHome("Twos takes no word in plain mode for a run of c, e or t", async (home) => {
  const { output, errors } = await home.script({ seed: 1 }, "the cat");
  assertEquals([errors.length, output.filter((line) => line.startsWith("Score")).length], [2, 1]);
});

Deno.test(
  "Twos has a sound for a slide, a join, a new large tile, the win and the end",
  () => {
    const soundOf = (values: number[][]) => new Home().openAt(values).press("right").reply.sound;
    const rows = [[2, 4, 0], [2, 2, 0], [64, 64, 0], [1024, 1024, 0]];
    const sounds = rows.map((row) => soundOf([row, [0, 0, 0], [0, 0, 0]]));
    assertEquals([...sounds, soundOf(ABOUT_TO_LOSE)], ["slide", "merge", "reward", "win", "lose"]);
  },
);

testInHome("Twos slides and joins in about 100 ms", (home) => {
  const frames = [...home.openAt(ABOUT_TO_WIN).run("right").reply.frames!];
  assertEquals(frames.reduce((sum, { ms }) => sum + ms, 0), 100);
});
