import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../../lib/core/input_error.ts";
import { LtpPack, makeLtp } from "../../../../lib/games/puzzle/formats/ltp.ts";
import { readFixture } from "./samples.ts";

const SAMPLE = readFixture("proof.ltp").replaceAll("\r\n", "\n");

function proofOf(value: string): string | undefined {
  return new LtpPack("test", SAMPLE.replace("RFRRR", value)).level(1).proof;
}

Deno.test("a text pack holds a proof, and a level without one has no such field", () => {
  const pack = new LtpPack("test", SAMPLE);
  assertEquals([pack.level(1).proof, "proof" in pack.level(2)], ["RFRRR", false]);
  assertEquals(makeLtp([...pack.levels()], pack), SAMPLE);
});

Deno.test("a proof reads as people type it, and a faulty one is refused with its line", () => {
  assertEquals([proofOf("rf rrr"), proofOf("")], ["RFRRR", undefined]);
  assertThrows(() => proofOf("RXR"), InputError, 'line 8: "X"');
  assertThrows(() => proofOf("R".repeat(65_536)), InputError, "more than 65,535 keys");
});
