import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { displayWidth } from "../../../../lib/core/text.ts";
import { editPack } from "../../../../lib/games/puzzle/editor/scene.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { testContext } from "../../../support/scenes.ts";
import { sampleLevel } from "../formats/samples.ts";
import { Author, corner, namesIn, newPath, packOf } from "./author.ts";

Deno.test("a paste is never run as keys, on the board or under a question", async () => {
  const path = packOf("a");
  const author = (await Author.open(path)).press("e", "z", "escape").paste("question");
  assertStringIncludes(author.text(), "pasted text");
  assertStringIncludes(author.press("q").paste("no").prose(), "not saved");
  assert(author.press("y").done);
  assertEquals(namesIn(path), "az");
});

Deno.test("a paste goes whole into a field, with its lines only in the hint", async () => {
  const path = newPath("pack.ltp");
  const author = (await Author.open(path)).press("e").paste("Привет,\nмир\n");
  author.press("shift+tab").paste("One\nTwo").press("escape", "ctrl+s");
  const { name, hint } = readPack(path).level(1);
  assertEquals([name, hint], ["Привет, мир", "One\r\nTwo"]);
  const other = newPath("niveau_été.ltp");
  author.press("S", "f").paste(other).press("enter");
  assertEquals(namesIn(other), name);
});

Deno.test("a paste is held to a .lvl's letters and length, however long it is", async () => {
  const path = newPath();
  const author = (await Author.open(path)).press("e").paste("e\u0301te\u0301");
  assertStringIncludes(author.paste("Ж".repeat(2_000_000)).text(), 'cannot hold "Ж"');
  author.press("shift+tab").paste("a\n".repeat(1_000_000));
  assertStringIncludes(author.text(), "The limit is 255 characters");
  author.press("escape", "ctrl+s");
  assertEquals([namesIn(path), readPack(path).level(1).hint.length], ["été", 255]);
});

Deno.test("wide letters keep the title, the list and the fields in line", async () => {
  const path = newPath("戦車.ltp");
  const name = "戦車".repeat(20);
  writePack(path, [sampleLevel({ name, hint: "池".repeat(30) })]);
  const author = (await Author.open(path)).press("l");
  assertMatch(author.rows()[0]!, /戦車\.ltp · 1 of 1 · [戦車]+… +Saved$/);
  assertMatch(author.rows()[2]!, /1 {2}[戦車]+… +Easy$/);
  author.press("e", "shift+tab", "up").type("!");
  const hint = author.rows().filter((row) => row.includes("池"));
  assertEquals(hint.map((row) => row.match(/[池!]+/)![0]), [
    `${"池".repeat(5)}!${"池".repeat(20)}`,
    "池".repeat(5),
  ]);
  assert(author.rows().every((row) => displayWidth(row) <= 80));
});

Deno.test("a capital with no meaning of its own acts as its small letter", async () => {
  const path = newPath();
  (await Author.open(path)).goTo("A1").type("DDF ").press("ctrl+s");
  assertEquals(corner(readPack(path).level(1), 4), "..F.");
});

Deno.test("the list of levels follows the layout, as the board does", async () => {
  for (const [layout, keys] of [["AZERTY", "sszq"], ["Dvorak", "oo,a"]] as const) {
    const context = testContext();
    context.settings.change({ layout });
    const author = await new Author(await editPack(context, packOf("a b c"))).settled();
    assertStringIncludes(author.type(`l${keys}`).text(), "2 of 3");
    assert(!author.done);
  }
});
