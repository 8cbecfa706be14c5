import { assertEquals, assertStringIncludes } from "@std/assert";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { levelOf, packFile, sitDown } from "../play/table.ts";
import { Author } from "./author.ts";

function packWith(hint: string): string {
  return packFile([levelOf("Long", ["T.F"], { hint })], "long.ltp");
}

Deno.test("a hint of 600,000 letters is kept whole, and can be cleared", async () => {
  const hint = "a".repeat(600_000);
  const path = packWith(hint);
  const author = (await Author.open(path)).press("e", "s", "shift+tab", "backspace", "x");
  assertStringIncludes(author.prose(), "it can only be cleared");
  author.press("escape", "ctrl+s");
  assertEquals([readPack(path).level(1).name, readPack(path).level(1).hint], ["Longs", hint]);
  author.press("e", "shift+tab", "ctrl+u", "b", "escape", "ctrl+s");
  assertEquals(readPack(path).level(1).hint, "b");
});

Deno.test("a hint somewhat over the limit can be shortened", async () => {
  const path = packWith(`${"word ".repeat(400)}end`);
  (await Author.open(path)).press("e", "shift+tab", "x", "ctrl+w", "backspace", "escape", "ctrl+s");
  assertEquals(readPack(path).level(1).hint, "word ".repeat(400).trim());
});

Deno.test("a hint of 300,000 lines can be read to its end", () => {
  const { driver } = sitDown({ path: packWith(`${"a\n".repeat(300_000)}The end`) });
  assertStringIncludes(driver.press("h", "end").text(), "The end");
});
