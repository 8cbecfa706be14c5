import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  alternatives,
  counted,
  fittingEnd,
  grouped,
  printable,
  quote,
  splitLines,
  truncate,
  wrap,
} from "../../lib/core/text.ts";

Deno.test("printable disarms controls and invisible characters, and keeps other text", () => {
  assertEquals(printable("a\x1b[2Jb\x9b\x07\r\n"), "a?[2Jb????");
  assertEquals(printable("a\tb\u202ec\u2028\ud800"), "a b?c??");
  assertEquals(printable("Café 戦車 🙂"), "Café 戦車 🙂");
});

Deno.test("quote keeps both ends of a long value", () => {
  assertEquals(quote("a\nb"), '"a?b"');
  assertEquals(quote(`<${"x".repeat(5000)}>`), `"<${"x".repeat(59)}...${"x".repeat(59)}>"`);
});

Deno.test("grouped, counted and alternatives read as English", () => {
  assertEquals([0, 999, 1000, -1234567].map(grouped), ["0", "999", "1,000", "-1,234,567"]);
  assertEquals([counted(1, "move"), counted(1200, "move")], ["1 move", "1,200 moves"]);
  assertEquals(counted(0, "torpedo", "torpedoes"), "0 torpedoes");
  assertEquals([["a"], ["a", "b"], ["a", "b", "c"]].map(alternatives), [
    "a",
    "a or b",
    "a, b or c",
  ]);
});

Deno.test("splitLines takes every line ending", () => {
  assertEquals(splitLines("a\r\nb\rc\n\nd"), ["a", "b", "c", "", "d"]);
});

Deno.test("truncate never passes the width", () => {
  assertEquals([4, 3, 1, 0, -2].map((width) => truncate("tank", width)), [
    "tank",
    "ta…",
    "…",
    "",
    "",
  ]);
});

Deno.test("wrap breaks at spaces, keeps line breaks and cuts only a word that is too long", () => {
  assertEquals(wrap("one two three\n\nfour", 7), ["one two", "three", "", "four"]);
  assertEquals(wrap("abcdefgh i", 3), ["abc", "def", "gh", "i"]);
  assertEquals(wrap("  abcdef", 5), ["  abc", "def"]);
});

Deno.test("wrap fits the width and loses nothing but spaces", async () => {
  const text = fc.array(fc.constantFrom("a", "bc", " ", "\n"), { maxLength: 60 });
  await fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (pieces, width) => {
      const lines = wrap(pieces.join(""), width);
      assert(lines.every((line) => line.length <= width));
      assertEquals(lines.join("").replace(/\s/g, ""), pieces.join("").replace(/\s/g, ""));
    }),
    { seed: 1 },
  );
});

Deno.test("wrap stops at the most lines that are wanted, and shows that there is more", () => {
  assertEquals(wrap("one two\nsix ten", 4, 3), ["one", "two", "six…"]);
  assertEquals(wrap("\none two", 3, 3), ["", "one", "two"]);
  assertEquals(wrap("a".repeat(600_000), 3, 2), ["aaa", "aa…"]);
});

Deno.test("truncate and fittingEnd give a short text, even of endless accents", () => {
  const accents = `a${"\u0301".repeat(600_000)}`;
  assert(truncate(accents, 10).length < 100 && fittingEnd(accents, 10).length < 100);
  assertEquals(fittingEnd("a猫🙂b", 4), "🙂b");
});
