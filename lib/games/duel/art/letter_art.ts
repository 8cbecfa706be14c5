/** Tiles in letters and signs: without colour or in ASCII, and where there is very little room. */
import type { Art } from "../../../board/art.ts";
import { PALETTE } from "../../../board/palette.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color, Style } from "../../../terminal/style.ts";
import type { Piece } from "../rules/field.ts";
import { drawBadges } from "./badges.ts";
import {
  beamColor,
  BLAST_COLORS,
  DANGER_COLORS,
  groundOf,
  MARK_COLORS,
  pieceColor,
  TANK_COLORS,
} from "./colors.ts";
import { ARROWS, axisOf, DANGER_MARKS, POINTERS, type Shape, TANK_LETTERS } from "./marks.ts";
import {
  type BlastStage,
  type FloorMark,
  floorMarkOf,
  hasFront,
  hidesDanger,
  isOpen,
  isPlayers,
  keyOf,
  showsBeam,
  showsBlast,
  type TankFigure,
  type TankKind,
  type Tile,
} from "./tile.ts";
import { type Scenery, sceneryColorsOf, sceneryOf } from "./zones.ts";

/** How one size spells each thing. */
interface Spelling {
  readonly floors: Record<Scenery, readonly string[]>;
  readonly walls: Record<Scenery, readonly string[]>;
  readonly pieces: Record<Exclude<Piece, "floor" | "wall">, readonly string[]>;
  readonly marks: Record<FloorMark, readonly string[]>;
  readonly beams: readonly (readonly string[])[];
  readonly aims: readonly (readonly string[])[];
  readonly blasts: Record<BlastStage, readonly string[]>;
  /** A sign on the floor. */
  sign(sign: string): readonly string[];
  tank(tank: TankFigure): readonly string[];
}

/** What stands on either side of a tank's letter. */
const HULLS: Record<TankKind, string> = {
  player: "@@",
  rival: "&&",
  sentry: "[]",
  turret: "()",
  patrol: "oo",
  hunter: "{}",
  sniper: "::",
  guard: "||",
  flanker: "╲╱",
  sapper: "()",
  mortar: "╱╲",
  dozer: "##",
  battery: "%%",
  warden: "**",
  scout: "::",
  bull: "[]",
  prism: "**",
};

const WIDE: Spelling = {
  floors: {
    plain: [" .  ", "    "],
    yard: [" .  ", "    "],
    docks: ["    ", " _  "],
    glassworks: [" '  ", "    "],
  },
  walls: {
    plain: ["####", "####"],
    yard: ["####", "####"],
    docks: ["#║║#", "#║║#"],
    glassworks: ["####", "#◆◆#"],
  },
  marks: {
    flag: [" |► ", " |  "],
    shield: [".--.", "+()+"],
    sidestep: [".--.", "+»»+"],
    mirror: [".--.", "+╱╱+"],
    pierce: [".--.", "+-►+"],
    "arrival 1": ["┌in┐", "└ 1┘"],
    "arrival 2": ["┌in┐", "└ 2┘"],
    shell: [" || ", "-()-"],
  },
  pieces: {
    bricks: ["_|__", "___|"],
    barrel: ["(==)", "(==)"],
    "mirror/": ["  ╱ ", " ╱  "],
    "mirror\\": [" ╲  ", "  ╲ "],
    "swivel/": ["o ╱ ", " ╱ o"],
    "swivel\\": [" ╲ o", "o ╲ "],
    water: ["~ ~ ", " ~ ~"],
    crate: ["[><]", "[><]"],
    "wedge nw": ["  ╱|", " ╱_|"],
    "wedge ne": ["|╲  ", "|_╲ "],
    "wedge se": ["|=╱ ", "|╱  "],
    "wedge sw": [" ╲=|", "  ╲|"],
    base: ["$$$$", "$$$$"],
    core: [" ╱╲ ", " ╲╱ "],
  },
  beams: [["====", "    "], [" ││ ", " ││ "], ["=┼┼=", " ││ "]],
  aims: [["- - ", "    "], [" :  ", " :  "], ["-:- ", " :  "]],
  blasts: { flash: ["╲**╱", "╱**╲"], fire: ["*╲╱*", "*╱╲*"], smoke: ["' . ", " . '"] },
  sign: (sign) => [` ${sign}${sign} `, sign === DANGER_MARKS.next ? "    " : ` ${sign}${sign} `],
  tank(tank): Shape {
    const { kind, facing, state } = tank;
    if (state === "wrecked") return ["X  X", " XX "];
    const [left, right] = HULLS[kind];
    const [letter, pointer] = [TANK_LETTERS[kind], POINTERS[facing]];
    const [hull, gun] = [`${left}${letter}${letter}${right}`, ` ${pointer}${pointer} `];
    if (!hasFront(tank)) return [kind === "sapper" ? " ,* " : " () ", hull];
    if (facing === "up" || facing === "down") return facing === "up" ? [gun, hull] : [hull, gun];
    const side = `${left}${letter}${right}`;
    const row = facing === "left" ? pointer + side : side + pointer;
    return [row, row];
  },
};

const NARROW: Spelling = {
  floors: { plain: [". "], yard: [". "], docks: ["_ "], glassworks: ["' "] },
  walls: { plain: ["##"], yard: ["##"], docks: ["##"], glassworks: ["##"] },
  marks: {
    flag: ["|►"],
    shield: ["+s"],
    sidestep: ["+»"],
    mirror: ["+╱"],
    pierce: ["+p"],
    "arrival 1": ["1 "],
    "arrival 2": ["2 "],
    shell: ["O "],
  },
  pieces: {
    bricks: ["%%"],
    barrel: ["()"],
    "mirror/": ["╱ "],
    "mirror\\": ["╲ "],
    "swivel/": ["╱o"],
    "swivel\\": ["╲o"],
    water: ["~~"],
    crate: ["[]"],
    "wedge nw": ["╱]"],
    "wedge ne": ["[╲"],
    "wedge se": ["[╱"],
    "wedge sw": ["╲]"],
    base: ["$$"],
    core: ["<>"],
  },
  beams: [["=="], ["│ "], ["┼="]],
  aims: [["- "], [": "], [":-"]],
  blasts: { flash: ["**"], fire: ["**"], smoke: ["'."] },
  sign: (sign) => [`${sign} `],
  tank(tank) {
    if (tank.state === "wrecked") return ["XX"];
    const letter = TANK_LETTERS[tank.kind];
    return [letter + (hasFront(tank) ? POINTERS[tank.facing] : letter)];
  },
};

/** With shades, the floor is chequered, and glass can be as bold as in the larger arts. */
const NARROW_IN_SHADES: Spelling = {
  ...NARROW,
  floors: { plain: ["  "], yard: ["  "], docks: ["  "], glassworks: ["  "] },
  pieces: { ...NARROW.pieces, "mirror/": ["▄▀"], "mirror\\": ["▀▄"] },
};

export const WIDE_LETTER_ART: Art<Tile> = {
  cell: { width: 4, height: 2 },
  keyOf,
  paint(screen, tile) {
    paint(screen, tile, WIDE);
    drawBadges(screen, tile, ARROWS);
  },
};

export const NARROW_LETTER_ART: Art<Tile> = {
  cell: { width: 2, height: 1 },
  keyOf,
  paint(screen, tile) {
    const { ascii, depth } = screen.look;
    paint(screen, tile, ascii || depth === "16" || depth === "none" ? NARROW : NARROW_IN_SHADES);
    const { danger, arrow, tank, blast } = tile;
    if (tank || blast || !hidesDanger(tile)) return;
    const bg = groundOf(tile);
    if (danger) screen.write(1, 0, DANGER_MARKS[danger], { fg: DANGER_COLORS[danger], bg });
    else if (arrow && floorMarkOf(tile)) {
      screen.write(1, 0, ARROWS[arrow], { fg: PALETTE.gold, bg });
    }
  },
};

function paint(screen: Screen, tile: Tile, spelling: Spelling): void {
  const [rows, fg] = spell(tile, spelling);
  const { tank, beam, glow, piece } = tile;
  const isPlayer = tank !== undefined && isPlayers(tank);
  const style: Style = {
    fg,
    bg: groundOf(tile),
    underline: tank?.state === "shielded",
    bold: tank !== undefined || beam !== undefined || tile.danger === "now",
    inverse: isPlayer || (screen.look.depth === "none" && glow !== undefined && piece !== "wall"),
  };
  // The lightest shade, so that without colour the walls do not outshine the player.
  const isShaded = piece === "wall" && !screen.look.ascii;
  rows.forEach((row, y) => screen.write(0, y, isShaded ? row.replaceAll("#", "░") : row, style));
}

function spell(tile: Tile, spelling: Spelling): [rows: readonly string[], ink: Color] {
  const { piece, tank, beam, blast, arrow, danger } = tile;
  if (blast && showsBlast(tile)) return [spelling.blasts[blast], BLAST_COLORS[blast][0]];
  if (tank) return [spelling.tank(tank), TANK_COLORS[tank.kind]];
  if (beam && isOpen(piece) && showsBeam(tile)) {
    const shapes = beam.strength === "aim" ? spelling.aims : spelling.beams;
    return [shapes[axisOf(beam)]!, beamColor(beam)];
  }
  if (piece === "wall") return [spelling.walls[sceneryOf(tile)], sceneryColorsOf(tile).wallTop];
  if (piece !== "floor") return [spelling.pieces[piece], pieceColor(tile)];
  const mark = floorMarkOf(tile);
  if (mark) return [spelling.marks[mark], MARK_COLORS[mark]];
  if (arrow) return [spelling.sign(ARROWS[arrow]), PALETTE.gold];
  if (danger) return [spelling.sign(DANGER_MARKS[danger]), DANGER_COLORS[danger]];
  return [spelling.floors[sceneryOf(tile)], pieceColor(tile)];
}
