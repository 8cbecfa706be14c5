/** The colours of tiles that are drawn as text. */
import { blend, PALETTE as P } from "../../../board/palette.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look, Style } from "../../../terminal/style.ts";
import { type Figure, type Kind, kindOf, variantOf } from "./figures.ts";
import { HIGHLIGHT_HUES, LASER_HUES, TUNNEL_HUES } from "./hues.ts";
import { hidesIce, type Tile, topOf } from "./tile.ts";

/** A piece without a background stands on its terrain's. */
const STYLES: Readonly<Record<Kind, Style>> = {
  ground: { fg: P.grit, bg: P.ground },
  bridge: { fg: P.plankDark, bg: P.plank },
  flag: { fg: P.gold, bg: P.meadow },
  water: { fg: P.wave, bg: P.water },
  ice: { fg: P.glint, bg: P.ice },
  thinIce: { fg: P.crack, bg: P.thinIce },
  conveyor: { fg: P.arrowLight, bg: P.belt, bold: true },
  tunnel: { fg: P.void },
  solid: { fg: P.stone, bg: P.stoneDark },
  wreck: { fg: P.ash },
  block: { fg: P.woodDark, bg: P.wood },
  bricks: { fg: P.brickGlyph, bg: P.brickShade },
  crystal: { fg: P.crystal, bg: P.crystalShade, bold: true },
  antiTank: { fg: P.enemy, bold: true },
  mirror: { fg: P.mirrorGlyph },
  rotaryMirror: { fg: P.rotor },
  tank: { fg: P.tank, bold: true },
  deadTank: { fg: P.void, bg: P.flame },
  victor: { fg: P.void, bg: P.tank },
};

function terrainStyle(terrain: Figure): Style {
  const style = STYLES[kindOf(terrain)];
  return { ...style, bg: style.bg ?? TUNNEL_HUES[variantOf(terrain)] };
}

/** Writes a row of a tile. A flag's pole, a mirror's face and ice by a block have their own colour. */
export function writeRow(screen: Screen, y: number, text: string, tile: Tile, style: Style): void {
  screen.write(0, y, text, style);
  const isFlag = kindOf(tile.terrain) === "flag" && text[0] === "▕";
  if (isFlag && !tile.highlight) screen.write(0, y, "▕", { ...style, fg: P.white });
  const ice = hidesIce(tile) && !tile.highlight ? text.search(/[░╳_,]/) : -1;
  if (ice >= 0) screen.write(ice, y, text[ice]!, { ...style, ...STYLES[kindOf(tile.terrain)] });
  const face = text.search(/[╱╲/\\○]/);
  if (face < 0 || tile.object === undefined || tile.beam || tile.highlight) return;
  const isMirror = ["mirror", "rotaryMirror"].includes(kindOf(topOf(tile)!));
  if (isMirror) screen.write(face, y, text[face]!, { ...style, fg: P.silver, bold: true });
}

export function styleOf(tile: Tile, look: Look): Style {
  const style = look.depth === "none" ? colorlessStyle(tile) : coloredStyle(tile);
  if (tile.highlight) {
    const underline = tile.highlight === "cursor";
    return { fg: HIGHLIGHT_HUES[tile.highlight], bg: P.void, inverse: !style.inverse, underline };
  }
  // With few colours or none, the background cannot tell of ice under a piece, so a line does.
  const isOnIce = topOf(tile) !== undefined && kindOf(tile.terrain) === "ice";
  return { ...style, underline: isOnIce && (look.depth === "16" || look.depth === "none") };
}

function coloredStyle(tile: Tile): Style {
  const top = topOf(tile);
  const floor = terrainStyle(tile.terrain);
  let bg = floor.bg!;
  if (kindOf(tile.terrain) === "ground") bg = tile.isAlternate ? P.alternateGround : bg;
  else if (top !== undefined || tile.beam || tile.isImpact) bg = blend(bg, P.void, 0.6);
  else if (tile.isAlternate) bg = blend(bg, P.void, 0.06);

  if (tile.beam || tile.isImpact) return { fg: LASER_HUES[tile.shooter], bg, bold: true };
  if (tile.lineOfFire) bg = blend(bg, P.enemy, 0.2);
  if (top !== undefined && isGunOnGround(tile)) return { fg: P.white, bg: P.enemyDark, bold: true };
  if (top !== undefined) return { bg, ...STYLES[kindOf(top)] };
  return {
    ...floor,
    bg,
    fg: tile.lineOfFire && kindOf(tile.terrain) === "ground" ? P.enemy : floor.fg,
  };
}

/** Elsewhere an anti-tank goes without its red plate, which would hide the terrain. */
function isGunOnGround(tile: Tile): boolean {
  return kindOf(topOf(tile)!) === "antiTank" && kindOf(tile.terrain) === "ground";
}

/** Without colour, the eye finds the tank by inverse video. */
function colorlessStyle(tile: Tile): Style {
  const top = topOf(tile);
  return {
    bold: top !== undefined || tile.beam !== 0 || kindOf(tile.terrain) === "flag",
    inverse: tile.tank !== undefined || (top !== undefined && tile.beam !== 0),
  };
}
