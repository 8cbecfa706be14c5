/** The tiles that the smallest pixel art draws in finer block characters. */
import type { Canvas } from "../../../board/canvas.ts";
import type { Inks } from "../../../board/sprite.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { kindOf, variantOf } from "./figures.ts";
import { FINE_BEAMS, FINE_SPRITES, type FineSprite } from "./sprites/fine_sprites.ts";
import { inksOf, laserInks } from "./sprites/sprite.ts";
import { ACROSS, type Tile, topOf, UPRIGHT } from "./tile.ts";

interface InkedSprite {
  readonly rows: readonly string[];
  readonly inks: Inks;
}

/** A blast or a highlight needs the whole cell, and so the plain pixels. */
export function fineSpriteOf(tile: Tile): InkedSprite | undefined {
  const top = topOf(tile);
  if (tile.isImpact || tile.highlight === "cursor" || tile.highlight === "selection") {
    return undefined;
  }
  if (top === undefined && tile.beam) {
    const rows: FineSprite | undefined =
      FINE_BEAMS[tile.shooter][[ACROSS, UPRIGHT].indexOf(tile.beam)];
    return rows && { rows, inks: laserInks(tile.shooter) };
  }
  const [kind, variant] = [kindOf(top ?? tile.terrain), variantOf(top ?? tile.terrain)];
  const sprites = FINE_SPRITES[kind];
  const rows = sprites?.[variant % sprites.length]?.map((row) => row.replace("?", `${variant}`));
  return rows && { rows, inks: inksOf(kind, variant) };
}

/** Over the floor that `canvas` holds. */
export function drawFineSprite(screen: Screen, canvas: Canvas, { rows, inks }: InkedSprite): void {
  rows.forEach((row, y) => {
    const [glyphs, fronts, backs] = row.split(" ") as [string, string, string];
    [...glyphs].forEach((glyph, x) => {
      if (glyph === "_" && backs[x] === ".") return;
      const floor = canvas.colorAt({ x, y: 3 * y });
      const style = { fg: inks[fronts[x]!] ?? floor, bg: inks[backs[x]!] ?? floor };
      screen.write(x, y, glyph.replace("_", " "), style);
    });
  });
}
