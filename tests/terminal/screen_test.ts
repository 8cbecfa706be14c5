import { assertEquals } from "@std/assert";
import { Screen } from "../../lib/terminal/screen.ts";
import { color } from "../../lib/terminal/style.ts";
import { BARE, cellOf, FULL_COLOR } from "../support/scenes.ts";

function blank(look = FULL_COLOR): Screen {
  return Screen.blank({ width: 6, height: 3 }, look);
}

Deno.test("Screen.write clips at every edge, and returns the next column", () => {
  const screen = blank();
  assertEquals(screen.write(-2, 0, "abcd"), 2);
  screen.write(4, 1, "wxyz");
  screen.write(0, -1, "above");
  screen.write(0, 3, "below");
  assertEquals(screen.rows(), ["cd", "    wx", ""]);
});

Deno.test("Screen.write lets no control code or emoji into a cell", () => {
  const screen = blank();
  screen.write(0, 0, "\x1b\n\t\x9b🙂");
  assertEquals(screen.rows()[0], "?? ???");
});

Deno.test("Screen.write gives Chinese and Japanese two columns, and never half of one", () => {
  const screen = blank();
  assertEquals(screen.write(0, 0, "戦車e\u0301"), 5);
  screen.write(-1, 1, "猫ねこの");
  screen.write(0, 2, "戦車道");
  screen.write(1, 2, "xy");
  assertEquals(screen.rows(), ["戦車é", " ねこ", " xy 道"]);
  assertEquals(blank(BARE).write(0, 0, "戦車"), 4);
});

Deno.test("Screen.region has its own corner, and cannot be drawn out of", () => {
  const screen = blank();
  const outer = screen.region({ x: 1, y: 1, width: 3, height: 9 });
  outer.fill({ x: -5, y: -5, width: 20, height: 20 }, {}, ".");
  const inner = outer.region({ x: 1, y: 1, width: 9, height: 9 });
  inner.write(0, 0, "abcd");
  inner.placeCursor(1, 0);
  inner.placeCursor(2, 0);
  assertEquals(screen.rows(), ["", " ...", " .ab"]);
  assertEquals(screen.picture.cursor, { x: 3, y: 2 });
});

Deno.test("Screen without colour keeps effects, and in ASCII uses stand-ins", () => {
  const [styled, plain] = [blank(BARE), blank(BARE)];
  styled.write(0, 0, "─", { fg: color(0xff0000, "red"), bg: color(0xff, "blue"), inverse: true });
  plain.write(0, 0, "-", { inverse: true });
  assertEquals(cellOf(styled, 0, 0), cellOf(plain, 0, 0));
  assertEquals(cellOf(styled, 0, 0).effects === cellOf(styled, 1, 0).effects, false);
});
