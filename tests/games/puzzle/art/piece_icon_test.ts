import { assertEquals } from "@std/assert";
import { drawPieceIcon } from "../../../../lib/games/puzzle/art/piece_icon.ts";
import { Screen } from "../../../../lib/terminal/screen.ts";
import type { Look } from "../../../../lib/terminal/style.ts";
import { BARE } from "../../../support/scenes.ts";
import { LOOKS } from "./sights.ts";

function icon(piece: number, look: Look, x = 0): string {
  const screen = Screen.blank({ width: 4, height: 1 }, look);
  drawPieceIcon(screen, x, 0, piece);
  return screen.rows()[0]!;
}

Deno.test("drawPieceIcon has an icon for each of the 34 pieces, whatever the code", () => {
  for (const look of LOOKS) {
    const icons = new Set(Array.from({ length: 256 }, (_, code) => icon(code, look)));
    assertEquals(icons.size, 34);
    assertEquals([...icons].filter((text) => text.length > 2 || text.includes("?")), []);
  }
});

Deno.test("drawPieceIcon is clipped at either edge", () => {
  assertEquals([-2, -1, 1, 3, 4].map((x) => icon(1, BARE, x)), ["", "^", " T^", "   T", ""]);
});
