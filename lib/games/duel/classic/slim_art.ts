/** The classic duel's tiles at three columns by two rows, which fit beside the brief's at 80 x 24. */
import type { Art } from "../../../board/art.ts";
import { PALETTE } from "../../../board/palette.ts";
import { DIRECTIONS, type Point } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { drawBlocks } from "../art/blocks.ts";
import {
  beamColor,
  BLAST_COLORS,
  DANGER_COLORS,
  DRUM,
  glassOf,
  groundOf,
  TANK_COLORS,
} from "../art/colors.ts";
import { axisOf, type Facings, type Shape } from "../art/marks.ts";
import { type BlastStage, isPlayers, keyOf, type Tile } from "../art/tile.ts";

const PLAYER: Facings = [["▖┃▗", "█▇█"], ["▜▛▂", "▟▙‾"], ["███", "▘┃▝"], ["▂▜▛", "‾▟▙"]];
const ENEMY: Facings = [[" ┃ ", "▟█▙"], ["▆▖▂", "█▘‾"], ["▜█▛", " ┃ "], ["▂▗▆", "‾▝█"]];
const GUNS = "┃▂‾";
const BEAMS: readonly Shape[] = [["▂▂▂", "‾‾‾"], [" ┃ ", " ┃ "], ["▂█▂", "‾█‾"]];
const BLASTS: Record<BlastStage, Shape> = {
  flash: ["▚█▞", "▞█▚"],
  fire: ["▞█▚", "▚█▞"],
  smoke: ["▘▗▘", "▝▖▝"],
};

export const SLIM_ART: Art<Tile> = { cell: { width: 3, height: 2 }, keyOf, paint };

function paint(screen: Screen, tile: Tile): void {
  const { piece, tank, beam, blast, danger } = tile;
  const draw = (shape: Shape, ink: Parameters<typeof drawBlocks>[3]) =>
    drawBlocks(screen, shape, groundOf(tile), ink);
  if (blast) return draw(BLASTS[blast], ({ x }) => BLAST_COLORS[blast][x === 1 ? 0 : 1]);
  if (tank) {
    const hull = TANK_COLORS[tank.kind];
    if (tank.state === "wrecked") return draw(["▚▄▞", "▞▀▚"], hull);
    const shape = (isPlayers(tank) ? PLAYER : ENEMY)[DIRECTIONS.indexOf(tank.facing)]!;
    return draw(shape, ({ x, y }: Point) => GUNS.includes(shape[y]![x]!) ? PALETTE.white : hull);
  }
  if (piece === "barrel") return draw(["▐█▌", "▐█▌"], ({ x }) => x === 1 ? PALETTE.gold : DRUM);
  if (piece !== "floor") {
    return draw(piece === "mirror/" ? [" ▗▛", "▟▘ "] : ["▜▖ ", " ▝▙"], glassOf(tile));
  }
  if (beam) return draw(BEAMS[axisOf(beam)]!, beamColor(beam));
  if (danger) return draw(["╲╱ ", "╱╲ "], DANGER_COLORS[danger]);
  draw([screen.look.depth === "16" ? " · " : "   ", "   "], PALETTE.grit);
}
