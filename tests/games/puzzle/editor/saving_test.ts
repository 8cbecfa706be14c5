import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { editCopy } from "../../../../lib/games/puzzle/editor/scene.ts";
import { openPack, readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { exists } from "../../../../lib/storage/files.ts";
import { testContext } from "../../../support/scenes.ts";
import { sampleLevel } from "../formats/samples.ts";
import { Author, corner, namesIn, newPath, packOf } from "./author.ts";

const RECORD = 576;

function rename(author: Author, name: string): Author {
  return author.press("e", "ctrl+u").type(name).press("escape");
}

function onCopy(): Author {
  return new Author(editCopy(testContext(), sampleLevel({ name: "copy" })));
}

Deno.test("saving keeps the exact bytes of levels that were only moved, or edited back", async () => {
  const path = packOf("a b c");
  const before = Deno.readFileSync(path);
  for (let level = 0; level < 3; level++) before[level * RECORD + 280] = 0xee; // After the name.
  Deno.writeFileSync(path, before);
  const author = await Author.open(path);
  author.type("x ]x]l-").press("enter", "ctrl+s");
  const after = Deno.readFileSync(path);
  assertEquals(namesIn(path), "a c b");
  assertEquals(after.subarray(0, RECORD), before.subarray(0, RECORD));
  assertEquals(after.subarray(RECORD, 2 * RECORD), before.subarray(2 * RECORD));
  assertEquals(after[2 * RECORD + 280], 0);
});

Deno.test("saving keeps a text pack's comments and line ends around an edit", async () => {
  const path = packOf("a b", "pack.ltp");
  const text = Deno.readTextFileSync(path).replace('name: "a"', "# Mine\nNAME:  a")
    .replaceAll("\n", "\r\n");
  Deno.writeTextFileSync(path, text);
  rename((await Author.open(path)).press("]"), "z").press("ctrl+s");
  assertEquals(Deno.readTextFileSync(path), text.replace('"b"', '"z"'));
});

Deno.test("saving as a new level leaves the old one in its place", async () => {
  const path = packOf("a b");
  const author = rename(await Author.open(path), "z").press("S", "n");
  assertEquals(namesIn(path), "a b z");
  assertStringIncludes(author.rows()[0]!, "3 of 3");
});

Deno.test("a new pack is written only when it is saved, and an empty file counts as new", async () => {
  const path = newPath();
  assert((await Author.open(path)).press("q").done && !exists(path));
  Deno.writeTextFileSync(path, "");
  rename(await Author.open(path), "z").press("S", "enter");
  assertEquals(namesIn(path), "z");
});

Deno.test("leaving with changes asks first", async () => {
  const path = packOf("a");
  const author = rename(await Author.open(path), "z");
  assertStringIncludes(author.press("q").text(), "not saved");
  assert(!author.press("escape").done);
  assert(author.press("q", "n").done);
  assertEquals(namesIn(path), "a");
  assert(rename(await Author.open(path), "z").press("escape", "y").done);
  assertEquals(namesIn(path), "z");
});

Deno.test("a pack that changed on disk is not overwritten unasked", async () => {
  const other = newPath("other.ltp");
  const answers: [(author: Author) => void, string][] = [
    [(author) => author.press("escape"), "x y"],
    [(author) => author.press("a"), "x y z"],
    [(author) => author.press("o"), "z b"],
    [(author) => author.press("f").answer(other), "x y"],
  ];
  for (const [answer, names] of answers) {
    const path = packOf("a b");
    const author = rename(await Author.open(path), "z");
    Deno.copyFileSync(packOf("x y"), path);
    assertStringIncludes(author.press("ctrl+s").prose(), "has changed on disk");
    answer(author);
    assertEquals(namesIn(path), names);
  }
  assertEquals(namesIn(other), "z b");
});

Deno.test("a pack that cannot be written gets a message and another place, then leaves", async () => {
  const path = packOf("a");
  const author = rename(await Author.open(path), "z");
  Deno.removeSync(path);
  Deno.mkdirSync(path);
  assertStringIncludes(author.press("q", "y").prose(), "it is a folder");
  assertStringIncludes(author.answer(`${path}/no/x.lvl`).prose(), "no such folder");
  assertStringIncludes(author.answer(`${path}/${"x".repeat(300)}`).prose(), "too long");
  assertStringIncludes(author.answer(`${path}/x.txt`).prose(), "ends in .lvl or .ltp");
  assert(!author.done && author.answer(`${path}/x`).done);
  assertEquals(namesIn(`${path}/x.lvl`), "z");
});

Deno.test("a level that a .lvl cannot hold is refused with its cause, and stays in the editor", async () => {
  const [text, binary] = [newPath("pack.ltp"), newPath()];
  writePack(text, [sampleLevel({ name: "Танк" })]);
  const author = (await Author.open(text)).press("S", "f").answer(binary);
  assertStringIncludes(author.prose(), "Windows-1252");
  assert(!exists(binary));
});

Deno.test("a copy asks where it goes: into a new pack, or at the end of an old one", () => {
  const fresh = newPath();
  onCopy().press("S").answer(fresh).goTo("B1").press("space", "ctrl+s");
  assertEquals(corner(readPack(fresh).level(1), 3), "T#F");

  const old = packOf("a b");
  const author = onCopy().press("ctrl+s").answer(old);
  assertStringIncludes(author.prose(), "exists already");
  assertEquals(namesIn(old), "a b");
  rename(author.press("a"), "z").press("ctrl+s");
  assertEquals(namesIn(old), "a b z");
});

Deno.test("the built-in levels open as a copy that is saved whole", async () => {
  const path = newPath("all.ltp");
  rename(await Author.open("builtin"), "z").press("S").answer(path);
  const saved = readPack(path);
  assertEquals([saved.count, saved.level(1).name], [(await openPack("builtin")).count, "z"]);
});

Deno.test("comments above each level stay with it through a deletion and an edit", async () => {
  const path = packOf("a b c", "pack.ltp");
  const text = Deno.readTextFileSync(path);
  Deno.writeTextFileSync(path, text.replace(/\[level\]\nname: "(.)"/g, "# About $1\n$&"));
  rename((await Author.open(path)).press("l", "x"), "z").press("ctrl+s");
  const found = Deno.readTextFileSync(path).match(/# About .|name: .*/g);
  assertEquals(found, ["# About b", 'name: "z"', "# About c", 'name: "c"']);
});

Deno.test("a text pack in Windows-1252 is saved as UTF-8, with only the edit changed", async () => {
  const path = packOf("a Niño", "pack.ltp");
  const before = Deno.readTextFileSync(path);
  Deno.writeFileSync(path, Uint8Array.from(before, (letter) => letter.charCodeAt(0)));
  rename(await Author.open(path), "z").press("ctrl+s");
  assertEquals(Deno.readTextFileSync(path), before.replace('"a"', '"z"'));
});
