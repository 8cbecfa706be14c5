import { counted, grouped } from "../../../core/text.ts";
import type { GameContext, Overview } from "../../../shell/definition.ts";
import { centered } from "../../../shell/drawing.ts";
import type { Store } from "../../../storage/store.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { DEFAULT_SIZE } from "../rules/moves.ts";
import { BestScores, GAME_FORMAT, readPalette } from "../saves.ts";
import { drawBoard } from "./board.ts";
import { layOut } from "./layout.ts";
import { type Palette, PALETTES } from "./palette.ts";

const SAMPLE = [
  [0, 0, 2, 0],
  [4, 2, 0, 0],
  [8, 16, 32, 2],
  [512, 256, 128, 64],
];

export function overview({ store }: GameContext): Overview {
  const palette = PALETTES[readPalette(store)];
  return { progress: twosProgress(store), drawPreview: (screen) => drawPreview(screen, palette) };
}

/** One line for the menu, such as `Best 12,340 · a game in progress`; empty before any play. */
export function twosProgress(store: Store): string {
  const { unassisted, assisted } = new BestScores(store, DEFAULT_SIZE).best;
  const games = store.keys(GAME_FORMAT).length;
  const parts: string[] = [];
  if (unassisted > 0) parts.push(`Best ${grouped(unassisted)}`);
  else if (assisted > 0) parts.push(`Best ${grouped(assisted)} (assisted)`);
  if (games > 0) parts.push(`${games === 1 ? "a game" : counted(games, "game")} in progress`);
  return parts.join(" · ");
}

function drawPreview(screen: Screen, palette: Palette): void {
  const layout = layOut(screen, screen.look, SAMPLE.length, "medium");
  const sprites = SAMPLE.flatMap((row, y) => row.map((value, x) => ({ x, y, value })))
    .filter(({ value }) => value > 0);
  drawBoard(
    screen,
    { ...layout, board: centered(screen, layout.board) },
    SAMPLE.length,
    sprites,
    palette,
  );
}
