/** Boards for the tests of Twos. */
import * as fc from "fast-check";
import { DIRECTIONS } from "../../../lib/core/grid.ts";
import { TwosGame } from "../../../lib/games/twos/rules/game.ts";
import { boardOf, type Position } from "../../../lib/games/twos/rules/moves.ts";

export const SEEDED = { seed: 2048, numRuns: 300 };

export const ABOUT_TO_WIN = [[1024, 1024, 0, 0], [1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
export const ABOUT_TO_LOSE = [[512, 256, 128, 64], [16, 32, 64, 128], [64, 128, 16, 256], [
  32,
  8,
  4,
  0,
]];

export const anyDirection = fc.constantFrom(...DIRECTIONS);

/** Few different values, so that joins are common. */
export const anyValues: fc.Arbitrary<number[][]> = fc.integer({ min: 3, max: 8 }).chain((size) =>
  square(size, fc.constantFrom(0, 0, 2, 2, 4, 8, 65536))
);

export function square(size: number, cell: fc.Arbitrary<number>): fc.Arbitrary<number[][]> {
  const length = { minLength: size, maxLength: size };
  return fc.array(fc.array(cell, length), length);
}

export function positionOf(values: number[][], score = 0): Position {
  return { board: boardOf(values), score, random: 1 };
}

export function sum(values: number[][]): number {
  return values.flat().reduce((total, value) => total + value, 0);
}

/** A game on the largest board, where going round and round lasts as long as we like. */
export function longGame(moves: number): TwosGame {
  const game = TwosGame.start(8, 1);
  for (let turn = 0; game.moveCount < moves; turn++) game.play(DIRECTIONS[turn % 4]!);
  return game;
}
