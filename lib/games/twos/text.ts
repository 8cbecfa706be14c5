/** Twos in words. */
import { counted, grouped } from "../../core/text.ts";
import type { Scene } from "../../shell/scene.ts";
import type { Best } from "./best_scores.ts";
import type { TwosGame } from "./game.ts";
import { largestTile, valuesOf } from "./rules.ts";

export const HELP_PAGE: Scene["help"] = {
  title: "Twos",
  about: [
    "Slide all the tiles one way. Two equal tiles that meet join into one of twice the value, " +
    "which is added to your score. Every move brings a new 2 or 4. Make 2048 to win, and go on " +
    "for as long as you can move. To slide with the mouse, drag that way.",
  ],
  more: [
    "Undo, hints and the computer's play make a game assisted. Assisted games have a best score " +
    "of their own.",
    "",
    "Tip: keep your largest tile in a corner.",
    "After 2048, by Gabriele Cirulli.",
  ],
};

const NARROWEST_COLUMN = 4;

export function describeGame(game: TwosGame, best: Best): string[] {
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
export function summarize({ size, position, moveCount }: TwosGame): string {
  return `${size} x ${size}, score ${grouped(position.score)}, ` +
    `largest tile ${largestTile(position.board)}, ${counted(moveCount, "move")}`;
}
