/** Tiles in colour at four columns by two rows, which is what 80 x 24 has room for. */
import type { Art } from "../../../board/art.ts";
import { PALETTE } from "../../../board/palette.ts";
import type { Inks } from "../../../board/sprite.ts";
import type { Look } from "../../../terminal/style.ts";
import { drawBadges } from "./badges.ts";
import * as SPRITES from "./block_sprites.ts";
import { type Blocks, blocks, drawBlocks } from "./blocks.ts";
import {
  beamColor,
  blastInks,
  CINDER,
  DANGER_COLORS,
  groundOf,
  MARK_COLORS,
  pieceInks,
  shadesOf,
  tankInks,
} from "./colors.ts";
import { axisOf, POINTERS } from "./marks.ts";
import { floorMarkOf, hasRim, isOpen, keyOf, showsBeam, showsBlast, type Tile } from "./tile.ts";
import { sceneryColorsOf, sceneryOf } from "./zones.ts";

export const BLOCK_ART: Art<Tile> = {
  cell: { width: 4, height: 2 },
  keyOf,
  paint(screen, tile) {
    const [sprite, inks] = spriteOf(tile, screen.look);
    drawBlocks(screen, sprite, { ...inks, ".": groundOf(tile) });
    drawBadges(screen, tile, POINTERS);
  },
};

function spriteOf(tile: Tile, { depth }: Look): [Blocks, Inks] {
  const { piece, tank, beam, blast, arrow, danger } = tile;
  if (blast && showsBlast(tile)) return [SPRITES.BLASTS[blast], blastInks(blast)];
  if (tank?.state === "wrecked") return [SPRITES.WRECK, tankInks(tank)];
  if (tank) return [SPRITES.TANKS[tank.kind][tank.facing], tankInks(tank)];
  if (beam && isOpen(piece) && showsBeam(tile)) {
    const sprites = beam.strength === "aim" ? SPRITES.AIMS : SPRITES.BEAMS;
    return [sprites[axisOf(beam)]!, { m: beamColor(beam) }];
  }
  if (piece === "wall") {
    const [upper, lower] = SPRITES.WALLS[sceneryOf(tile)];
    return [blocks(hasRim(tile, "up") ? SPRITES.WALL_RIM : upper, lower), pieceInks(tile)];
  }
  if (piece !== "floor") return [SPRITES.PIECES[piece], pieceInks(tile)];
  const mark = floorMarkOf(tile);
  if (mark) return [SPRITES.MARKS[mark], shadesOf(MARK_COLORS[mark])];
  if (arrow) {
    const row = `_${POINTERS[arrow].repeat(2)}_`;
    return [blocks(row, row), { m: PALETTE.gold }];
  }
  if (danger) return [SPRITES.DANGERS[danger], { m: DANGER_COLORS[danger] }];
  if (tile.isScorched) return [SPRITES.DEBRIS, { m: CINDER }];
  const floor = SPRITES.FLOORS[sceneryOf(tile)][tile.isAlternate ? 1 : 0];
  return [depth === "16" ? SPRITES.DOTTED_FLOOR : floor, { m: sceneryColorsOf(tile).grain }];
}
