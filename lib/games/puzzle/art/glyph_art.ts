/** Tiles as two columns of text. */
import type { Screen } from "../../../terminal/screen.ts";
import type { Color, Style } from "../../../terminal/style.ts";
import { type Figure, type Kind, kindOf, variantOf } from "./figures.ts";
import { ASCII_SHAPES, type GlyphShapes, UNICODE_SHAPES } from "./glyph_shapes.ts";
import { blend, HIGHLIGHT_HUES, isPale, LASER_HUES, PALETTE as P, TUNNEL_HUES } from "./palette.ts";
import { ACROSS, type Art, type Sides, type Tile, UPRIGHT } from "./tile.ts";

export const GLYPH_ART: Art = {
  cell: { width: 2, height: 1 },
  paint(screen: Screen, tile: Tile): void {
    const shapes = screen.look.ascii ? ASCII_SHAPES : UNICODE_SHAPES;
    screen.write(0, 0, textOf(tile, shapes), styleOf(tile));
  },
};

/** A piece without a background stands on its terrain's. */
const STYLES: Readonly<Record<Kind, Style>> = {
  ground: { fg: P.grit, bg: P.ground },
  bridge: { fg: P.plankDark, bg: P.plank },
  flag: { fg: P.void, bg: P.gold, bold: true },
  water: { fg: P.wave, bg: P.water },
  ice: { fg: P.glint, bg: P.ice },
  thinIce: { fg: P.crack, bg: P.thinIce },
  conveyor: { fg: P.arrow, bg: P.belt },
  tunnel: { fg: P.void, bold: true },
  solid: { fg: P.stone, bg: P.stoneDark },
  wreck: { fg: P.ash },
  block: { fg: P.woodDark, bg: P.wood, bold: true },
  bricks: { fg: P.mortar, bg: P.brick },
  crystal: { fg: P.crystal, bold: true },
  antiTank: { fg: P.enemy, bold: true },
  mirror: { fg: P.silver, bold: true },
  rotaryMirror: { fg: P.rotor, bold: true },
  tank: { fg: P.tank, bold: true },
  deadTank: { fg: P.white, bg: P.enemyDark, bold: true },
  victor: { fg: P.void, bg: P.tank, bold: true },
};

function textOf(tile: Tile, shapes: GlyphShapes): string {
  const top = tile.tank ?? tile.object;
  const markOf = (shown: Figure) => shapes.marks[kindOf(shown)][variantOf(shown)]!;
  const pairOf = (shown: Figure) => shapes.pairs[kindOf(shown)][variantOf(shown)]!;
  const onGround = kindOf(tile.terrain) === "ground";
  if (tile.isImpact) return shapes.impact;
  if (top !== undefined) return onGround ? pairOf(top) : markOf(top) + markOf(tile.terrain);
  if (tile.beam) return lineOf(tile.beam, shapes.beams[tile.shooter]);
  if (!tile.lineOfFire) return pairOf(tile.terrain);
  const line = lineOf(tile.lineOfFire, shapes.linesOfFire);
  return onGround ? line : line[0] + markOf(tile.terrain);
}

function lineOf(sides: Sides, lines: readonly string[]): string {
  return lines[sides === ACROSS ? 0 : sides === UPRIGHT ? 1 : 2]!;
}

function styleOf(tile: Tile): Style {
  const top = tile.tank ?? tile.object ?? tile.terrain;
  let style = { bg: floorOf(tile), ...STYLES[kindOf(top)] };
  if (isPale(style.bg) && isPale(style.fg!) && top !== tile.terrain) style.fg = P.void;
  if (tile.lineOfFire) style.bg = blend(style.bg, P.enemy, 0.2);
  if (tile.beam || tile.isImpact) style = { ...style, fg: LASER_HUES[tile.shooter], bold: true };
  if (!tile.highlight) return style;
  const underline = tile.highlight === "cursor";
  return { fg: HIGHLIGHT_HUES[tile.highlight], bg: P.void, inverse: true, underline };
}

function floorOf({ terrain }: Tile): Color {
  return STYLES[kindOf(terrain)].bg ?? TUNNEL_HUES[variantOf(terrain)]!;
}
