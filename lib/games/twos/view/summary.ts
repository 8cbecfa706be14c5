/** What a game came to, shown when it ends. */
import { counted, grouped } from "../../../core/text.ts";
import { CANCEL, drawDialog } from "../../../shell/dialogs.ts";
import type { Command, Dialog } from "../../../shell/scene.ts";
import { GOOD, MUTED, TITLE } from "../../../shell/theme.ts";
import type { TwosGame } from "../rules/game.ts";
import { largestTile, WINNING_TILE } from "../rules/moves.ts";
import type { Ending } from "../saves.ts";
import { drawLoneTile, LONE_TILE } from "./board.ts";
import type { Palette } from "./palette.ts";

export interface Summary {
  readonly game: TwosGame;
  /** The best score, and the endings, of the games of its size and kind. */
  readonly best: number;
  readonly endings: readonly Ending[];
  readonly palette: Palette;
}

const LABEL_WIDTH = 8;
const TEXT_WIDTH = 32;
const TILE_GAP = 3;

/** Arrows do nothing in it, since the player is still pressing them as the game ends. */
export function summaryDialog(summary: Summary, commands: readonly Command[]): Dialog {
  const { game, best, endings, palette } = summary;
  const { board, score } = game.position;
  const others = endings.filter(({ seed }) => seed !== game.seed);
  const place = 1 + others.filter((other) => other.score > score).length;
  const kind = game.assisted ? "assisted game" : "game";
  const facts: [string, string][] = [
    ["Score", grouped(score)],
    ["Moves", grouped(game.moveCount)],
    ["Place", `${grouped(place)} of ${counted(others.length + 1, kind)}`],
  ];
  const verdict = score >= best
    ? `★ Your best ${game.assisted ? "assisted " : ""}score!`
    : `${grouped(best - score)} short of your best`;
  const title = game.won ? `Game over: you made ${WINNING_TILE}` : "Game over";
  return {
    halts: true,
    commands: [...commands, { ...CANCEL, label: "see the board" }],
    draw(screen, { table }) {
      const content = { width: LONE_TILE.width + TILE_GAP + TEXT_WIDTH, height: 7 };
      const inside = drawDialog(screen, title, content, table.hints());
      const hasTile = inside.width >= content.width;
      const left = Math.max(0, (inside.width - content.width) >> 1);
      if (hasTile) drawLoneTile(inside, { x: left, y: 1 }, largestTile(board), palette);
      const x = hasTile ? left + LONE_TILE.width + TILE_GAP : 0;
      facts.forEach(([label, value], index) => {
        inside.write(x, 1 + index, label, MUTED);
        inside.write(x + LABEL_WIDTH, 1 + index, value, TITLE);
      });
      inside.write(x, 5, verdict, score >= best ? GOOD : {});
    },
  };
}
