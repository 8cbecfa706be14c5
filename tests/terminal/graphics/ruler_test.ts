import { assertEquals } from "@std/assert";
import { cellByRulers } from "../../../lib/terminal/graphics/ruler.ts";

Deno.test("cellByRulers measures a window that is just as wide as xterm's limit", () => {
  const reaches = [0, 99, 97, 83].map((x) => ({ x, y: 1 }));
  const cell = cellByRulers({ width: 1000, height: 600 }, { width: 100, height: 30 }, reaches);
  assertEquals(cell, { width: 10, height: 20 });
});
