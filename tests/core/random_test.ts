import { assert, assertEquals, assertThrows } from "@std/assert";
import { Random } from "../../lib/core/random.ts";

function draws(random: Random, count: number): number[] {
  return Array.from({ length: count }, () => random.integer(0, 999));
}

Deno.test("Random gives the numbers that stored games depend on", () => {
  assertEquals(draws(new Random(1), 6), [367, 81, 820, 701, 149, 531]);
});

Deno.test("Random goes on from a stored state", () => {
  const random = new Random(7);
  draws(random, 10);
  const copy = new Random(random.state);
  assertEquals(draws(copy, 10), draws(random, 10));
});

Deno.test("Random.integer reaches both ends, evenly", () => {
  const random = new Random(0);
  const rolls = Array.from({ length: 6000 }, () => random.integer(1, 6));
  assertEquals([Math.min(...rolls), Math.max(...rolls)], [1, 6]);
  for (let face = 1; face <= 6; face++) {
    assert(Math.abs(rolls.filter((roll) => roll === face).length - 1000) < 100);
  }
});

Deno.test("Random.pick refuses an empty list", () => {
  assertThrows(() => new Random(0).pick([]), RangeError);
});
