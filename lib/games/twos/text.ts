/** A game in words. */
import { counted, grouped } from "../../core/text.ts";
import type { Best } from "./best_scores.ts";
import type { Game } from "./game.ts";
import { largestTile, valuesOf } from "./rules.ts";

const NARROWEST_COLUMN = 4;

export function describeGame(game: Game, best: Best): string[] {
  const { board, score } = game.position;
  const width = Math.max(NARROWEST_COLUMN, String(largestTile(board)).length);
  const rows = valuesOf(board)
    .map((row) => row.map((value) => String(value || ".").padStart(width)).join(" "));
  const record = game.assisted ? `Best assisted ${best.assisted}` : `Best ${best.unassisted}`;
  return [
    `Score ${score}  ${record}  Moves ${game.moveCount}`,
    ...rows,
    ...game.isOver ? ["Game over: u undoes a move, n starts a new game"] : [],
    "",
  ];
}

/** `4 x 4, score 1,024, largest tile 128, 140 moves`. */
export function summarize({ size, position, moveCount }: Game): string {
  return `${size} x ${size}, score ${grouped(position.score)}, ` +
    `largest tile ${largestTile(position.board)}, ${counted(moveCount, "move")}`;
}
