import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/core/input_error.ts";
import { expandWildcards } from "../../lib/storage/wildcards.ts";
import { scratchFolder } from "../support/program.ts";

const FOLDER = `${scratchFolder()}/`;
for (const name of ["a1.lpb", "A22.LPB", "._a1.lpb", "a1xlpb", "[old] (é+1).lpb", "b.lpb.bak"]) {
  Deno.writeTextFileSync(FOLDER + name, "");
}

function matches(pattern: string): string[] {
  return expandWildcards(FOLDER + pattern, "windows").map((path) => path.replace(FOLDER, ""));
}

Deno.test("on Windows, * and ? match whole names in any letter case, and nothing else is special", () => {
  assertEquals(matches("*.lpb"), ["A22.LPB", "[old] (é+1).lpb", "a1.lpb"]);
  assertEquals(matches("a?.lpb"), ["a1.lpb"]);
  assertEquals(matches("[old] (É+*"), ["[old] (é+1).lpb"]);
  assertEquals(matches(".*"), ["._a1.lpb"]);
  assertEquals(matches("absent.lpb"), ["absent.lpb"]);
});

Deno.test("a wildcard that matches nothing is refused by name", () => {
  assertThrows(() => matches("*.moves"), InputError, '*.moves": no file matches');
  assertThrows(() => matches("absent/*"), InputError, 'absent/": no such file');
});

Deno.test("elsewhere the shell has done it, and * may be part of a name", () => {
  assertEquals(expandWildcards(`${FOLDER}*.lpb`, "linux"), [`${FOLDER}*.lpb`]);
});
