import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import { LvlPack, makeLvl } from "../../../../lib/games/puzzle/formats/lvl.ts";
import { keptLevels, MAX_LEVELS } from "../../../../lib/games/puzzle/formats/pack.ts";
import { cellsOf } from "../rules/scene.ts";
import { anyDamageTo, anyLevel, sampleLevel, unlessRefused } from "./samples.ts";

Deno.test("makeLvl lays a level out as the original does", () => {
  const cells = cellsOf("TF ~#");
  const bytes = makeLvl([{ name: "é€", hint: "a\r\nb", author: "Z", difficulty: 16, cells }]);
  assertEquals(bytes.length, 576);
  assertEquals([bytes[0], bytes[1], bytes[16]], [1, 3, 2]);
  assertEquals([...bytes.subarray(256, 259)], [0xe9, 0x80, 0]);
  assertEquals([...bytes.subarray(287, 292)], [97, 13, 10, 98, 0]);
  assertEquals([bytes[543], bytes[544], bytes[574], bytes[575]], [90, 0, 16, 0]);
});

Deno.test("LvlPack reads back whatever makeLvl writes", async () => {
  const property = fc.property(fc.array(anyLevel, { minLength: 1, maxLength: 3 }), (levels) => {
    assertEquals([...new LvlPack("a.lvl", makeLvl(levels)).levels()], levels);
  });
  await fc.assert(property, { seed: 3, numRuns: 50 });
});

Deno.test("LvlPack drops junk after a text, but a kept level keeps its exact bytes", () => {
  const bytes = makeLvl([sampleLevel(), sampleLevel()]);
  bytes.set([74, 85, 78, 75], 270);
  const pack = new LvlPack("a.lvl", bytes);
  assertEquals(pack.level(1).name, "Sample");
  assertEquals(makeLvl(keptLevels(pack)), bytes);
  const moved = makeLvl([sampleLevel({ name: "New" }), { pack, number: 1 }]);
  assertEquals(moved.subarray(576), bytes.subarray(0, 576));
});

Deno.test("LvlPack names the pack and its size for a level that it lacks", () => {
  const pack = new LvlPack("a.lvl", makeLvl([sampleLevel()]));
  assertThrows(() => pack.level(2), InputError, 'Cannot open level 2: "a.lvl" has 1 level');
  assertThrows(() => pack.summary(0), InputError, "Cannot open level 0");
});

Deno.test("LvlPack refuses an empty, cut, foreign or oversized file", () => {
  const refusals: [Uint8Array, string][] = [
    [new Uint8Array(), "empty"],
    [makeLvl([sampleLevel(), sampleLevel()]).slice(0, 600), "level 2 has 24 bytes instead of 576"],
    [new TextEncoder().encode("Dear reader,".repeat(48)), "not a LaserTank level pack"],
    [new Uint8Array((MAX_LEVELS + 1) * 576), "more than 65,535 levels"],
  ];
  for (const [bytes, cause] of refusals) {
    assertThrows(() => new LvlPack("a.lvl", bytes), InputError, cause);
  }
});

Deno.test("makeLvl refuses text that it would have to mangle", () => {
  const refusals = [
    [{ name: "x".repeat(31) }, "level 1: the name has 31 characters, and there is room for 30"],
    [{ hint: "x".repeat(256) }, "the hint has 256 characters"],
    [{ author: "Łódź" }, 'the author has "Ł" (U+0141)'],
    [{ name: "a\0b" }, "U+0000"],
    [{ name: "\u{1F6A9}" }, "U+1F6A9"],
  ] as const;
  for (const [changes, cause] of refusals) {
    assertThrows(() => makeLvl([sampleLevel(changes)]), InputError, cause);
  }
});

Deno.test("makeLvl joins an accent that was typed apart from its letter", () => {
  const bytes = makeLvl([sampleLevel({ name: "Cafe\u0301" })]);
  assertEquals(new LvlPack("a.lvl", bytes).level(1).name, "Caf\u00e9");
});

Deno.test("LvlPack reads or refuses any bytes", async () => {
  const property = fc.property(anyDamageTo(makeLvl([sampleLevel(), sampleLevel()])), (bytes) => {
    const pack = unlessRefused(() => new LvlPack("a.lvl", bytes));
    assert(pack === undefined || [...pack.levels()].length * 576 === bytes.length);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
