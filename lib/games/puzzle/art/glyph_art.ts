/** Tiles as two columns of text. */
import type { Art } from "../../../board/art.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { type Figure, kindOf, variantOf } from "./figures.ts";
import {
  ASCII_SHAPES,
  COLORLESS_SHAPES,
  type GlyphShapes,
  UNICODE_SHAPES,
} from "./glyph_shapes.ts";
import { styleOf, writeRow } from "./glyph_styles.ts";
import {
  ACROSS,
  hidesIce,
  hidesSomething,
  keyOf,
  type Sides,
  type Tile,
  topOf,
  UPRIGHT,
} from "./tile.ts";

export const GLYPH_ART: Art<Tile> = {
  cell: { width: 2, height: 1 },
  keyOf,
  paint(screen: Screen, tile: Tile): void {
    const style = styleOf(tile, screen.look);
    // The tank's one-column mark is an anti-tank's too, so it must differ in more than colour.
    const isMarkOfTank = tile.tank !== undefined && !tile.highlight &&
      noteOf(tile, screen.look) !== undefined;
    const text = pairOf(tile, screen.look);
    writeRow(screen, 0, text, tile, isMarkOfTank ? { ...style, inverse: true } : style);
  },
};

function shapesIn({ ascii, depth }: Look): GlyphShapes {
  if (ascii) return ASCII_SHAPES;
  return depth === "none" ? COLORLESS_SHAPES : UNICODE_SHAPES;
}

export function markOf(shown: Figure, look: Look): string {
  return shapesIn(look).marks[kindOf(shown)][variantOf(shown)]!;
}

/** One character for what shares the cell with the piece on top, if that needs saying. */
export function noteOf(tile: Tile, look: Look): string | undefined {
  if (tile.highlight === "alert") return "!";
  if (tile.tank !== undefined && tile.object !== undefined) return markOf(tile.object, look);
  const isOnThinIce = topOf(tile) !== undefined && kindOf(tile.terrain) === "thinIce";
  return hidesSomething(tile) || hidesIce(tile) || isOnThinIce
    ? markOf(tile.terrain, look)
    : undefined;
}

/** Picks from a list of three: across, upright, and both. */
export function lineOf<Shape>(sides: Sides, lines: readonly Shape[]): Shape {
  return lines[sides === ACROSS ? 0 : sides === UPRIGHT ? 1 : 2]!;
}

function pairOf(tile: Tile, look: Look): string {
  const shapes = shapesIn(look);
  const top = topOf(tile);
  const shown = top ?? tile.terrain;
  const note = noteOf(tile, look);
  if (tile.isImpact) return shapes.impact;
  if (note !== undefined) return markOf(shown, look) + note;
  if (top === undefined && tile.beam) return lineOf(tile.beam, shapes.beams[tile.shooter]);
  if (top === undefined && tile.lineOfFire) {
    const line = lineOf(tile.lineOfFire, shapes.linesOfFire);
    return kindOf(shown) === "ground" ? line : line[0] + markOf(shown, look);
  }
  return shapes.pairs[kindOf(shown)][variantOf(shown)]!;
}
