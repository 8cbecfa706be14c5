/** A corner of a level, to show what a skin looks like. */
import { placeTiles } from "../../../board/bitmap/bitmap_art.ts";
import { type Board, BoardLayout } from "../../../board/layout.ts";
import { flatten } from "../../../terminal/graphics/image.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type Color, color } from "../../../terminal/style.ts";
import { pieceOfLetter } from "../rules/pieces.ts";
import { bitmapArt } from "./bitmap_art.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import type { Skin } from "./skin_sprites.ts";
import { type Tile, tileOfPiece } from "./tile.ts";

const SAMPLE = ["#%~~F", "e.B~<", "*dd.Q", "T.=-0"];
const GRID = { width: SAMPLE[0]!.length, height: SAMPLE.length };
const TILES = [...SAMPLE.join("")].map((letter) => tileOfPiece(pieceOfLetter(letter)!));

/** In pixels; or else in half blocks, given 256 colours. With no skin it shows our own art. */
export function drawSkinPreview(screen: Screen, skin: Skin | undefined): void {
  const { graphics, ascii, depth } = screen.look;
  screen.picture.wantsPixels = true;
  if (graphics) {
    const board: Board<Tile> = {
      grid: GRID,
      arts: () => [GLYPH_ART],
      bitmap: ({ beat }) => bitmapArt(skin, beat),
    };
    new BoardLayout(board, screen, screen.look, "auto").drawTiles(screen, TILES);
  } else if (!ascii && (depth === "true" || depth === "256")) drawInHalfBlocks(screen, skin);
}

function drawInHalfBlocks(screen: Screen, skin: Skin | undefined): void {
  const side = Math.floor(Math.min(screen.width / GRID.width, 2 * screen.height / GRID.height));
  const whole = { x: 0, y: 0, width: side * GRID.width, height: side * GRID.height };
  const tiling = { origin: whole, columns: GRID.width, tile: { width: side, height: side } };
  const { rgba } = flatten(placeTiles(bitmapArt(skin), tiling, TILES), whole);
  function colorAt(x: number, y: number): Color {
    const at = (y * whole.width + x) * 4;
    return color(rgba[at]! << 16 | rgba[at + 1]! << 8 | rgba[at + 2]!, "black");
  }
  for (let y = 0; y < whole.height; y += 2) {
    for (let x = 0; x < whole.width; x++) {
      screen.write(x, y / 2, "▀", { fg: colorAt(x, y), bg: colorAt(x, y + 1) });
    }
  }
}
