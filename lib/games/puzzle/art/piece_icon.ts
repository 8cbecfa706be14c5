import { painterOf } from "../../../board/art.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Piece } from "../rules/pieces.ts";
import { BoardView } from "./board_view.ts";
import { tileOfPiece } from "./tile.ts";

/** Draws any code of a level's cell as the small board does, two columns wide. */
export function drawPieceIcon(screen: Screen, x: number, y: number, piece: Piece): void {
  const art = BoardView.fitting(screen, screen.look, "small").arts.at(-1)!;
  screen.paste(x, y, painterOf(art, screen.look)(tileOfPiece(piece)));
}
