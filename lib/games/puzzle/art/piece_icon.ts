import { painterOf } from "../../../board/art.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Piece } from "../rules/pieces.ts";
import { GLYPH_ART } from "./glyph_art.ts";
import { tileOfPiece } from "./tile.ts";

/** Draws any code of a level's cell as the small board does, two columns wide. */
export function drawPieceIcon(screen: Screen, x: number, y: number, piece: Piece): void {
  screen.paste(x, y, painterOf(GLYPH_ART, screen.look)(tileOfPiece(piece)));
}
