/** Tiles in colour at four columns by two rows, which is what 80 x 24 has room for. */
import type { Art } from "../../../board/art.ts";
import { blend, PALETTE } from "../../../board/palette.ts";
import { type Direction, DIRECTIONS, type Point } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color } from "../../../terminal/style.ts";
import type { Piece } from "../rules/field.ts";
import {
  beamColor,
  BLAST_COLORS,
  CINDER,
  DANGER_COLORS,
  DRUM,
  glassOf,
  groundOf,
  SHIELD,
  TANK_COLORS,
  WALL,
  WALL_TOP,
} from "./colors.ts";
import { axisOf, type Facings, POINTERS, type Shape } from "./marks.ts";
import {
  type BlastStage,
  drawnAs,
  type DrawnKind,
  hasRim,
  isPlayers,
  keyOf,
  type TankFigure,
  type Tile,
} from "./tile.ts";

/** Stands for the upper quarter of a character, which is `▆` with its colours swapped. */
const UPPER_QUARTER = "‾";

const PLAYER: Facings = [["▄▐▌▄", "█▝▘█"], ["█▂▂▂", "█‾‾‾"], ["█▗▖█", "▀▐▌▀"], ["▂▂▂█", "‾‾‾█"]];

const TANKS: Record<DrawnKind, Facings> = {
  player: PLAYER,
  rival: PLAYER,
  sentry: [[" ▐▌ ", "▐██▌"], ["▆▆▂▂", "██‾‾"], ["▐██▌", " ▐▌ "], ["▂▂▆▆", "‾‾██"]],
  turret: [["▗▐▌▖", "▜██▛"], ["▟█▙▂", "▜█▛‾"], ["▟██▙", "▝▐▌▘"], ["▂▟█▙", "‾▜█▛"]],
  patrol: [["▖▐▌▗", "▛▀▀▜"], ["▜▛▂▂", "▟▙‾‾"], ["▙▄▄▟", "▘▐▌▝"], ["▂▂▜▛", "‾‾▟▙"]],
  hunter: [[" ▟▙ ", "▟▛▜▙"], ["▜▙▄▂", "▟▛▀‾"], ["▜▙▟▛", " ▜▛ "], ["▂▄▟▛", "‾▀▜▙"]],
  sniper: [[" ▐▌ ", "▄▀▀▄"], ["▚▂▂▂", "▞‾‾‾"], ["▀▄▄▀", " ▐▌ "], ["▂▂▂▞", "‾‾‾▚"]],
  guard: [["▀▜▛▀", " ██ "], ["▄▄▂█", "▀▀‾█"], [" ██ ", "▄▟▙▄"], ["█▂▄▄", "█‾▀▀"]],
};

/** The characters at a tank's front, which are its gun, or a guard's plate. */
const FRONTS: Record<Direction, (at: Point) => boolean> = {
  up: ({ x, y }) => y === 0 && (x === 1 || x === 2),
  right: ({ x }) => x === 3,
  down: ({ x, y }) => y === 1 && (x === 1 || x === 2),
  left: ({ x }) => x === 0,
};

const GLASS: Partial<Record<Piece, Shape>> = {
  "mirror/": [" ▗▟▛", "▟▛▘ "],
  "mirror\\": ["▜▙▖ ", " ▝▜▙"],
  "swivel/": ["╭▗▟▛", "▟▛▘╯"],
  "swivel\\": ["▜▙▖╮", "╰▝▜▙"],
};

const BEAMS: readonly Shape[] = [["▂▂▂▂", "‾‾‾‾"], [" ▐▌ ", " ▐▌ "], ["▂▟▙▂", "‾▜▛‾"]];
const AIMS: readonly Shape[] = [["▂ ▂ ", "    "], [" ▗  ", " ▗  "], ["▂▗▂ ", " ▗  "]];
const BLASTS: Record<BlastStage, Shape> = {
  flash: ["▚██▞", "▞██▚"],
  fire: ["▞▟▙▚", "▚▜▛▞"],
  smoke: ["▘▗▘▗", "▝▖▝▖"],
};
const DANGERS = { now: [" ╲╱ ", " ╱╲ "], next: [" ▗▖ ", "    "] } as const;
const DEBRIS: Shape = [" ▖▗ ", "▝▝▘ "];
const WRECK: Shape = ["▀▄▄▀", "▄▀▀▄"];

export const BLOCK_ART: Art<Tile> = { cell: { width: 4, height: 2 }, keyOf, paint };

function paint(screen: Screen, tile: Tile): void {
  const { piece, tank, beam, blast, arrow, danger } = tile;
  const ground = groundOf(tile);
  if (blast && !(blast === "smoke" && (tank || piece !== "floor"))) {
    const [core, edge] = BLAST_COLORS[blast];
    return draw(screen, BLASTS[blast], ground, ({ x }) => x === 1 || x === 2 ? core : edge);
  }
  if (tank) return drawTank(screen, tank, ground);
  if (piece !== "floor") return drawPiece(screen, tile, ground);
  if (beam) {
    const shapes = beam.strength === "aim" ? AIMS : BEAMS;
    return draw(screen, shapes[axisOf(beam)]!, ground, beamColor(beam));
  }
  if (arrow) {
    const row = ` ${POINTERS[arrow].repeat(2)} `;
    return draw(screen, [row, row], ground, PALETTE.gold);
  }
  if (danger) return draw(screen, DANGERS[danger], ground, DANGER_COLORS[danger]);
  // Sixteen colours have no shades to chequer the floor with.
  const bare: Shape = [screen.look.depth === "16" ? " ·  " : "    ", "    "];
  draw(screen, tile.isScorched ? DEBRIS : bare, ground, CINDER);
}

function drawTank(screen: Screen, tank: TankFigure, ground: Color): void {
  const { kind, facing, turning, state } = tank;
  const hull = TANK_COLORS[kind];
  if (state === "wrecked") return draw(screen, WRECK, ground, hull);
  if (isPlayers(tank)) return drawPlayer(screen, tank, ground);
  const isPlate = ({ y }: Point) =>
    kind === "guard" && (facing === "up" ? y === 0 : facing === "down" && y === 1);
  const gun = kind === "guard" ? PALETTE.white : blend(hull, PALETTE.white, 0.5);
  const shape = TANKS[drawnAs(kind)][DIRECTIONS.indexOf(facing)]!;
  draw(screen, shape, ground, (at) => FRONTS[facing](at) || isPlate(at) ? gun : hull);
  if (!turning) return;
  const { x, y } = badgeCorner(facing, turning);
  screen.write(x, y, POINTERS[turning], { fg: PALETTE.void, bg: PALETTE.gold, bold: true });
}

/** Its white gun lies across the hull. */
function drawPlayer(screen: Screen, { kind, facing, state }: TankFigure, ground: Color): void {
  const hull = TANK_COLORS[kind];
  const isOnHull = (at: Point) => (at.x === 1 || at.x === 2) && !FRONTS[facing](at);
  const rim = state === "shielded" ? SHIELD : hull;
  const inkAt = (at: Point) => FRONTS[facing](at) || isOnHull(at) ? PALETTE.white : rim;
  const shape = TANKS[drawnAs(kind)][DIRECTIONS.indexOf(facing)]!;
  draw(screen, shape, (at) => isOnHull(at) ? blend(hull, PALETTE.void, 0.3) : ground, inkAt);
}

/** A corner on the side that the tank turns to, and clear of its gun. */
function badgeCorner(facing: Direction, turning: Direction): Point {
  return {
    x: turning === "right" || facing === "left" ? 3 : 0,
    y: turning === "down" || (facing === "down" && turning !== "up") ? 1 : 0,
  };
}

function drawPiece(screen: Screen, tile: Tile, ground: Color): void {
  const glass = GLASS[tile.piece];
  if (glass) return draw(screen, glass, ground, glassOf(tile));
  const lit = (hue: Color) => tile.glow || tile.beam ? blend(hue, ground, 0.5) : hue;
  if (tile.piece === "wall") {
    return draw(screen, [hasRim(tile, "up") ? "▔▔▔▔" : "    ", "    "], lit(WALL), WALL_TOP);
  }
  if (tile.piece === "bricks") {
    return draw(screen, ["─┬─┴", "─┴─┬"], lit(PALETTE.brickLight), PALETTE.mortar);
  }
  draw(screen, ["▐  ▌", "▐  ▌"], ground, DRUM);
  screen.write(1, 0, "▂▂", { fg: PALETTE.gold, bg: DRUM });
  screen.write(1, 1, "▆▆", { fg: DRUM, bg: PALETTE.gold });
}

/** One colour, or one for each character. */
type Ink = Color | ((at: Point) => Color);

function draw(screen: Screen, shape: Shape, paper: Ink, ink: Ink): void {
  shape.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      const [bg, fg] = [paper, ink].map((hue) => typeof hue === "number" ? hue : hue({ x, y }));
      if (glyph === UPPER_QUARTER) screen.write(x, y, "▆", { fg: bg, bg: fg });
      // A background leaves no seam where a font's blocks fall short of the line.
      else if (glyph === "█") screen.write(x, y, " ", { bg: fg });
      else screen.write(x, y, glyph, { fg, bg });
    })
  );
}
