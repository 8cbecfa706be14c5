/** Tiles in characters. Each leaves its last column empty, so that no two labels run together. */
import type { Art } from "../../../board/art.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import type { Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import type { Occupant } from "../rules/model.ts";
import { SYMBOLS } from "../text/displays.ts";
import { coarseSpaceOf, HUES, spaceOf, STROKE_HUES } from "./colors.ts";
import { type Flash, keyOf, type Tile } from "./tile.ts";

type Sprites = Record<Occupant | "blast", readonly string[]>;

const MEDIUM: Sprites = {
  ship: ["<E>", "╚╩╝"],
  klingon: ["»K«"],
  commander: ["»C«"],
  rammer: ["»R«"],
  sniper: ["»S«"],
  ghost: ["»G«"],
  cloaked: ["(?)"],
  base: ["[B]", "╰┴╯"],
  star: ["\\*/", "/│\\"],
  blast: ["###", "###"],
};

/** A Klingon leaves the last row for its energy. */
const LARGE: Sprites = {
  ship: ["╭─╮", "╰E╯", "╚═╩═╝"],
  klingon: ["▄ ▲ ▄", "▀▀K▀▀"],
  commander: ["█ ▲ █", "▀▀C▀▀"],
  rammer: ["▄█▄", "██R██"],
  sniper: ["│", "◄─S─►"],
  ghost: ["╭─╮", "╱ G ╲"],
  cloaked: ["░ ░", "░ ? ░"],
  base: ["╭─┴─╮", "┤ B ├", "╰─┬─╯"],
  star: ["\\│/", "─*─", "/│\\"],
  blast: ["\\###/", "#####", "/###\\"],
};

/** In empty space. */
const FLASH_MARKS: Partial<Record<Flash, [string, Style]>> = {
  "shot": ["○", { fg: P.gold, bold: true }],
  "enemy shot": ["○", { fg: P.enemy, bold: true }],
  "sparks": ["+", { fg: P.gold, bold: true }],
  "berth": [SYMBOLS.ship.toLowerCase(), { fg: HUES.ship, bold: true, inverse: true }],
};

/** From the largest down. */
export const TEXT_ARTS = [
  textArt({ width: 8, height: 4 }, LARGE),
  textArt({ width: 6, height: 3 }, LARGE),
  textArt({ width: 4, height: 2 }, MEDIUM),
  textArt({ width: 2, height: 1 }),
];

/** Without sprites, each thing is one letter. */
function textArt(cell: Size, sprites?: Sprites): Art<Tile> {
  return { cell, keyOf, paint: (screen, tile) => paint(screen, tile, sprites) };
}

function paint(screen: Screen, tile: Tile, sprites?: Sprites): void {
  const { what, energy, attacks, flash } = tile;
  const { width, height } = screen;
  const bg = (screen.look.depth === "256" ? coarseSpaceOf : spaceOf)(tile);
  const write = (y: number, text: string, style: Style) =>
    screen.write((width - text.length) >> 1, y, text, { bg, ...style });
  screen.fill({ x: 0, y: 0, width, height }, { bg });
  const figure = flash === "blast" ? flash : what;
  if (!figure) return void write((height - 1) >> 1, ...markOf(screen, tile));
  const isLit = flash === "hit" || flash === "target";
  const fg = figure === "blast" ? P.flame : flash === "hit" ? P.white : HUES[figure];
  const rows = sprites?.[figure] ?? [figure === "blast" ? "#" : SYMBOLS[figure]];
  rows.forEach((row, y) => write(y, row, { fg, bold: true, inverse: isLit }));
  if (energy && height > 1) {
    write(Math.min(2, height - 1), energy, attacks ? { fg, inverse: true } : { fg: P.label });
  }
}

function markOf({ look }: Screen, tile: Tile): [string, Style] {
  const { flash, strokes = [], goal, danger } = tile;
  const stroke = strokes.findLast(({ glyph }) => glyph);
  const mark = flash && FLASH_MARKS[flash];
  if (mark) return mark;
  if (stroke) return [stroke.glyph!, { fg: STROKE_HUES[stroke.kind], bold: true }];
  if (danger === "lane") return ["x", { fg: P.gold, bold: true }];
  if (goal) return [SYMBOLS[goal].toLowerCase(), { fg: HUES[goal] }];
  if (danger) return [":", { fg: HUES.klingon }];
  return [look.ascii ? "." : "·", { fg: P.stone }];
}
