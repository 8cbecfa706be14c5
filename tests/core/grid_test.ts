import { assertEquals } from "@std/assert";
import { clamp, contains, DIRECTIONS, neighbour } from "../../lib/core/grid.ts";

Deno.test("neighbour goes clockwise from up, with y growing downward", () => {
  const around = DIRECTIONS.map((direction) => neighbour({ x: 5, y: 5 }, direction));
  assertEquals(around, [{ x: 5, y: 4 }, { x: 6, y: 5 }, { x: 5, y: 6 }, { x: 4, y: 5 }]);
});

Deno.test("contains takes in the first edge and leaves out the last", () => {
  const area = { x: 1, y: 1, width: 2, height: 2 };
  assertEquals([0, 1, 2, 3].map((x) => contains(area, { x, y: 1 })), [false, true, true, false]);
  assertEquals([0, 1, 2, 3].map((y) => contains(area, { x: 1, y })), [false, true, true, false]);
});

Deno.test("clamp prefers the minimum when the range is empty", () => {
  assertEquals([clamp(-1, 0, 3), clamp(9, 0, 3), clamp(2, 0, -1)], [0, 3, 0]);
});
