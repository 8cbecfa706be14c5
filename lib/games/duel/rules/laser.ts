/** What a laser does to each piece, and each piece to it. */
import type { Direction } from "../../../core/grid.ts";
import type { Cell, Field, Piece, Slant, Tank } from "./field.ts";

/** A cell that a laser passes, and the way that it leaves it. */
export interface BeamStep {
  readonly cell: Cell;
  readonly heading: Direction;
}

export interface Beam {
  readonly path: readonly BeamStep[];
  /** The cell of the tank or piece that stopped it. */
  readonly end: Cell;
  /** The way that it flew into `end`. */
  readonly heading: Direction;
}

export interface Impact {
  readonly field: Field;
  /** The cells in which exploding barrels destroy any tank. */
  readonly blast: readonly Cell[];
}

const REFLECTIONS: Record<Slant, Record<Direction, Direction>> = {
  "/": { up: "right", right: "up", down: "left", left: "down" },
  "\\": { up: "left", left: "up", down: "right", right: "down" },
};

/** A laser that flies into a wedge's glass, and the way that it leaves. */
const WEDGES: Partial<Record<Piece, Partial<Record<Direction, Direction>>>> = {
  "wedge nw": { down: "left", right: "up" },
  "wedge ne": { down: "right", left: "up" },
  "wedge se": { up: "right", left: "down" },
  "wedge sw": { up: "left", right: "down" },
};

export function isWedge(piece: Piece): boolean {
  return piece in WEDGES;
}

/** Of a piece that has glass on both sides. */
function slantOf(piece: Piece): Slant | undefined {
  if (piece === "mirror/" || piece === "swivel/") return "/";
  return piece === "mirror\\" || piece === "swivel\\" ? "\\" : undefined;
}

/** The way that a laser leaves a piece, unless the piece stops it. */
export function headingPast(piece: Piece, heading: Direction): Direction | undefined {
  if (piece === "floor" || piece === "water") return heading;
  if (piece === "wall") return undefined;
  const slant = slantOf(piece);
  return slant ? REFLECTIONS[slant][heading] : WEDGES[piece]?.[heading];
}

/**
 * Follows a laser to its end. Reflection can be reversed, so it cannot circle without coming back
 * to where it was fired, which stops it.
 */
export function traceBeam(field: Field, from: Tank, hasTank: (cell: Cell) => boolean): Beam {
  const path: BeamStep[] = [];
  let heading = from.facing;
  let cell = field.next(from.cell, heading);
  while (cell !== from.cell && !hasTank(cell)) {
    const onward = headingPast(field.at(cell), heading);
    if (!onward) break;
    heading = onward;
    path.push({ cell, heading });
    cell = field.next(cell, heading);
  }
  return { path, end: cell, heading };
}

/** Once a shot is over, the swivels on its path flip, and what it ended on breaks or blows up. */
export function impactOf(before: Field, { path, end }: Pick<Beam, "path" | "end">): Impact {
  let field = before;
  for (const { cell } of path) {
    if (before.at(cell) === "swivel/") field = field.with([cell], "swivel\\");
    else if (before.at(cell) === "swivel\\") field = field.with([cell], "swivel/");
  }
  if (field.at(end) === "barrel") return explode(field, end);
  return { field: field.at(end) === "bricks" ? field.with([end], "floor") : field, blast: [] };
}

/** A blast fills the 3 x 3 cells around its source, breaks bricks and sets off barrels. */
export function explode(field: Field, source: Cell): Impact {
  const reached = new Set([source]);
  for (const centre of reached) {
    if (centre !== source && field.at(centre) !== "barrel") continue;
    for (const row of [centre - field.width, centre, centre + field.width]) {
      reached.add(row - 1).add(row).add(row + 1);
    }
  }
  const blast = [...reached].filter((cell) => field.at(cell) !== "wall");
  const broken = blast.filter((cell) => field.at(cell) === "barrel" || field.at(cell) === "bricks");
  return { field: field.with(broken, "floor"), blast };
}
