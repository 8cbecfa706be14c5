/** A rectangle of a board, to be copied and pasted. */
import { BOARD_SIDE, type Cell, cellAt, pointOf } from "../../rules/board.ts";
import { GROUND, TANK_START } from "../../rules/pieces.ts";
import { box } from "./shapes.ts";
import { movedCell, transformed, type TransformName } from "./transforms.ts";

/** The cells of a whole board, of which those between two opposite corners count. */
export interface Region {
  readonly cells: Uint8Array;
  readonly from: Cell;
  readonly to: Cell;
}

export function sizeText({ from, to }: Region): string {
  const [a, b] = [pointOf(from), pointOf(to)];
  return `${Math.abs(a.x - b.x) + 1} x ${Math.abs(a.y - b.y) + 1}`;
}

export function transformedRegion({ cells, from, to }: Region, name: TransformName): Region {
  return { cells: transformed(cells, name), from: movedCell(from, name), to: movedCell(to, name) };
}

/** The piece for each cell, with the top left at `corner`. What passes an edge is left out. */
export function placed({ cells, from, to }: Region, corner: Cell): Map<Cell, number> {
  const sources = box(from, to);
  const [first, target] = [pointOf(sources[0]!), pointOf(corner)];
  return new Map(sources.flatMap((source): [Cell, number][] => {
    const { x, y } = pointOf(source);
    const at = [x - first.x + target.x, y - first.y + target.y] as const;
    return Math.max(...at) < BOARD_SIDE ? [[cellAt(...at), cells[source]!]] : [];
  }));
}

/** A level has one tank, so pasting a tank moves it. */
export function pasted(cells: Uint8Array, region: Region, corner: Cell): Uint8Array {
  const pieces = placed(region, corner);
  const hasTank = [...pieces.values()].includes(TANK_START);
  return cells.map((code, cell) =>
    pieces.get(cell) ?? (hasTank && code === TANK_START ? GROUND : code)
  );
}
