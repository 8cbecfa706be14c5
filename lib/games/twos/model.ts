/** The board of Twos and how it collapses. New tiles, the score and undo are in rules/. */
import type { Direction } from "../../core/grid.ts";

export type { Direction };

export class Tile {
  /** 0 is a blank. */
  val: number;
  /** Where the tile was before the last move. A joined tile has the origin that was farther. */
  lastRow = 0;
  lastCol = 0;

  constructor(v: number) {
    this.val = v;
  }

  equals(other: Tile): boolean {
    return this.val === other.val;
  }
}

/** A new square array, turned a quarter clockwise. */
export function rotate2D<T>(input: readonly (readonly T[])[]): T[][] {
  const last = input.length - 1;
  return input.map((cells, row) => cells.map((_, col) => input[last - col]![row]!));
}

export function rotate2DInts(input: readonly (readonly number[])[]): number[][] {
  return rotate2D(input);
}

/** The clockwise quarter turns that make each direction point left. */
const TURNS_TO_LEFT: Record<Direction, number> = { left: 0, down: 1, right: 2, up: 3 };
const FULL_TURN = 4;

export class Twos {
  /** Rows from the top. A move makes new rows and tiles, so an earlier board stays as it was. */
  board: Tile[][];

  constructor(size = 4) {
    this.board = Array.from(
      { length: size },
      () => Array.from({ length: size }, () => new Tile(0)),
    );
  }

  /** In each row: drops the blanks, then joins equal neighbours in one pass from the left. */
  shiftLeft(): void {
    this.board = this.board.map(shiftRow);
  }

  rightRotate(): void {
    this.board = rotate2D(this.board);
  }

  /** Slides and joins toward `dir`. It adds no tile. */
  collapse(dir: Direction): void {
    const turns = TURNS_TO_LEFT[dir];
    for (let turn = 0; turn < turns; turn++) this.rightRotate();
    this.shiftLeft();
    for (let turn = turns; turn % FULL_TURN !== 0; turn++) {
      this.rightRotate();
      rotateOrigins(this.board);
    }
  }
}

function shiftRow(tiles: readonly Tile[], row: number): Tile[] {
  const shifted: Tile[] = [];
  let joinable: Tile | undefined;
  tiles.forEach((tile, col) => {
    if (tile.val === 0) return;
    if (joinable?.equals(tile)) {
      shifted[shifted.length - 1] = tileFrom(2 * tile.val, row, col);
      joinable = undefined;
    } else {
      shifted.push(tileFrom(tile.val, row, col));
      joinable = tile;
    }
  });
  while (shifted.length < tiles.length) shifted.push(tileFrom(0, row, shifted.length));
  return shifted;
}

function tileFrom(val: number, row: number, col: number): Tile {
  const tile = new Tile(val);
  tile.lastRow = row;
  tile.lastCol = col;
  return tile;
}

/** Origins noted on a turned board have to turn back with it. */
function rotateOrigins(board: readonly (readonly Tile[])[]): void {
  for (const tiles of board) {
    for (const tile of tiles) {
      const { lastRow, lastCol } = tile;
      tile.lastRow = lastCol;
      tile.lastCol = board.length - 1 - lastRow;
    }
  }
}
