/** What there is to see on a field at one moment, and the tiles that show it. */
import type { Glide } from "../../../board/bitmap/bitmap_art.ts";
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { type Cell, type Field, opposite, type Zone } from "../rules/field.ts";
import { type BeamStep, headingPast } from "../rules/laser.ts";
import type { BlastStage, TankFigure, Tile, TileBeam } from "./tile.ts";

export interface BeamPicture extends Omit<TileBeam, "arms"> {
  readonly path: readonly BeamStep[];
}

export interface FieldPicture {
  readonly field: Field;
  readonly zone?: Zone;
  /** What lies on the floor, or is marked on it. */
  readonly marks?: readonly (
    & Pick<Tile, "hasFlag" | "find" | "arrival" | "hasShell">
    & { readonly cell: Cell }
  )[];
  readonly tanks: readonly (TankFigure & { readonly cell: Cell })[];
  /** By cell. */
  readonly dangers?: readonly Tile["danger"][];
  readonly arrows?: readonly { readonly cell: Cell; readonly direction: Direction }[];
  readonly scorched?: readonly Cell[];
  /** Where two cross, the later gives the colour. */
  readonly beams?: readonly BeamPicture[];
  readonly blasts?: readonly { readonly cells: readonly Cell[]; readonly stage: BlastStage }[];
  readonly glow?: { readonly cells: readonly Cell[]; readonly kind: NonNullable<Tile["glow"]> };
  /** Tanks that are still on their way to their cells. Only a bitmap shows that. */
  readonly glides?: readonly {
    readonly from: Cell;
    readonly to: Cell;
    readonly progress: number;
  }[];
}

/** The tiles inside the border, in reading order. */
export function tilesOf(picture: FieldPicture): Tile[] {
  const { field, tanks, dangers = [], arrows = [], scorched = [], beams = [], blasts = [] } =
    picture;
  const tiles = field.pieces.map((piece, cell): Tile => {
    const rim = piece === "wall" && !field.isBorder(cell) ? rimOf(field, cell) : undefined;
    return {
      isAlternate: (cell % field.width + Math.floor(cell / field.width)) % 2 === 1,
      zone: picture.zone,
      piece,
      rim,
      danger: dangers[cell],
    };
  });
  for (const { cell, ...mark } of picture.marks ?? []) Object.assign(tiles[cell]!, mark);
  for (const cell of scorched) tiles[cell]!.isScorched = true;
  for (const { cell, direction } of arrows) tiles[cell]!.arrow = direction;
  for (const tank of tanks) tiles[tank.cell]!.tank = tank;
  for (const { path, ...light } of beams) {
    for (const { cell, heading } of path) {
      const tile = tiles[cell]!;
      // A mirror turns a laser back the way that it came, so this is also the way in.
      const wayIn = headingPast(tile.piece, opposite(heading)) ?? opposite(heading);
      const arms = new Set([...tile.beam?.arms ?? [], heading, wayIn]);
      tile.beam = { ...light, arms: [...arms].sort() };
    }
  }
  for (const { cells, stage } of blasts) cells.forEach((cell) => tiles[cell]!.blast = stage);
  picture.glow?.cells.forEach((cell) => tiles[cell]!.glow = picture.glow!.kind);
  return tiles.filter((_, cell) => !field.isBorder(cell));
}

export function glidesOf({ field, glides = [] }: FieldPicture): Glide[] {
  const inside = (cell: Cell) => field.pointOf(cell - field.width - 1);
  return glides.map(({ from, to, progress }) => ({ from: inside(from), to: inside(to), progress }));
}

function rimOf(field: Field, cell: Cell): Direction[] {
  return DIRECTIONS.filter((side) => {
    const next = field.next(cell, side);
    return field.at(next) !== "wall" || field.isBorder(next);
  });
}
