import { centered } from "../../../shell/drawing.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { readPalette } from "../palette_choice.ts";
import { twosProgress } from "../progress.ts";
import { drawBoard } from "./board.ts";
import { layOut } from "./layout.ts";
import { type Palette, PALETTES } from "./palette.ts";
import type { GameContext, Overview } from "../../../shell/definition.ts";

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
