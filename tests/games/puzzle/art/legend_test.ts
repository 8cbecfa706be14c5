import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { drawLegend, legendSize } from "../../../../lib/games/puzzle/art/legend.ts";
import { Screen } from "../../../../lib/terminal/screen.ts";
import { BARE } from "../../../support/scenes.ts";
import { SETTINGS } from "./sights.ts";

const LEGEND_SIZE = legendSize({ width: 0, height: 0 });

Deno.test("drawLegend puts each piece beside its name and its meaning", () => {
  const screen = Screen.blank(LEGEND_SIZE, BARE);
  drawLegend(screen);
  const text = screen.rows().join("\n");
  assertStringIncludes(text, "A> Anti-tank shoot its muzzle");
  assertStringIncludes(text, "(2 Tunnel    joins the same digit");
  assertStringIncludes(text, "== Laser     an anti-tank's");
});

Deno.test("drawLegend is whole in any art, and takes the size that legendSize gives", () => {
  for (const { view, look, name } of SETTINGS) {
    for (const height of [LEGEND_SIZE.height, 30, 60]) {
      const size = legendSize({ width: 76, height }, view);
      assert(size.height <= height, name);
      const screen = Screen.blank(size, look);
      drawLegend(screen, view);
      assertStringIncludes(screen.rows().join("\n"), "an anti-tank's");
      assertStringIncludes(screen.rows().join("\n"), "things slide on it");
      assertEquals(size.height > LEGEND_SIZE.height, height >= 30 && view.arts.length > 1, name);
    }
  }
});
