import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError } from "../../../../lib/core/input_error.ts";
import { DRAFT_FORMAT } from "../../../../lib/games/puzzle/editor/saves.ts";
import { editCopy, editPack } from "../../../../lib/games/puzzle/editor/scene.ts";
import { offerUnsavedCopy } from "../../../../lib/games/puzzle/editor/files/recovery.ts";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { parseRecord } from "../../../../lib/storage/record_format.ts";
import { freeLocksIn } from "../../../support/lock_files.ts";
import { scratchFolder } from "../../../support/program.ts";
import { testContext } from "../../../support/scenes.ts";
import { sampleLevel } from "../formats/samples.ts";
import { Author, corner, killEditors, namesIn, newPath, packOf } from "./author.ts";

function draftsIn(home: string): string[] {
  const { store } = testContext({ home });
  return store.keys(DRAFT_FORMAT).map((key) => store.text(DRAFT_FORMAT, key)!);
}

/** Leaves a draft in which `b` is renamed `bz`, and `a` is moved behind it. */
async function killedIn(path: string): Promise<string> {
  const home = scratchFolder();
  (await Author.open(path, home)).press("]", "e", "z", "escape", "l", "-");
  killEditors(home);
  return home;
}

Deno.test("the next start offers unsaved work, and saving it ends the offers", async () => {
  const path = packOf("a b c");
  const home = await killedIn(path);
  const author = await Author.open(path, home);
  assertStringIncludes(author.prose(), 'changes to "bz"');
  author.press("enter", "S", "n");
  assertEquals(namesIn(path), "b a c bz");
  assertEquals(draftsIn(home), []);
});

Deno.test("an offer can be put off or discarded, and is made for its own pack only", async () => {
  const path = packOf("a b c");
  const home = await killedIn(path);
  assert(!(await Author.open(packOf("a b c"), home)).dialog);
  (await Author.open(path, home)).press("escape", "x", "q", "n");
  assertEquals(draftsIn(home).length, 1);
  assert(!(await Author.open(path, home)).press("n").dialog);
  assertEquals(draftsIn(home), []);
});

Deno.test("work on a pack that has since changed is restored at its end", async () => {
  const path = packOf("a b c");
  const home = await killedIn(path);
  Deno.copyFileSync(packOf("x y w"), path);
  const author = await Author.open(path, home);
  assertStringIncludes(author.prose(), "The pack has changed since");
  author.press("enter", "ctrl+s");
  assertEquals(namesIn(path), "x y w bz");
});

Deno.test("a draft made after a save holds a level that undo brought back", async () => {
  const [path, home] = [packOf("a b c"), scratchFolder()];
  (await Author.open(path, home)).press("l", "x", "ctrl+s", "u");
  (await Author.open(path, home)).press("enter", "ctrl+s");
  assertEquals(namesIn(path), "a b c");
});

Deno.test("work that never had a file is offered too", async () => {
  const [path, home] = [newPath(), scratchFolder()];
  (await Author.open(path, home)).goTo("A1").type("F n");
  (await Author.open(path, home)).press("enter", "ctrl+s");
  assertEquals([readPack(path).count, corner(readPack(path).level(1), 2)], [2, "F."]);

  new Author(editCopy(testContext({ home }), sampleLevel({ name: "old" }))).press("x");
  killEditors(home);
  const next = new Author(editCopy(testContext({ home }), sampleLevel({ name: "new" })));
  (await next.settled()).press("enter", "S").answer(path).press("o");
  assertEquals(namesIn(path), "old");
});

Deno.test("a draft holds only the edited levels of a large pack", async () => {
  const home = await killedIn(packOf(Array(2000).fill("b").join(" ")));
  assert(draftsIn(home)[0]!.length < 1000);
});

Deno.test("a damaged draft is reported and kept", async () => {
  const path = packOf("a b c");
  const home = await killedIn(path);
  const file = [...Deno.readDirSync(`${home}/editor/drafts`)].find(({ name }) =>
    name.endsWith(".json")
  );
  const damaged = draftsIn(home)[0]!.replace('"current":1', '"current":9');
  Deno.writeTextFileSync(`${home}/editor/drafts/${file!.name}`, damaged);
  const context = testContext({ home });
  assert(!new Author(await editPack(context, path)).dialog);
  assertStringIncludes(context.warnings[0]!, "current cannot be 9");
  assertEquals(draftsIn(home), [damaged]);
});

Deno.test("an impossible draft is refused, with what is wrong in it", () => {
  const faults = [
    [{ parts: [{ first: 3, last: 2 }] }, "parts.0 runs backwards"],
    [{ parts: [null] }, "parts.0 cannot be null"],
    [{ parts: [{ level: 7 }] }, "parts.0.level cannot be 7"],
    [{ parts: [{ level: "[level]" }] }, "board"],
    [{ parts: [] }, "at least one level"],
    [{ fingerprint: undefined }, "a pack that it does not name"],
  ] as const;
  for (const [fault, message] of faults) {
    const draft = { fingerprint: "1-1", current: 1, parts: [{ first: 1, last: 2 }], ...fault };
    assertThrows(() => DRAFT_FORMAT.decode(draft, 1), InputError, message);
  }
});

Deno.test("a draft of version 1 opens, and still fits its pack", async () => {
  const url = new URL("../../../fixtures/editor/draft_v1.json", import.meta.url);
  const sample = parseRecord(DRAFT_FORMAT, Deno.readTextFileSync(url));
  const home = await killedIn(packOf("a b c"));
  assertEquals(sample, parseRecord(DRAFT_FORMAT, draftsIn(home)[0]!));
});

Deno.test("details that were still being typed are offered, and undo as one step", async () => {
  const [path, home] = [packOf("a"), scratchFolder()];
  const author = (await Author.open(path, home)).type("xebc");
  author.scene.save!();
  assertStringIncludes((await Author.open(path, home)).prose(), 'changes to "abc"');
  assertMatch(author.press("escape", "u").rows()[0]!, / a +Unsaved changes$/);
});

Deno.test("the draft of a running editor is not offered, and an older one still is", async () => {
  const path = packOf("a b c");
  const home = await killedIn(path);
  (await Author.open(path, home)).press("escape", "e", "y", "escape");
  const second = await Author.openBeside(path, home);
  assertStringIncludes(second.prose(), 'changes to "bz"');
  assert(!(await second.press("n").settled()).dialog);
  assertStringIncludes((await Author.open(path, home)).prose(), 'changes to "ay"');
});

Deno.test("play does not offer the copy that a running editor has", async () => {
  const home = scratchFolder();
  const offer = async () => await offerUnsavedCopy(testContext({ home }).store, {}, () => {});
  new Author(editCopy(testContext({ home }), sampleLevel())).press("x");
  assertEquals(await offer(), {});
  killEditors(home);
  assertEquals((await offer())?.question?.title, "Unsaved work");
});

Deno.test("a draft that has gone missing is written again on the way out", async () => {
  const [path, home] = [packOf("a"), scratchFolder()];
  const author = (await Author.open(path, home)).press("e", "z", "escape");
  freeLocksIn(home);
  Deno.removeSync(`${home}/editor`, { recursive: true });
  author.session.end();
  assertStringIncludes((await Author.open(path, home)).prose(), 'changes to "az"');
});
