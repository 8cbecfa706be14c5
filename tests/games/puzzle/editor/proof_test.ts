import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { editPack } from "../../../../lib/games/puzzle/editor/scene.ts";
import { Trace } from "../../../../lib/games/puzzle/editor/checking/trace.ts";
import {
  transformed,
  transformedKeys,
} from "../../../../lib/games/puzzle/editor/painting/transforms.ts";
import { makeLpb, parseLpb } from "../../../../lib/games/puzzle/formats/lpb.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { listFolder } from "../../../../lib/storage/files.ts";
import { folderOf } from "../../../../lib/storage/paths.ts";
import { scratchFolder } from "../../../support/program.ts";
import { testContext } from "../../../support/scenes.ts";
import { sampleLevel } from "../formats/samples.ts";
import { levelOf } from "../play/table.ts";
import { cellsOf } from "../rules/scene.ts";
import { Author, namesIn, newPath, packOf } from "./author.ts";

const ARROWS: Record<string, string> = { U: "up", R: "right", D: "down", L: "left", F: "space" };

/** Plays the keys in a trial, and stays there. */
async function tried(author: Author, keys: string): Promise<Author> {
  await author.press("enter").settled();
  return author.press(...[...keys].map((key) => ARROWS[key]!));
}

async function won(author: Author, keys = "RRR"): Promise<Author> {
  return (await tried(author, keys)).press("escape");
}

function proved(picture: string, proof: string): Promise<Author> {
  const path = newPath("pack.ltp");
  writePack(path, [sampleLevel({ cells: cellsOf(picture), proof })]);
  return Author.open(path);
}

/** Each recording beside a pack, as its file, its level's name and its keys. */
function recordingsBy(path: string): string[] {
  return listFolder(folderOf(path)).filter((file) => file.endsWith(".lpb")).map((file) => {
    const { name, keys } = parseLpb(Deno.readFileSync(`${folderOf(path)}/${file}`));
    return `${file} ${name} ${keys}`;
  });
}

Deno.test("a win in the trial is saved in a text pack, and only a better one replaces it", async () => {
  const path = packOf("a", "pack.ltp");
  const author = await won(await Author.open(path), "FFRRR");
  assertStringIncludes(author.text(), "Your proof wins in 2 moves, 2 shots");
  await won(author, "RRR");
  (await won(author, "FRRR")).press("ctrl+s");
  assertEquals(readPack(path).level(1).proof, "RRR");
  author.press("u", "ctrl+s");
  assertEquals(readPack(path).level(1).proof, "FFRRR");
});

Deno.test("a proof is in the draft before its trial is left", async () => {
  const [path, home] = [packOf("a"), scratchFolder()];
  await tried(await Author.open(path, home), "RRR");
  assertStringIncludes((await Author.open(path, home)).press("enter").text(), "Your proof wins");
});

Deno.test("a .lvl keeps its bytes and its players' recordings, with the proof beside it", async () => {
  const path = packOf("a b");
  const before = Deno.readFileSync(path).with(576 + 280, 0xee);
  Deno.writeFileSync(path, before);
  const player = path.replace(".lvl", "_0002.lpb");
  Deno.writeTextFileSync(player, "a player's");
  (await won((await Author.open(path)).press("]"))).press("ctrl+s", "ctrl+s");
  assertEquals([Deno.readFileSync(path), Deno.readTextFileSync(player)], [before, "a player's"]);
  Deno.removeSync(player);
  assertEquals(recordingsBy(path), ["pack_0002_proof.lpb b RRR"]);
  assertStringIncludes((await Author.open(path)).press("]").text(), "Your proof wins");
});

Deno.test("a .lvl's proof follows its level: moved, renamed, deleted, and into other packs", async () => {
  const path = packOf("a b c");
  (await won(await Author.open(path))).press("ctrl+s");
  const author = (await Author.open(path)).press("l", "+", "e", "z", "escape", "ctrl+s");
  assertEquals(recordingsBy(path), ["pack_0002_proof.lpb az RRR"]);
  author.press("x", "ctrl+s");
  assertEquals(recordingsBy(path), []);
  const [text, binary] = [newPath("text.ltp"), newPath("again.lvl")];
  author.press("u", "S", "f").answer(text);
  assertEquals(readPack(text).level(2).proof, "RRR");
  (await Author.open(text)).press("S", "f").answer(binary);
  assertEquals(recordingsBy(binary), ["again_0002_proof.lpb az RRR"]);
});

Deno.test("a damaged proof is named, skipped and left alone", async () => {
  const [path, context] = [packOf("a"), testContext()];
  const file = path.replace(".lvl", "_0001_proof.lpb");
  Deno.writeTextFileSync(file, "junk");
  new Author(await editPack(context, path)).press("x", "space", "ctrl+s");
  assertMatch(context.warnings.join(), /pack_0001_proof.lpb.*not a recording/);
  assertEquals(Deno.readTextFileSync(file), "junk");
});

Deno.test("a proof of a level that the pack no longer has is named and left alone", async () => {
  const [path, context] = [packOf("a b"), testContext()];
  (await won((await Author.open(path)).press("]"))).press("ctrl+s");
  Deno.copyFileSync(packOf("a"), path);
  new Author(await editPack(context, path)).press("x", "ctrl+s", "ctrl+s");
  assertStringIncludes(context.warnings.join(), "has no level for it");
  assertEquals(recordingsBy(path), ["pack_0002_proof.lpb b RRR"]);
});

Deno.test("a proof that another editor has saved is not overwritten unasked", async () => {
  const path = packOf("a b");
  const first = (await Author.open(path)).press("]", "space");
  (await won(await Author.open(path))).press("ctrl+s");
  assertStringIncludes(first.press("ctrl+s").prose(), "has changed on disk");
});

Deno.test("a proof that cannot be written is reported, and stays in the draft", async () => {
  const [path, home] = [packOf("a b"), scratchFolder()];
  const obstacle = path.replace(".lvl", "_0002_proof.lpb");
  const author = (await won(await Author.open(path, home))).press("l", "+");
  Deno.mkdirSync(obstacle);
  assertMatch(author.press("ctrl+s").prose(), /Cannot write .*proof/);
  Deno.removeSync(obstacle);
  (await Author.open(path, home)).press("enter", "ctrl+s");
  assertEquals([namesIn(path), recordingsBy(path)], ["b a", ["pack_0002_proof.lpb a RRR"]]);
});

Deno.test("a proof is checked after each edit, and can be mended or forgotten", async () => {
  const author = await proved("T..F", "RRRR");
  const fails = "Your proof fails: key 3 loses the tank at C1, to water";
  assertStringIncludes(author.goTo("C1").type("~ ").text(), fails);
  assertStringIncludes(
    author.type("% ").text(),
    "Your proof fails: the keys run out with the tank at B1",
  );
  await author.press("P", "m").settled();
  author.press("space", "right", "right", "escape");
  assertStringIncludes(author.text(), "Your proof wins in 3 moves, 1 shot");
  assertStringIncludes(author.press("P", "x", "P").text(), "no proof yet");
  assertStringIncludes(author.press("u").text(), "Your proof wins");
});

Deno.test("the solver points out a shortcut by the piece that it spares, or by where it parts", async () => {
  const unmeant = await (await proved("T...F B ~ .F", "DFDDDRR")).runJob();
  assertStringIncludes(unmeant.text(), "Can be won in 4 moves, 0 shots: proved shortest");
  const spared = "Shortcut: 1 shot under your proof, without the movable block at A2";
  assertStringIncludes(unmeant.text(), spared);
  const wasteful = await (await proved("T..F ....", "RRDDRRRUU")).runJob();
  assertStringIncludes(wasteful.text(), "2 moves under your proof, by another way from B1");
  const best = await (await proved("T..F", "RRRR")).runJob();
  assertMatch(best.text(), /proved shortest.*\n✓ Your proof wins in 3 moves/);
});

Deno.test("a proof turns with the board, and does not grow", async () => {
  const names = ["mirror-across", "mirror-down", "rotate-left", "rotate-right"] as const;
  const anyKeys = fc.array(fc.constantFrom(..."URDLF"), { maxLength: 30 });
  const cells = cellsOf("###### #.B.c# #.T.%# #w=B.# ######");
  await fc.assert(
    fc.property(anyKeys, fc.constantFrom(...names), (letters, name) => {
      const keys = letters.join("");
      const before = new Trace(cells, keys).verdict.position;
      const after =
        new Trace(transformed(cells, name), transformedKeys(keys, name)).verdict.position;
      assertEquals([after.moves, after.shots], [before.moves, before.shots]);
      const back = transformedKeys(transformedKeys(keys, "rotate-left"), "rotate-right");
      assert(back.length <= keys.length);
    }),
    { seed: 1 },
  );
  const author = await proved("T.%F", "RFRRR");
  assertStringIncludes(author.type("mrhv").text(), "Your proof wins in 3 moves, 1 shot");
  assert(!author.type("c").text().includes("proof"));
});

Deno.test("a long proof is checked in slices, between which the editor answers", async () => {
  const author = await proved("T..F", `${"DL".repeat(30_000)}RRRR`);
  assertStringIncludes((await author.runJob(1)).text(), "Checking your proof");
  assertStringIncludes(author.press("right").text(), "at I8");
  assertStringIncludes((await author.runJob(3)).text(), "Your proof wins in 3 moves");
});

Deno.test("a proof with help is signed so in either format, and any win of one's own replaces it", async () => {
  const path = packOf("a", "pack.ltp");
  const author = await (await Author.open(path)).runJob();
  await author.press("p").settled();
  author.press("right", "enter");
  if (author.dialog) author.press("y");
  (await author.settled()).press("right", "right", "right", "escape", "escape");
  if (author.dialog) author.press("escape");
  author.press("ctrl+s");
  assertEquals(readPack(path).level(1).prover, "Help");

  const binary = newPath();
  const signature = () =>
    parseLpb(Deno.readFileSync(binary.replace(".lvl", "_0001_proof.lpb"))).author;
  (await Author.open(path)).press("S", "f").answer(binary);
  assertEquals(signature(), "Help");
  const context = testContext();
  context.settings.change({ name: "Grace" });
  (await won(await new Author(await editPack(context, binary)).settled(), "FFRRR")).press("ctrl+s");
  assertEquals(signature(), "Grace");
});

Deno.test("a winning recording beside the pack is offered as the proof, under its signature", async () => {
  const path = newPath();
  writePack(path, [sampleLevel({ name: "Road", cells: levelOf("", ["T.F"]).cells })]);
  const recordings = { "pack_0001.lpb": "RFRR", "best.lpb": "RRR", "pack_0001_2.lpb": "RR" };
  for (const [file, keys] of Object.entries(recordings)) {
    const bytes = makeLpb({ name: "Road", author: "Duck-Donald", level: 1, keys });
    Deno.writeFileSync(`${folderOf(path)}/${file}`, bytes);
  }
  const author = await (await Author.open(path)).runJob();
  assertStringIncludes(author.text(), "A recording beside the pack wins  P make it the proof");
  assertStringIncludes(author.press("P").prose(), '"best.lpb", signed "Duck-Donald", lies beside');
  assertStringIncludes((await author.press("y", "ctrl+s").runJob()).text(), "Your proof wins");
  const proof = parseLpb(Deno.readFileSync(`${folderOf(path)}/pack_0001_proof.lpb`));
  assertEquals([proof.keys, proof.author], ["RRR", "Duck-Donald"]);
});

Deno.test("a change to the board says that it has dropped the par", async () => {
  const path = newPath("pack.ltp");
  writePack(path, [levelOf("Road", ["T.F"], { par: { moves: 2, shots: 0 } }), levelOf("", ["TF"])]);
  const author = await Author.open(path);
  const changes = [
    () => author.drag("E5 E6"),
    () => author.press("m", "h", "enter").press("u", "U"),
  ];
  for (const change of changes) {
    assertStringIncludes(change().text(), "The par of 2 moves, 0 shots was for the old board");
    assert(!author.press("u", "]", "[").text().includes("The par"));
  }
});
