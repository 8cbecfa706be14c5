import { assertEquals, assertThrows } from "@std/assert";
import * as v from "valibot";
import { InputError, withContext } from "../../lib/core/input_error.ts";
import { decodeText, parseChoice, parseWholeNumber } from "../../lib/core/parse.ts";
import { checked, wholeNumber } from "../../lib/core/shape.ts";

const RANGE = { min: 0, max: 25 };

Deno.test("parseWholeNumber takes plain decimals only", () => {
  const read = (text: string): number => parseWholeNumber("size", text, RANGE);
  assertEquals(["0", "-0", "007", "25"].map(read), [0, 0, 7, 25]);
  for (const text of ["1e1", "0x5", "5.5", "", " 5", "5\n", "five", "٥"]) {
    assertThrows(() => read(text), InputError, "is not a whole number from 0 to 25");
  }
  for (const text of ["-1", "26", "9".repeat(400)]) {
    assertThrows(() => read(text), InputError, "is out of range");
  }
});

Deno.test("parseChoice ignores letter case, and lists what is allowed", () => {
  assertEquals(parseChoice("way", "N", ["n", "s"]), "n");
  assertThrows(
    () => parseChoice("way", "x", ["n", "s"]),
    InputError,
    'way "x" is not allowed: use n or s',
  );
});

Deno.test("decodeText reads each encoding that editors save", () => {
  const encodings = [
    [0x63, 0xc3, 0xa9],
    [0xef, 0xbb, 0xbf, 0x63, 0xc3, 0xa9],
    [0xff, 0xfe, 0x63, 0, 0xe9, 0],
    [0xfe, 0xff, 0, 0x63, 0, 0xe9],
    [0x63, 0xe9],
  ];
  for (const bytes of encodings) assertEquals(decodeText(Uint8Array.from(bytes)), "cé");
});

Deno.test("withContext adds to an InputError, and lets a bug through as it is", () => {
  const failing = (error: Error) => () =>
    withContext("Cannot open", () => {
      throw error;
    });
  assertThrows(failing(new InputError("bad")), InputError, "Cannot open: bad");
  assertEquals(assertThrows(failing(new RangeError("bug")), RangeError).message, "bug");
});

Deno.test("shape checks pass the right kind of value, and name the field otherwise", () => {
  const cases: [v.GenericSchema, unknown, unknown[]][] = [
    [v.object({ a: v.null() }), { a: null }, [null, [], "x"]],
    [v.array(v.unknown()), [], [{}, "x"]],
    [v.string(), "", [1, undefined]],
    [v.boolean(), false, [0, "true"]],
    [wholeNumber(), 0, [1.5, "1", -1, 2 ** 53, NaN]],
    [v.picklist(["a"]), "a", ["A", ["a"]]],
  ];
  for (const [schema, good, bad] of cases) {
    const check = (field: unknown) => checked(v.object({ field: schema }), { field }).field;
    assertEquals(check(good), good);
    for (const value of bad) assertThrows(() => check(value), InputError, "field");
  }
});
