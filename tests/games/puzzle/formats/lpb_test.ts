import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import {
  lpbFileName,
  makeLpb,
  parseLpb,
  recordedLevel,
} from "../../../../lib/games/puzzle/formats/lpb.ts";
import { LvlPack, makeLvl } from "../../../../lib/games/puzzle/formats/lvl.ts";
import { anyKeys } from "../rules/scene.ts";
import { anyDamageTo, anyFieldText, sampleLevel, unlessRefused } from "./samples.ts";

const RECORDING = { name: "A", author: "B", level: 258, keys: "FLURD" };

Deno.test("makeLpb lays a recording out as the original does", () => {
  const bytes = makeLpb(RECORDING);
  assertEquals([bytes[0], bytes[1], bytes[31], bytes[32]], [65, 0, 66, 0]);
  assertEquals([...bytes.subarray(62)], [2, 1, 5, 0, 32, 37, 38, 39, 40]);
  assertEquals(lpbFileName("Tutor", 7), "Tutor_0007.lpb");
});

Deno.test("makeLpb refuses more keys than the format can count", () => {
  const keys = "U".repeat(65_536);
  assertThrows(() => makeLpb({ ...RECORDING, keys }), InputError, "number of keys is 65,536");
  assertEquals(parseLpb(makeLpb({ ...RECORDING, keys: keys.slice(1) })).keys, keys.slice(1));
});

Deno.test("parseLpb reads back whatever makeLpb writes", async () => {
  const anyNumber = fc.integer({ min: 1, max: 65_535 });
  const parts = fc.tuple(anyFieldText(31), anyFieldText(31), anyNumber, anyKeys);
  const property = fc.property(parts, ([name, author, level, keys]) => {
    assertEquals(parseLpb(makeLpb({ name, author, level, keys })), { name, author, level, keys });
  });
  await fc.assert(property, { seed: 9, numRuns: 50 });
});

Deno.test("parseLpb refuses an empty, cut or damaged file", () => {
  const good = makeLpb(RECORDING);
  const refusals: [Uint8Array, string][] = [
    [new Uint8Array(), "empty"],
    [good.slice(0, 40), "it has only 40 bytes"],
    [good.slice(0, -1), "cut short or is not a recording: it promises 5 keys and holds 4"],
    [Uint8Array.of(...good, 32), "damaged"],
    [Uint8Array.of(...good.slice(0, -1), 65), "key 5 has the unknown code 65"],
    [new Uint8Array(66), "level 0"],
  ];
  for (const [bytes, cause] of refusals) assertThrows(() => parseLpb(bytes), InputError, cause);
});

Deno.test("parseLpb reads or refuses any bytes", async () => {
  const property = fc.property(anyDamageTo(makeLpb(RECORDING)), (bytes) => {
    assertMatch(unlessRefused(() => parseLpb(bytes))?.keys ?? "", /^[UDLRF.]*$/);
  });
  await fc.assert(property, { seed: 10, numRuns: 300 });
});

Deno.test("recordedLevel trusts the number if the name agrees, and otherwise the name", () => {
  const pack = new LvlPack("a.lvl", makeLvl(["X", "A", "A"].map((name) => sampleLevel({ name }))));
  assertEquals([3, 1, 99].map((level) => recordedLevel(pack, { ...RECORDING, level })), [3, 2, 2]);
  assertThrows(
    () => recordedLevel(pack, { ...RECORDING, name: "Lost", level: 1 }),
    InputError,
    'it is for level 1, "Lost", and "a.lvl" has no level of that name',
  );
});

Deno.test("parseLpb reads PageUp, PageDown, End and Home as the idle key", () => {
  const bytes = makeLpb({ ...RECORDING, keys: "....U" });
  bytes.set([34, 35, 36], 67);
  assertEquals([bytes[66], parseLpb(bytes).keys], [33, "....U"]);
});
