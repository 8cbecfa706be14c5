/** Tiles in letters and signs: without colour or in ASCII, and where there is very little room. */
import type { Art } from "../../../board/art.ts";
import { PALETTE } from "../../../board/palette.ts";
import { DIRECTIONS } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Color, Style } from "../../../terminal/style.ts";
import type { Piece } from "../rules/field.ts";
import {
  beamColor,
  BLAST_COLORS,
  DANGER_COLORS,
  glassOf,
  groundOf,
  TANK_COLORS,
  WALL_TOP,
} from "./colors.ts";
import { ARROWS, axisOf, DANGER_MARKS, POINTERS, type Shape, TANK_LETTERS } from "./marks.ts";
import {
  type BlastStage,
  isPlayers,
  keyOf,
  type TankFigure,
  type TankKind,
  type Tile,
} from "./tile.ts";

/** How one size spells each thing. */
interface Spelling {
  readonly pieces: Record<Piece, readonly string[]>;
  readonly beams: readonly (readonly string[])[];
  readonly aims: readonly (readonly string[])[];
  readonly blasts: Record<BlastStage, readonly string[]>;
  /** A sign on the floor. */
  mark(sign: string): readonly string[];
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
  flanker: "//",
  sapper: "**",
  mortar: "__",
  dozer: "##",
  battery: "##",
  warden: "##",
  scout: "::",
  bull: "[]",
  prism: "**",
};

const WIDE: Spelling = {
  pieces: {
    floor: [" .  ", "    "],
    wall: ["####", "####"],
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
  mark: (sign) => [` ${sign}${sign} `, sign === DANGER_MARKS.next ? "    " : ` ${sign}${sign} `],
  tank({ kind, facing, state }): Shape {
    if (state === "wrecked") return ["X  X", " XX "];
    const [left, right] = state === "shielded" ? "()" : HULLS[kind];
    const [letter, pointer] = [TANK_LETTERS[kind], POINTERS[facing]];
    const [hull, gun] = [`${left}${letter}${letter}${right}`, ` ${pointer}${pointer} `];
    if (facing === "up" || facing === "down") return facing === "up" ? [gun, hull] : [hull, gun];
    const side = `${left}${letter}${right}`;
    const row = facing === "left" ? pointer + side : side + pointer;
    return [row, row];
  },
};

const NARROW: Spelling = {
  pieces: {
    floor: [". "],
    wall: ["##"],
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
  mark: (sign) => [`${sign} `],
  tank: ({ kind, facing, state }) => [
    state === "wrecked" ? "XX" : TANK_LETTERS[kind] + POINTERS[facing],
  ],
};

export const WIDE_LETTER_ART: Art<Tile> = {
  cell: { width: 4, height: 2 },
  keyOf,
  paint(screen, tile) {
    paint(screen, tile, WIDE);
    const { facing, turning } = tile.tank ?? {};
    if (!facing || !turning || tile.blast) return;
    // A corner that holds neither the letter nor the pointer.
    const [x, y] = [[3, 0], [0, 1], [3, 1], [3, 1]][DIRECTIONS.indexOf(facing)]!;
    const style = { fg: PALETTE.gold, bg: PALETTE.void, inverse: true, bold: true };
    screen.write(x!, y!, ARROWS[turning], style);
  },
};

export const NARROW_LETTER_ART: Art<Tile> = {
  cell: { width: 2, height: 1 },
  keyOf,
  paint: (screen, tile) => paint(screen, tile, NARROW),
};

function paint(screen: Screen, tile: Tile, spelling: Spelling): void {
  const [rows, fg] = spell(tile, spelling);
  const { tank, beam, glow, piece } = tile;
  const isPlayer = tank !== undefined && isPlayers(tank);
  const style: Style = {
    fg,
    bg: groundOf(tile),
    bold: tank !== undefined || beam !== undefined || tile.danger === "now",
    inverse: isPlayer || (screen.look.depth === "none" && glow !== undefined && piece !== "wall"),
  };
  // The lightest shade, so that without colour the walls do not outshine the player.
  const wall = screen.look.ascii ? "#" : "░";
  rows.forEach((row, y) => screen.write(0, y, row.replaceAll("#", wall), style));
}

function spell(tile: Tile, spelling: Spelling): [rows: readonly string[], ink: Color] {
  const { piece, tank, beam, blast, arrow, danger } = tile;
  if (blast && !(blast === "smoke" && (tank || piece !== "floor"))) {
    return [spelling.blasts[blast], BLAST_COLORS[blast][0]];
  }
  if (tank) return [spelling.tank(tank), TANK_COLORS[tank.kind]];
  if (piece !== "floor") return [spelling.pieces[piece], PIECE_INKS[piece] ?? glassOf(tile)];
  // An aim must not hide a danger, since there may be no colour to show it by.
  if (beam && !(beam.strength === "aim" && (danger || arrow))) {
    const shapes = beam.strength === "aim" ? spelling.aims : spelling.beams;
    return [shapes[axisOf(beam)]!, beamColor(beam)];
  }
  if (arrow) return [spelling.mark(ARROWS[arrow]), PALETTE.gold];
  if (danger) return [spelling.mark(DANGER_MARKS[danger]), DANGER_COLORS[danger]];
  return [spelling.pieces.floor, PALETTE.grit];
}

const PIECE_INKS: Partial<Record<Piece, Color>> = {
  wall: WALL_TOP,
  bricks: PALETTE.brickGlyph,
  barrel: PALETTE.flame,
};
