/** The board with its coordinates, in the largest art that a window has room for. */
import type { Point, Size } from "../../../core/grid.ts";
import type { ArtSize } from "../../../shell/settings.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { type Cell, cellAt, OFF_BOARD, pointOf } from "../rules/board.ts";
import { BOARD_ORIGIN, drawBezel, framedSize } from "./bezel.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import { type BoardPicture, tilesOf } from "./picture.ts";
import { PixelArt } from "./pixel_art.ts";
import { EIGHT_PIXELS } from "./sprites/eight_pixels.ts";
import { FOUR_PIXELS } from "./sprites/four_pixels.ts";
import { SIX_PIXELS } from "./sprites/six_pixels.ts";
import { type Art, TileSet } from "./tile.ts";
import { WIDE_GLYPH_ART } from "./wide_glyph_art.ts";

export type { Beam, BoardPicture } from "./picture.ts";

/** The most columns that a cell may take. */
const WIDEST_CELL: Readonly<Record<ArtSize, number>> = { small: 2, medium: 4, large: 8, auto: 8 };

const PIXEL_ARTS = [EIGHT_PIXELS, SIX_PIXELS, FOUR_PIXELS].map((sheet) => new PixelArt(sheet));

export class BoardView {
  /** With the coordinates. */
  readonly size: Size;
  /** The art in use, and then the smaller ones. */
  readonly arts: readonly Art[];
  readonly #art: Art;

  private constructor(arts: readonly Art[]) {
    this.arts = arts;
    this.#art = arts[0]!;
    this.size = framedSize(this.#art.cell);
  }

  /** Where nothing fits, it is the smallest. A view is cheap: make one for every frame. */
  static fitting(space: Size, look: Look, artSize: ArtSize): BoardView {
    const arts = largerArts(look).filter(({ cell }) => {
      const { width, height } = framedSize(cell);
      return cell.width <= WIDEST_CELL[artSize] && width <= space.width && height <= space.height;
    });
    return new BoardView([...arts, GLYPH_ART]);
  }

  draw(screen: Screen, picture: BoardPicture): void {
    const { cell: size } = this.#art;
    const tileSet = TileSet.of(this.#art, screen.look);
    const tiles = tilesOf(picture);
    const cursor = tiles.findIndex(({ highlight }) => highlight === "cursor");
    drawBezel(screen, size, cursor < 0 ? picture.position.tank : cursor);
    tiles.forEach((tile, cell) => {
      const { x, y } = pointOf(cell);
      tileSet.draw(screen, BOARD_ORIGIN.x + x * size.width, BOARD_ORIGIN.y + y * size.height, tile);
    });
  }

  /** `point` is relative to the screen that the board is drawn on. */
  cellAt(point: Point): Cell | undefined {
    const cell = cellAt(
      Math.floor((point.x - BOARD_ORIGIN.x) / this.#art.cell.width),
      Math.floor((point.y - BOARD_ORIGIN.y) / this.#art.cell.height),
    );
    return cell === OFF_BOARD ? undefined : cell;
  }
}

/** From the largest down. */
function largerArts({ ascii, depth }: Look): readonly Art[] {
  return ascii || depth === "none" ? [WIDE_GLYPH_ART] : PIXEL_ARTS;
}
