/** One move of the game, from one position to the next. */
import { type Direction, DIRECTIONS, neighbour, type Point } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { Tile, Twos } from "../model.ts";

export const SIZES = { min: 3, max: 8 } as const;
export const DEFAULT_SIZE = 4;
export const WINNING_TILE = 2048;
const CHANCE_OF_TWO = 0.9;

/** Rows from the top. */
export type Board = readonly (readonly Tile[])[];

export interface Position {
  readonly board: Board;
  readonly score: number;
  /** The state of the generator: going back to a position cannot re-roll its next tile. */
  readonly random: number;
}

export interface Slide {
  readonly value: number;
  readonly from: Point;
  readonly to: Point;
}

export interface Move {
  readonly direction: Direction;
  readonly before: Position;
  readonly after: Position;
  /** Where the new tile is. */
  readonly added: Point;
}

export function startPosition(size: number, seed: number): Position {
  const { board } = new Twos(size);
  const random = new Random(seed);
  addTile(board, random);
  addTile(board, random);
  return { board, score: 0, random: random.state };
}

/** Gives nothing if no tile can move that way. */
export function makeMove(before: Position, direction: Direction): Move | undefined {
  const board = collapsed(before.board, direction);
  if (board === undefined) return undefined;
  const score = before.score + joinedValue(before.board, board);
  const random = new Random(before.random);
  const added = addTile(board, random);
  return { direction, before, after: { board, score, random: random.state }, added };
}

/** The board after a collapse, before its new tile; nothing if the collapse changes nothing. */
export function collapsed(board: Board, direction: Direction): Tile[][] | undefined {
  const model = new Twos(0);
  model.board = board as Tile[][]; // A collapse replaces the rows and never writes to them.
  model.collapse(direction);
  const same = model.board.every((tiles, y) =>
    tiles.every((tile, x) => tile.equals(board[y]![x]!))
  );
  return same ? undefined : model.board;
}

export function isOver(board: Board): boolean {
  return DIRECTIONS.every((direction) => collapsed(board, direction) === undefined);
}

/** A tile needs a cell for each smaller value on the way to it. */
export function canWin(size: number): boolean {
  return 2 ** (size * size + 1) >= WINNING_TILE;
}

export function boardOf(values: readonly (readonly number[])[]): Tile[][] {
  return values.map((row) => row.map((value) => new Tile(value)));
}

export function valuesOf(board: Board): number[][] {
  return board.map((tiles) => tiles.map((tile) => tile.val));
}

/** 0 for a blank, 1 for a 2, 2 for a 4. */
export function rankOf(value: number): number {
  return value === 0 ? 0 : Math.round(Math.log2(value));
}

export function largestTile(board: Board): number {
  return Math.max(...valuesOf(board).flat());
}

/** The way of every tile in a move. Two slides with the same end are a join. */
export function slidesOf({ direction, before, after, added }: Move): Slide[] {
  function valueBefore({ x, y }: Point): number {
    return before.board[y]![x]!.val;
  }
  return after.board.flatMap((tiles, y) =>
    tiles.flatMap((tile, x) => {
      if (tile.val === 0 || (x === added.x && y === added.y)) return [];
      const from = { x: tile.lastCol, y: tile.lastRow };
      const slide = { value: valueBefore(from), from, to: { x, y } };
      if (slide.value === tile.val) return [slide];
      let partner = neighbour(from, direction);
      while (valueBefore(partner) === 0) partner = neighbour(partner, direction);
      return [{ ...slide, from: partner }, slide];
    })
  );
}

function joinedValue(before: Board, after: Board): number {
  let sum = 0;
  for (const tiles of after) {
    for (const { val, lastRow, lastCol } of tiles) {
      if (val !== before[lastRow]![lastCol]!.val) sum += val;
    }
  }
  return sum;
}

/** Seeds and saved games depend on the order of the two draws: the place, then the value. */
function addTile(board: Tile[][], random: Random): Point {
  const blanks: Point[] = [];
  board.forEach((tiles, y) =>
    tiles.forEach((tile, x) => {
      if (tile.val === 0) blanks.push({ x, y });
    })
  );
  const place = random.pick(blanks);
  board[place.y]![place.x]!.val = random.chance(CHANCE_OF_TWO) ? 2 : 4;
  return place;
}
