/** Shapes made of block characters. */
import type { Point } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color } from "../../../terminal/style.ts";
import type { Shape } from "./marks.ts";

/** One colour, or one for each character. */
type Ink = Color | ((at: Point) => Color);

/** Stands for the upper quarter of a character, which is `▆` with its colours swapped. */
const UPPER_QUARTER = "‾";

export function drawBlocks(screen: Screen, shape: Shape, paper: Ink, ink: Ink): void {
  shape.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      const [bg, fg] = [paper, ink].map((hue) => typeof hue === "number" ? hue : hue({ x, y }));
      if (glyph === UPPER_QUARTER) screen.write(x, y, "▆", { fg: bg, bg: fg });
      // A background leaves no seam where a font's blocks fall short of the line.
      else if (glyph === "█") screen.write(x, y, " ", { bg: fg });
      else screen.write(x, y, glyph, { fg, bg });
    })
  );
}
