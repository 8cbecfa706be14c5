/** A field of 13 x 9 cells on the screen, in the largest art that fits. */
import type { Art } from "../../../board/art.ts";
import { type ArtSize, type Board, BoardLayout } from "../../../board/layout.ts";
import type { Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { FIELD_SIZE } from "../rules/field.ts";
import { BLOCK_ART } from "./block_art.ts";
import { NARROW_LETTER_ART, WIDE_LETTER_ART } from "./letter_art.ts";
import { type FieldPicture, tilesOf } from "./picture.ts";
import { PixelArt } from "./pixel_art.ts";
import { EIGHT_PIXELS, SIX_PIXELS } from "./sprites.ts";
import type { Tile } from "./tile.ts";

const COLOR_ARTS = [new PixelArt(EIGHT_PIXELS), new PixelArt(SIX_PIXELS), BLOCK_ART];

const BOARD: Board<Tile> = {
  grid: { width: FIELD_SIZE.width - 2, height: FIELD_SIZE.height - 2 },
  arts,
};

export class FieldView extends BoardLayout<Tile> {
  static fitting(space: Size, look: Look, artSize: ArtSize): FieldView {
    return new FieldView(BOARD, space, look, artSize);
  }

  draw(screen: Screen, picture: FieldPicture): void {
    this.drawTiles(screen, tilesOf(picture));
  }
}

function arts({ ascii, depth }: Look): Art<Tile>[] {
  return [...ascii || depth === "none" ? [WIDE_LETTER_ART] : COLOR_ARTS, NARROW_LETTER_ART];
}
