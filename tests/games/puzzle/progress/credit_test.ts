import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { claimId } from "../../../../lib/games/puzzle/progress/level_id.ts";
import { WINS_FORMAT } from "../../../../lib/games/puzzle/saves.ts";
import { listFolder } from "../../../../lib/storage/files.ts";
import { parseRecord } from "../../../../lib/storage/record_format.ts";
import { projectPath } from "../../../../scripts/packages.ts";
import { Author } from "../editor/author.ts";
import { Desk, ROADS, roadWin } from "./desk.ts";

Deno.test("the solver's record comes out of an export as help, whoever signs", async () => {
  for (const out of ["s", "s.moves"]) {
    const desk = new Desk();
    desk.writeScores("p.ghs", "1/9 Ace");
    await desk.solve(1, roadWin(1, 0), out);
    assertStringIncludes((await desk.run(`import ./p.lvl ./${out} --mine`)).text, "with help");
    await desk.run("export ./p.lvl ./rec --records --player Ada");
    assertEquals([desk.recording("rec/p_0001.lpb"), desk.scores("rec/p.hs")[0]], [
      "Help 0",
      "1/0 Help",
    ]);
  }
});

Deno.test("help in a .hs stays help, and displaces no person's score", async () => {
  const desk = await Desk.of("Ada");
  desk.writeScores("p.hs", "", "2/7 Ada", "3/0 lase", "4/0 Help");
  Deno.writeTextFileSync(desk.path("h.moves"), "1 RR\n2 RRR\n");
  await desk.run("import ./p.lvl ./h.moves --helped");
  await desk.play(4, roadWin(4, 2));
  for (const _ of [1, 2]) await desk.run("export ./p.lvl ./ --player Helpmann");
  assertEquals(desk.bests(), ["1/0 helped", "2/7", "3/0 helped", "4/2"]);
  assertEquals(desk.scores("p.hs"), ["1/0 Help", "2/7 Ada", "3/0 lase", "4/2 Hel"]);
});

Deno.test("an export among other people's recordings takes none and replaces none", async () => {
  const desk = await Desk.of("Ada");
  desk.record("p_0001.lpb", 1, 5, "Bob");
  desk.record("p_0002.lpb", 2, 0, "Bob");
  desk.record("p_0003.lpb", 3, 0, "Bob");
  for (const level of [1, 2]) await desk.play(level, roadWin(level, 1));
  for (const _ of [1, 2]) await desk.run("export ./p.lvl ./");
  assertEquals(desk.bests(), ["1/1", "2/1", "", ""]);
  const files = listFolder(desk.folder).filter((name) => name.endsWith(".lpb"));
  assertEquals(files.map((name) => desk.recording(name)), [
    "Bob 5",
    "Ada 1",
    "Bob 0",
    "Ada 1",
    "Bob 0",
  ]);
});

Deno.test("import leaves out a stranger's win, unless the player claims it", async () => {
  const desk = await Desk.of("Mary Brown");
  desk.record("in/a.lpb", 1, 0, "MB  -Mary Brown");
  desk.record("in/b.lpb", 2, 0, "MB  -Mike Black");
  const { code, text } = await desk.run("import ./p.lvl ./in");
  assertEquals([code, desk.bests()], [1, ["1/0", "", "", ""]]);
  assertMatch(text, /1 is not yours, but signed by "MB {2}-Mike Black"[^]*--mine/);
  await desk.run("import ./p.lvl ./in --mine");
  await desk.run("export ./p.lvl ./out");
  assertEquals(["out/p_0001.lpb", "out/p_0002.lpb"].map((name) => desk.recording(name)), [
    "MB  -Mary Brown 0",
    "Mary Brown 0",
  ]);
});

Deno.test("with no name set, no signed recording or score becomes the player's", async () => {
  const desk = new Desk();
  desk.record("in/1.lpb", 1, 0, "Bob");
  desk.writeScores("p.hs", "", "2/0 Bob", "3/0 MB", "4/0 Mary");
  const { code, text } = await desk.run("import ./p.lvl ./in");
  assertEquals([code, desk.bests()], [1, ["", "", "", ""]]);
  assertMatch(text, /signed by "Bob"[^]*--player/);
  assertMatch((await desk.run("levels ./p.lvl")).text, /3 scores beside this pack are by "Bob"/);

  await desk.set({ name: "Mary Brown", initials: "mb" });
  assertEquals(desk.bests(), ["", "", "3/0", "4/0"]);
  await desk.run("export ./p.lvl ./out");
  assertEquals(desk.scores("out/p.hs"), ["", "", "3/0 MB", "4/0 Mary"]);
});

Deno.test("the original's settings beside a pack say whose its scores are, until ours do", async () => {
  const cases = [
    [{}, ["", "2/0", "", ""]],
    [{ name: "Mary Brown" }, ["", "2/0", "", ""]],
    [{ name: "Ada" }, ["", "", "", ""]],
    [{ initials: "Bob" }, ["1/0", "", "", ""]],
  ] as const;
  for (const [settings, bests] of cases) {
    const desk = new Desk();
    desk.writeScores("p.hs", "1/0 Bob", "2/0 MB");
    const ini = "[DATA]\r\nPlayer=MB\r\nRecord Author=Mary Brown\r\n";
    Deno.writeTextFileSync(desk.path("lasertank.INI"), ini);
    await desk.set(settings);
    assertEquals(desk.bests(), [...bests]);
  }
});

Deno.test("a win that was stored on trust keeps its score under any name, and its signature", async () => {
  const desk = new Desk();
  await desk.play(1, roadWin(1, 3));
  const progress = desk.progress();
  for (const level of [1, 2]) {
    progress.addWins(level, { trusted: { ...roadWin(level, 0), signedBy: "Bob" } });
  }
  await progress.stored.store.finish();
  assertEquals(desk.bests(), ["1/0", "2/0", "", ""]);
  await desk.set({ name: "Ada" });
  assertEquals(desk.bests(), ["1/0", "2/0", "", ""]);
  await desk.run("export ./p.lvl ./out --player Ada");
  assertEquals([desk.recording("out/p_0001.lpb"), desk.recording("out/p_0002.lpb")], [
    "Ada 3",
    "Bob 0",
  ]);
  assertEquals(desk.scores("out/p.hs"), ["1/3 Ada", "", "", ""]);
});

Deno.test("a stranger's win that was stored on trust gives no keys and no record, until claimed", async () => {
  const desk = new Desk();
  desk.writeScores("p.ghs", "1/9 Ace");
  const win = roadWin(1, 0);
  const solution = { level: 1, keys: win.keys, author: "Bob" };
  const old = desk.progress();
  old.addWins(1, { trusted: { ...win, signedBy: "Bob" }, claimed: [claimId(win.keys)] });
  await old.stored.store.finish();
  const credit = () => {
    const progress = desk.progress();
    return [progress.isOwn(solution), progress.wins(1).own !== undefined, progress.holdsRecord(1)];
  };
  for (const [name, isTheirs] of [["", false], ["Bob", true], ["Ada", false]] as const) {
    await desk.set({ name });
    assertEquals(credit(), [isTheirs, isTheirs, isTheirs], name);
  }
  assertStringIncludes((await desk.run("export ./p.lvl ./out --records")).text, "No win beats");
  desk.record("b.lpb", 1, 0, "Bob");
  desk.record("worse.lpb", 1, 2, "Bob");
  await desk.run("import ./p.lvl ./b.lpb ./worse.lpb --mine");
  assertEquals(credit(), [true, true, true]);
  assertEquals(desk.progress().isOwn({ ...solution, keys: roadWin(1, 2).keys }), true);
});

Deno.test("convert keeps a signature unless another is given, and the mark of help always", async () => {
  const cases = [
    ["Help", "", "Help"],
    ["Help", " --player Ada", "Help"],
    ["laserTank solver", " --player Ada", "laserTank solver"],
    ["Bob", "", "Bob"],
    ["Bob", " --player Ada", "Ada"],
  ];
  for (const [author, flag, expected] of cases) {
    const desk = new Desk();
    desk.record("x.lpb", 1, 0, author!);
    await desk.run(`convert ./x.lpb ./y.lpb --pack ./p.lvl${flag}`);
    await desk.run(`convert ./x.lpb ./z.moves${flag}`);
    await desk.run("convert ./z.moves ./z.lpb --pack ./p.lvl");
    assertEquals(
      [desk.recording("y.lpb"), desk.recording("z.lpb")],
      Array(2).fill(`${expected} 0`),
    );
  }
});

Deno.test("a line of a .moves follows its level's name, or its number if that was renamed", async () => {
  const desk = new Desk();
  desk.record("x.lpb", 1, 0, "Ada");
  assertMatch((await desk.run("convert ./x.lpb ./g.moves")).text, /^Wrote 1 solution[^\n]*\n$/);
  writePack(desk.path("grown.ltp"), [ROADS[3]!, ROADS[0]!]);
  writePack(desk.path("renamed.ltp"), [{ ...ROADS[0]!, name: "First" }]);
  writePack(desk.path("other.ltp"), [ROADS[3]!]);
  assertMatch((await desk.run("verify ./grown.ltp ./g.moves")).text, /2 +One +won .* Ada\n/);
  assertEquals((await desk.run("verify ./renamed.ltp ./g.moves")).code, 0);
  assertStringIncludes(
    (await desk.run("verify ./other.ltp ./g.moves")).text,
    "no level of that name",
  );
});

Deno.test("of several levels with its name, a solution goes to the one that it wins", async () => {
  const desk = new Desk();
  desk.record("x.lpb", 1, 0, "Ada");
  await desk.run("convert ./x.lpb ./x.moves");
  writePack(desk.path("twins.ltp"), [ROADS[3]!, { ...ROADS[2]!, name: "One" }, ROADS[0]!]);
  assertStringIncludes(
    (await desk.run("verify ./twins.ltp ./x.lpb ./x.moves")).text,
    "Won: 2 of 2",
  );
});

Deno.test("the solver's win goes beside a person's, and replaces only its own", async () => {
  const desk = new Desk();
  desk.record("r/p_0001.lpb", 1, 5, "Ada");
  Deno.writeTextFileSync(desk.path("m.moves"), "1 FFFFFRR # mine\n");
  for (const shots of [6, 3, 1, 2]) {
    for (const out of ["r", "m.moves"]) await desk.solve(1, roadWin(1, shots), out);
  }
  await desk.run("convert ./r/p_0001_2.lpb ./r --pack ./p.lvl --force");
  const files = listFolder(desk.path("r")).filter((name) => name.endsWith(".lpb"));
  assertEquals(files.map((name) => desk.recording(`r/${name}`)), ["Ada 5", "laserTank solver 1"]);
  assertEquals(
    Deno.readTextFileSync(desk.path("m.moves")),
    '1 FFFFFRR # mine\n1 FRR # level: "One" by: "laserTank solver"\n',
  );
});

Deno.test("scores move with their levels in the editor, and the old files are kept", async () => {
  const desk = new Desk();
  const old = ["1/0 A", "2/0 B", "3/0 C", "4/0 D"];
  for (const name of ["p.hs", "P.GHS"]) desk.writeScores(name, ...old);
  const author = (await Author.open(desk.path("p.lvl"))).press("l", "x", "ctrl+s");
  assertStringIncludes(author.notice!.text.toLowerCase(), "as .bak files");
  (await Author.open(desk.path("p.lvl"))).goTo("H8").type("% ").press("ctrl+s");
  for (const name of ["p.hs", "P.GHS"]) {
    assertEquals([name, `${name}.2.bak`, `${name}.bak`].map((file) => desk.scores(file)), [
      ["", "3/0 C", "4/0 D"],
      old.slice(1),
      old,
    ]);
  }
  (await Author.open(desk.path("p.lvl"))).press("e", "z", "escape", "ctrl+s");
  assertEquals(listFolder(desk.folder).filter((name) => name.endsWith(".bak")).length, 4);
});

Deno.test("scores go by the board where two packs share a name", async () => {
  const desk = await Desk.of("Ada");
  desk.writeScores("p.hs", "1/0 Ada");
  await desk.run("convert ./p.lvl ./p.ltp --levels 2,1");
  assertEquals([desk.bests("p.ltp"), desk.bests()], [["", "1/0"], ["1/0", "", "", ""]]);

  Deno.mkdirSync(desk.path("new"));
  await desk.run("convert ./p.lvl ./new/p.lvl --levels 4,3,1");
  await desk.run("export ./p.lvl ./new");
  assertEquals(desk.bests("new/p.lvl"), ["", "", "1/0"]);
  await desk.run("convert ./p.lvl ./new/p.lvl --levels 1-3 --force");
  assertEquals(desk.bests("new/p.lvl"), ["1/0", "", ""]);
});

Deno.test("a stored win of version 2 is sorted by its signature", () => {
  const read = (name: string) =>
    parseRecord(
      WINS_FORMAT,
      Deno.readTextFileSync(projectPath(`tests/fixtures/puzzle_signatures/${name}.json`)),
    );
  const solvers = read("solver_v2");
  assertEquals([solvers.own, solvers.helped?.keys], [undefined, "RR"]);
  const { own, trusted, helped } = read("wins_v3");
  assertEquals([own?.shots, trusted?.signedBy, helped?.shots], [3, "Bob", 0]);
});
