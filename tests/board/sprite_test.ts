import { assertEquals } from "@std/assert";
import { lettersOf } from "../../lib/board/sprite.ts";

Deno.test("lettersOf turns a sprite clockwise", () => {
  const turned = [0, 1, 2, 3].map((turns) => lettersOf("ab dc", turns).join(""));
  assertEquals(turned, ["abdc", "dacb", "cdba", "bcad"]);
});
