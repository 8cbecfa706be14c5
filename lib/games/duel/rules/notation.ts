/** Fields as text, without their border. A cell is two characters: a piece, or a tank's letter and facing. */
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { type Cell, Field, type Piece, PIECES, type Tank } from "./field.ts";

export const PIECE_MARKS: Record<Piece, string> = {
  floor: ". ",
  wall: "##",
  bricks: "%%",
  barrel: "B ",
  "mirror/": "/ ",
  "mirror\\": "\\ ",
  "swivel/": "/o",
  "swivel\\": "\\o",
  water: "~~",
  crate: "[]",
  // The bracket is on the side of the solid back.
  "wedge nw": "/]",
  "wedge ne": "[\\",
  "wedge se": "[/",
  "wedge sw": "\\]",
  base: "$$",
  core: "<>",
};
export const ENEMY_LETTERS = {
  sentry: "S",
  turret: "T",
  patrol: "P",
  hunter: "H",
  sniper: "N",
  guard: "G",
  flanker: "F",
  sapper: "K",
  mortar: "M",
  dozer: "D",
  battery: "Y",
  warden: "W",
};
export const FACING_MARKS: Record<Direction, string> = {
  up: "^",
  right: ">",
  down: "v",
  left: "<",
};
export const WRECK_MARK = "X ";

/** `markOver` gives the mark of whatever hides a cell's piece. */
export function rowsOfField(field: Field, markOver: (cell: Cell) => string | undefined): string[] {
  const mark = (cell: Cell) => markOver(cell) ?? PIECE_MARKS[field.at(cell)];
  return Array.from({ length: field.height - 2 }, (_, row) => {
    const first = field.cellAt({ x: 1, y: row + 1 });
    return Array.from({ length: field.width - 2 }, (_, x) => mark(first + x)).join("");
  });
}

/** The tanks come in reading order. `letters` has the letter of each kind. */
export function parseField<Kind extends string>(
  rows: readonly string[],
  letters: Record<Kind, string>,
): { field: Field; tanks: (Tank & { readonly kind: Kind })[] } {
  const columns = Math.ceil((rows[0]?.length ?? 0) / 2);
  let field = Field.empty({ width: columns + 2, height: rows.length + 2 });
  const kinds = Object.keys(letters) as Kind[];
  const tanks = [];
  for (const cell of field.cells().filter((cell) => !field.isBorder(cell))) {
    const { x, y } = field.pointOf(cell);
    const mark = rows[y - 1]!.slice(2 * x - 2, 2 * x).padEnd(2);
    const piece = PIECES.find((candidate) => PIECE_MARKS[candidate] === mark);
    const kind = kinds.find((candidate) => letters[candidate] === mark[0]);
    const facing = DIRECTIONS.find((direction) => FACING_MARKS[direction] === mark[1]);
    if (piece) field = field.with([cell], piece);
    else if (kind && facing) tanks.push({ kind, cell, facing });
    else throw new InputError(`row ${y} cannot hold ${quote(mark)}`);
  }
  return { field, tanks };
}
