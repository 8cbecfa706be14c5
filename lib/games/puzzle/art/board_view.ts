/** The puzzle's board, which turns positions into tiles and clicks into cells. */
import type { Art } from "../../../board/art.ts";
import { type ArtSize, type Board, BoardLayout, type Click } from "../../../board/layout.ts";
import type { Point, Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { BOARD_SIDE, type Cell, cellAt, pointOf } from "../rules/board.ts";
import { bitmapArt } from "./bitmap_art.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import { type BoardPicture, tilesOf } from "./picture.ts";
import { PixelArt } from "./pixel_art.ts";
import { EIGHT_PIXELS } from "./sprites/eight_pixels.ts";
import { FOUR_PIXELS } from "./sprites/four_pixels.ts";
import { SIX_PIXELS } from "./sprites/six_pixels.ts";
import type { Skin } from "./skin_sprites.ts";
import type { Tile } from "./tile.ts";
import { WIDE_GLYPH_ART } from "./wide_glyph_art.ts";

export type { Beam, BoardPicture } from "./picture.ts";

const PIXEL_ARTS = [EIGHT_PIXELS, SIX_PIXELS, FOUR_PIXELS].map((sheet) => new PixelArt(sheet));

const BOARD: Board<Tile> = {
  grid: { width: BOARD_SIDE, height: BOARD_SIDE },
  arts,
  bitmap: (look) => bitmapArt(skinOf(look), look.beat),
};

export class BoardView extends BoardLayout<Tile> {
  static fitting(space: Size, look: Look, artSize: ArtSize): BoardView {
    return new BoardView(BOARD, space, look, artSize);
  }

  draw(screen: Screen, picture: BoardPicture): void {
    const tiles = tilesOf(picture);
    const cursor = tiles.findIndex(({ highlight }) => highlight === "cursor");
    const focus = pointOf(cursor < 0 ? picture.position.tank : cursor);
    this.drawTiles(screen, tiles, { focus, glides: picture.glides });
  }

  cellAt(click: Click, corner?: Point): Cell | undefined {
    const at = this.pointAt(click, corner);
    return at && cellAt(at.x, at.y);
  }
}

export function skinOf({ artwork }: Look): Skin | undefined {
  return artwork?.skin as Skin | undefined;
}

function arts({ ascii, depth }: Look): Art<Tile>[] {
  return [...ascii || depth === "none" ? [WIDE_GLYPH_ART] : PIXEL_ARTS, GLYPH_ART];
}
