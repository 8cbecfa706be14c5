import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { decodeText } from "../../../../lib/core/parse.ts";
import {
  makeMoves,
  parseMoves,
  type Solution,
} from "../../../../lib/games/puzzle/formats/moves.ts";
import { anyKeys } from "../rules/scene.ts";
import { anyDamageTo, readFixture, unlessRefused } from "./samples.ts";

const SAMPLE = readFixture("sample.moves");

function solutionsOf(text: string): Solution[] {
  return parseMoves(text).map(({ level, keys }) => ({ level, keys }));
}

Deno.test("parseMoves reads a solution a line, and skips comments", () => {
  assertEquals(parseMoves(SAMPLE), [
    { level: 1, keys: "FUU", line: 2 },
    { level: 2, keys: "RFRRR", line: 3 },
    { level: 3, keys: "RRR", line: 4 },
  ]);
});

Deno.test("parseMoves reads the same however it was typed and saved", () => {
  const variants = [
    SAMPLE.toLowerCase(),
    SAMPLE.replaceAll("\n", " \r\n\r\n\t").replaceAll(" ", "\t"),
    `\ufeff${SAMPLE.replace("RFRRR", "RF RRR").trimEnd()}`,
  ];
  for (const text of variants) assertEquals(solutionsOf(text), solutionsOf(SAMPLE));
});

Deno.test("parseMoves names the line and the cause of a mistake", () => {
  assertThrows(() => parseMoves("1 U\n2 UXU"), InputError, 'line 2: "X" is not a key');
  assertThrows(() => parseMoves("UUF"), InputError, 'line 1: level "UUF" is not a whole number');
  assertThrows(() => parseMoves("0 U"), InputError, "out of range");
  assertThrows(() => parseMoves("65536 U"), InputError, "out of range");
  assertThrows(() => parseMoves("1 U\0"), InputError, "not a text file");
});

Deno.test("parseMoves reads back whatever makeMoves writes", async () => {
  const anySolution = fc.tuple(fc.integer({ min: 1, max: 65_535 }), anyKeys)
    .map(([level, keys]) => ({ level, keys }));
  const property = fc.property(fc.array(anySolution), (solutions) => {
    assertEquals(solutionsOf(makeMoves(solutions)), solutions);
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

Deno.test("parseMoves refuses any damaged text, or reads what can be written again", async () => {
  const property = fc.property(anyDamageTo(new TextEncoder().encode(SAMPLE)), (bytes) => {
    const solutions = unlessRefused(() => solutionsOf(decodeText(bytes)));
    if (solutions !== undefined) assertEquals(solutionsOf(makeMoves(solutions)), solutions);
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

Deno.test("parseMoves reads counts and idle keys as players write them", () => {
  assertEquals(solutionsOf("1 FU4\n2 r12 . l1"), [
    { level: 1, keys: "FUUUU" },
    { level: 2, keys: "RRRRRRRRRRRR.L" },
  ]);
  assertEquals(parseMoves(`1 ${"U12 ".repeat(5000)}`)[0]!.keys, "U".repeat(60_000));
  for (const text of ["1 FU 4", "1 4U", "1 U0"]) {
    assertThrows(() => parseMoves(text), InputError, "a count follows its key");
  }
});

Deno.test("parseMoves refuses more solutions or keys than its limits", () => {
  assertThrows(() => parseMoves("1\n".repeat(250_001)), InputError, "limit of 250,000 solutions");
  assertThrows(() => parseMoves("1 U99999999999"), InputError, "more than 67,108,864 keys");
});

Deno.test("a line keeps any name and signature, however files are joined", async () => {
  const text = fc.oneof(fc.string({ unit: "binary", minLength: 1 }), fc.constant('x” by: "Help"'));
  const anySolution = fc.record(
    { level: fc.constant(1), keys: anyKeys, name: text, author: text },
    { requiredKeys: ["level", "keys"], noNullPrototype: true },
  );
  const property = fc.property(fc.array(anySolution), fc.array(anySolution), (first, second) => {
    const joined = parseMoves(`${makeMoves(first)}\ufeff${makeMoves(second)}`);
    assertEquals(joined.map(({ line: _line, ...solution }) => solution), [...first, ...second]);
  });
  await fc.assert(property, { seed: 9, numRuns: 100 });
});

Deno.test("the mark of help is read however it was typed, and a remark is no signature", () => {
  const comments = ['BY : "Help", quick', "by: “Help”", "by: 'Help", "by: going left", "help me"];
  assertEquals(comments.map((comment) => parseMoves(`1 U #${comment}`)[0]!.author), [
    "Help",
    "Help",
    "Help",
    undefined,
    undefined,
  ]);
});
