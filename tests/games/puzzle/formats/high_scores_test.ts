import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../../lib/core/input_error.ts";
import {
  makeHighScores,
  parseHighScores,
} from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { anyDamageTo, unlessRefused } from "./samples.ts";

const SCORES = [undefined, { moves: 258, shots: 3, initials: "Zoë" }];

Deno.test("makeHighScores lays scores out as the original does, and they read back", () => {
  const bytes = makeHighScores(SCORES);
  assertEquals([...bytes], [...new Uint8Array(10), 2, 1, 3, 0, 90, 111, 0xeb, 0, 0, 0]);
  assertEquals(parseHighScores(bytes), SCORES);
});

Deno.test("parseHighScores takes zero moves for no score, whatever else the entry holds", () => {
  assertEquals(parseHighScores(Uint8Array.of(0, 0, 1, 0, 77, 66, 0, 0, 0, 0)), [undefined]);
});

Deno.test("makeHighScores refuses what does not fit", () => {
  const score = { moves: 1, shots: 1, initials: "" };
  assertThrows(() => makeHighScores([{ ...score, moves: 70_000 }]), InputError, "is 70,000");
  assertThrows(() => makeHighScores([{ ...score, initials: "ABCDEF" }]), InputError, "room for 5");
});

Deno.test("parseHighScores reads whole entries, and refuses any other bytes", async () => {
  const property = fc.property(anyDamageTo(makeHighScores(SCORES)), (bytes) => {
    const entries = bytes.length % 10 === 0 ? bytes.length / 10 : undefined;
    assertEquals(unlessRefused(() => parseHighScores(bytes))?.length, entries);
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});
