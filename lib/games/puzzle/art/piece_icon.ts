import type { Screen } from "../../../terminal/screen.ts";
import type { Piece } from "../rules/pieces.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import { tileOfPiece, TileSet } from "./tile.ts";

/** Draws any code of a level's cell as the small board does, two columns wide. */
export function drawPieceIcon(screen: Screen, x: number, y: number, piece: Piece): void {
  TileSet.of(GLYPH_ART, screen.look).draw(screen, x, y, tileOfPiece(piece));
}
