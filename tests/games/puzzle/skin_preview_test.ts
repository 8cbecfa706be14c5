import { assertEquals } from "@std/assert";
import { drawSkinPreview } from "../../../lib/games/puzzle/art/skin_preview.ts";
import { renderChanges } from "../../../lib/terminal/diff.ts";
import { Screen } from "../../../lib/terminal/screen.ts";
import { COLOR_DEPTHS } from "../../../lib/terminal/style.ts";

Deno.test("a skin's preview can be shown at every depth, and has half blocks from 256 colours", () => {
  const hasBlocks = COLOR_DEPTHS.map((depth) => {
    const screen = Screen.blank({ width: 40, height: 16 }, { depth, ascii: false });
    drawSkinPreview(screen, undefined);
    return renderChanges(undefined, screen).includes("▀");
  });
  assertEquals(hasBlocks, [true, true, false, false]);
});
