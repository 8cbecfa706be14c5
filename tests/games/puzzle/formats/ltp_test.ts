import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { decodeText } from "../../../../lib/core/parse.ts";
import { LtpPack, makeLtp } from "../../../../lib/games/puzzle/formats/ltp.ts";
import { keptLevels, MAX_LEVELS } from "../../../../lib/games/puzzle/formats/pack.ts";
import type { Level } from "../../../../lib/games/puzzle/rules/level.ts";
import { cellsOf } from "../rules/scene.ts";
import { anyDamageTo, anyLevel, readFixture, sampleLevel, unlessRefused } from "./samples.ts";

const SAMPLE = readFixture("sample.ltp");

function levelsOf(text: string): Level[] {
  return [...new LtpPack("a.ltp", text).levels()];
}

Deno.test("LtpPack reads a pack of version 1", () => {
  const [first, second, third] = levelsOf(SAMPLE);
  assertEquals(first, {
    name: "Café door",
    author: "laserTank",
    hint: "Knock.  \r\n\r\nThen go in.",
    difficulty: 1,
    chapter: "Samples",
    par: { moves: 2, shots: 1 },
    cells: cellsOf("# #F #% #T"),
  });
  assertEquals([second?.name, second?.difficulty, second?.hint], ["Wet feet", 8, ""]);
  assertEquals([...third!.cells.subarray(0, 5)], [1, 99, 4, 66, 2]);
});

Deno.test("LtpPack reads the same however an editor saved the text", () => {
  const variants = [
    SAMPLE.replaceAll("\n", "\r\n"),
    SAMPLE.replaceAll("\n", "\r"),
    SAMPLE.replaceAll("\n", " \t\n\n"),
    SAMPLE.replaceAll("\n  ", "\n\t").replaceAll(": ", ":\t").replace("Wet feet", "Wet\t feet"),
    SAMPLE.replaceAll("[level]", " [Level]").replaceAll("name:", "NAME :"),
    SAMPLE.replace("TB~F....", "T B ~ F . . . . ").replace("version: 1", ""),
    `\ufeff${SAMPLE.trimEnd()}`,
  ];
  for (const text of variants) assertEquals(levelsOf(text), levelsOf(SAMPLE));
});

Deno.test("LtpPack reads back all that a .lvl can hold, and summarises it alike", async () => {
  const property = fc.property(fc.array(anyLevel, { minLength: 1, maxLength: 3 }), (levels) => {
    const text = makeLtp(levels);
    assertEquals(levelsOf(text), levels);
    const { name, author, difficulty } = levels[0]!;
    assertEquals(new LtpPack("a.ltp", text).summary(1), { name, author, difficulty });
    assert(!/[^\P{Cc}\n]| $/mu.test(text), "no control codes or trailing spaces");
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

Deno.test("makeLtp writes par, chapter and text that a .lvl cannot hold", () => {
  const name = "Łódź\u2028[level]\u2028".repeat(9);
  const levels = [sampleLevel({ name, chapter: "Ice", par: { moves: 1, shots: 0 } })];
  assertEquals(levelsOf(makeLtp(levels)), levels);
});

Deno.test("makeLtp keeps the exact text of kept levels, and the preamble and line ends", () => {
  const text = SAMPLE.replaceAll("\n", "\r\n");
  const pack = new LtpPack("a.ltp", text);
  assertEquals(makeLtp(keptLevels(pack), pack), text);
  const edited = makeLtp([sampleLevel(), ...keptLevels(pack).slice(1)], pack);
  assert(edited.startsWith(pack.preamble) && edited.endsWith(pack.source(2) + pack.source(3)));
  assert(!/[^\r]\n/.test(edited));
});

Deno.test("makeLtp can move a last level that has no line end", () => {
  const pack = new LtpPack("a.ltp", SAMPLE.trimEnd());
  assertEquals(levelsOf(makeLtp(keptLevels(pack).reverse(), pack)), levelsOf(SAMPLE).reverse());
});

Deno.test("LtpPack names the level, the line and the cause of a mistake", () => {
  const solidRow = "  ################\n";
  const mistakes = [
    ["#F####", "#X####", 'level 1 of "a.ltp": line 15: "X" at B2 is not a piece'],
    ["#F####", "#F###", "line 15: row 2 has 15 letters instead of 16"],
    [solidRow, "", "line 4: the board has 15 rows instead of 16"],
    [solidRow, solidRow + solidRow, "line 30: the board has more than 16 rows"],
    ["board:\n", "", 'line 4: the level has no "board:" line'],
    ["board:\nTB", "TB", 'line 36: a board needs a "board:" line above it'],
    ["difficulty: hard", "difficulty: harder", 'level 2 of "a.ltp": line 35: difficulty "harder"'],
    ["author:", "writer:", 'line 6: "writer" is not a field'],
    ['door"', "door", 'line 5: quoted text must end its line with "'],
    ["2 moves, 1 shot", "2", 'par "2" is not like "12 moves, 3 shots"'],
    ["\n[level]\n# Text", "\n# Text", 'a second "name": begin each level with [level]'],
    ["B1=99", "C1=99", 'C1=99 means "1", but the board has "#" there'],
    ["B1=99", "Z1=99", '"Z1=99" is not like "C5=99"'],
    ["version: 1", "version: 2", 'it has version "2"'],
    ["version: 1", "name: Lost", 'line 2: "name: Lost" comes before the first [level]'],
  ] as const;
  for (const [right, wrong, message] of mistakes) {
    assertThrows(() => levelsOf(SAMPLE.replace(right, wrong)), InputError, message);
  }
});

Deno.test("LtpPack refuses an empty, foreign or oversized file", () => {
  assertThrows(() => levelsOf(" \n"), InputError, "the file is empty");
  assertThrows(() => levelsOf("Dear reader"), InputError, "it is not a text pack");
  assertThrows(() => levelsOf("[level]\n".repeat(MAX_LEVELS + 1)), InputError, "65,535 levels");
});

Deno.test("LtpPack opens, lists and keeps a pack that has a faulty level", () => {
  const text = SAMPLE.replace("difficulty: hard", "difficulty: ?");
  const pack = new LtpPack("a.ltp", text);
  assertEquals([pack.summary(2).name, pack.level(3).name], ["Wet feet", "Odd codes"]);
  assertStringIncludes(makeLtp(keptLevels(pack)), "difficulty: ?");
});

Deno.test("LtpPack refuses any damaged text, or reads levels that can be written again", async () => {
  const property = fc.property(anyDamageTo(new TextEncoder().encode(SAMPLE)), (bytes) => {
    const levels = unlessRefused(() => levelsOf(decodeText(bytes)));
    if (levels !== undefined) assertEquals(levelsOf(makeLtp(levels)), levels);
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});

Deno.test("packs that are joined end to end read as one, and can be rearranged", () => {
  const levels = ["a", "b", "c"].map((name) => sampleLevel({ name }));
  const joined = levels.map((level) => `\ufeff${makeLtp([level])}`).join("") + SAMPLE;
  const pack = new LtpPack("joined", joined);
  const boards = (all: Level[]) => all.map(({ name, cells }) => [name, cells]);
  const expected = boards([...levels, ...levelsOf(SAMPLE)]);
  assertEquals(boards([...pack.levels()]), expected);
  assertEquals(boards(levelsOf(makeLtp(keptLevels(pack).reverse(), pack))), expected.reverse());
  assertThrows(() => levelsOf(`${SAMPLE}\nversion: 2\n`), InputError, 'it has version "2"');
});
