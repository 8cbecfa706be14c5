/** The classic duel's tiles at three columns by two rows, which fit beside the brief's at 80 x 24. */
import type { Art } from "../../../board/art.ts";
import type { Inks } from "../../../board/sprite.ts";
import type { Look } from "../../../terminal/style.ts";
import { type Blocks, blocks, drawBlocks, facings, mirrored } from "../art/blocks.ts";
import {
  beamColor,
  blastInks,
  DANGER_COLORS,
  groundOf,
  pieceInks,
  tankInks,
} from "../art/colors.ts";
import { axisOf } from "../art/marks.ts";
import { type BlastStage, isPlayers, keyOf, type Tile } from "../art/tile.ts";

const PLAYER = facings(
  "▄█▄ twt ... | ▄▂▂ mww tt.",
  "███ tmt ... | ▀‾‾ mww tt.",
);
const ENEMY = facings(
  "_█_ .w. | █▂▂ mww",
  "███ mmm | █‾‾ mww",
);
const WRECK = blocks("▗▟▖ ryr", "▟▞▙ sss .r.");
const MIRROR = blocks("_▗▛", "▟▘_");
const BARREL = blocks("▐▂▌ mym .m.", "▐‾▌ mym .m.");
const CROSS = blocks("_╳_", "___");
const BEAMS = [blocks("▂▂▂", "‾‾‾"), blocks("_█_", "_█_"), blocks("▂█▂", "‾█‾")];
const BLASTS: Record<BlastStage, Blocks> = {
  flash: blocks("▚█▞ dmd", "▞█▚ dmd"),
  fire: blocks("▞█▚ dmd", "▚█▞ dmd"),
  smoke: blocks("▘▗▘ dmd", "▝▖▝ dmd"),
};

export const SLIM_ART: Art<Tile> = {
  cell: { width: 3, height: 2 },
  keyOf,
  paint(screen, tile) {
    const [sprite, inks] = spriteOf(tile, screen.look);
    drawBlocks(screen, sprite, { ...inks, ".": groundOf(tile) });
  },
};

function spriteOf(tile: Tile, { depth }: Look): [Blocks, Inks] {
  const { piece, tank, beam, blast, danger } = tile;
  if (blast) return [BLASTS[blast], blastInks(blast)];
  if (tank?.state === "wrecked") return [WRECK, tankInks(tank)];
  if (tank) return [(isPlayers(tank) ? PLAYER : ENEMY)[tank.facing], tankInks(tank)];
  if (piece === "barrel") return [BARREL, pieceInks(tile)];
  if (piece !== "floor") return [piece === "mirror/" ? MIRROR : mirrored(MIRROR), pieceInks(tile)];
  if (beam) return [BEAMS[axisOf(beam)]!, { m: beamColor(beam) }];
  if (danger) return [CROSS, { m: DANGER_COLORS[danger] }];
  return [blocks(depth === "16" ? "_·_" : "___", "___"), pieceInks(tile)];
}
