import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError } from "../../../lib/core/input_error.ts";
import { BestScores, GAME_FORMAT } from "../../../lib/games/twos/saves.ts";
import { twosProgress } from "../../../lib/games/twos/view/overview.ts";
import { parseRecord } from "../../../lib/storage/record_format.ts";
import { longGame } from "./boards.ts";
import { fixture, testInHome } from "./play.ts";

testInHome("a game and scores of version 1 open as they were left", (home) => {
  home.place("games", "screen_1", fixture("game_v1.json"));
  home.place("scores", "4x4", fixture("scores_v1.json"));
  assertEquals(home.open().describe(), [
    "Score 40  Best assisted 40  Moves 13",
    "   .    .    .    .",
    "   4    .    2    .",
    "   4    .    .    .",
    "   8    8    2    2",
    "",
  ]);
  assertEquals(home.warnings, []);
});

testInHome("a resumed game goes on with the same tiles, and can be undone to its start", (home) => {
  const first = home.open({ seed: 1 });
  const start = first.describe().slice(1);
  first.type("asdw");
  const resumed = home.open();
  for (const direction of ["left", "down"]) [first, resumed].forEach((play) => play.run(direction));
  assertEquals(resumed.describe(), first.describe());
  resumed.type("uyuuuuu");
  assertEquals(resumed.describe().slice(1), start);
});

testInHome("a long game comes back whole", (home) => {
  const game = longGame(3210);
  home.store.save(GAME_FORMAT, "screen_1", game);
  const loaded = home.store.load(GAME_FORMAT, "screen_1")!;
  assertEquals([loaded.position, loaded.moves], [game.position, game.moves]);
});

testInHome("a seed, a new game or another size leaves the game in progress alone", (home) => {
  const first = home.open({ seed: 1 });
  first.type("asd");
  for (const options of [{ seed: 2 }, { afresh: true }, { size: 3 }]) {
    const other = home.open(options);
    assertStringIncludes(other.notice!.text, "other games are kept");
    other.type("asdw");
  }
  assertEquals(home.moveCounts().length, 4);
  const play = home.open();
  const number = /(\d) {2}4 x 4.* 3 moves/.exec(play.type("g").text())![1]!;
  play.type(number);
  assertEquals(play.describe().slice(1), first.describe().slice(1));
});

testInHome("a piped game does not displace the one on the screen", async (home) => {
  home.open({ seed: 1 }).type("as");
  await home.script({ seed: 2 }, "asdwasdw");
  assertMatch(home.open().describe()[0]!, /Moves 2$/);
});

testInHome("scripts leave only their latest games, and never cost the screen's", async (home) => {
  home.open({ seed: 1 }).type("asd");
  for (let run = 0; run < 25; run++) await home.script({ seed: 1 }, "a");
  assertEquals(home.moveCounts(), [...Array<number>(20).fill(1), 3]);
});

testInHome("a game that goes from a pipe to the screen stays one game", async (home) => {
  await home.script({ seed: 1 }, "as");
  home.open().type("d");
  assertEquals(home.moveCounts(), [3]);
});

testInHome("two copies that go on with one game both keep theirs", (home) => {
  home.open({ seed: 1 }).type("as");
  const [one, two] = [home.open(), home.open()];
  one.type("d");
  two.type("dw");
  one.type("was");
  assertEquals(home.moveCounts(), [4, 6]);
});

testInHome("giving up a game spares what another copy has made of it", (home) => {
  home.open({ seed: 1 }).type("as");
  const [one, two] = [home.open(), home.open()];
  one.type("d");
  two.type("ny");
  assertEquals(home.moveCounts(), [3]);
});

testInHome("two copies keep each other's best scores", (home) => {
  const [one, two] = [new BestScores(home.store, 4), new BestScores(home.store, 4)];
  one.note(500, false);
  one.save();
  two.note(300, false);
  two.note(900, true);
  two.save();
  assertEquals(new BestScores(home.store, 4).best, { unassisted: 500, assisted: 900 });
  assertEquals(new BestScores(home.store, 5).best, { unassisted: 0, assisted: 0 });
});

testInHome("a best score that could not be written is written later", async (home) => {
  const play = home.openAt([[512, 512, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
  const obstacle = `${home.folder}/twos/scores`;
  Deno.writeTextFileSync(obstacle, "");
  play.type("a");
  assert(home.warnings.length > 0);
  Deno.removeSync(obstacle);
  await play.session.end();
  assertEquals(new BestScores(home.store, 4).best.unassisted, 1024);
});

testInHome("a damaged or newer game is reported and kept, and play goes on", (home) => {
  const texts = ['{"format":', fixture("game_v1.json").replace('"version":1', '"version":2')];
  const paths = texts.map((text, index) => home.place("games", `screen_${index + 1}`, text));
  const play = home.open();
  play.type("asdw");
  assert(home.warnings.some((warning) => warning.includes("damaged")));
  assert(home.warnings.some((warning) => warning.includes("newer")));
  assertEquals(paths.map((path) => Deno.readTextFileSync(path)), texts);
  assertEquals(home.open().describe(), play.describe());
});

Deno.test("GAME_FORMAT names what is impossible in a game", () => {
  const changes = [
    ['"size":4', '"size":9', "size cannot be 9"],
    ['"size":4', '"size":5', "not 5 x 5"],
    ['"moves":"', '"moves":"x', '"x" is not a move'],
    ["[0,", "[3,", "board.0.0 cannot be 3"],
  ] as const;
  for (const [sound, damaged, message] of changes) {
    const text = fixture("game_v1.json").replace(sound, damaged);
    assertThrows(() => parseRecord(GAME_FORMAT, text), InputError, message);
  }
});

testInHome("twosProgress gives the best score and the games in progress", (home) => {
  assertEquals(twosProgress(home.store), "");
  home.openAt([[512, 512, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]).type("a");
  assertEquals(twosProgress(home.store), "Best 1,024 · a game in progress");
});

testInHome("resuming with a seed takes the game of that seed, or else begins one", (home) => {
  home.open({ seed: 1 }).type("as");
  home.open({ seed: 3 }).type("asdw");
  const moves = (seed: number) =>
    home.open({ seed, resume: true }).describe()[0]!.split(" ").at(-1);
  assertEquals([moves(1), moves(2)], ["2", "0"]);
});
