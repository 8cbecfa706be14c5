/** A game as it is stored: its moves, and checkpoints that spare replaying them all. */
import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { asArray, asBoolean, asInteger, asObject, asString } from "../../core/shape.ts";
import type { KeptFormat } from "../../storage/shelf.ts";
import { directionOf, TwosGame } from "./game.ts";
import { boardOf, type Position, SIZES, valuesOf } from "./rules.ts";

const SEEDS = { min: 0, max: MAX_SEED };

export const GAME_FORMAT: KeptFormat<TwosGame> = {
  name: "twos/games",
  version: 1,
  isInProgress: (game) => game.isInProgress,
  encode: ({ size, seed, assisted, won, moves, checkpoints }) => ({
    size,
    seed,
    assisted,
    won,
    moves,
    checkpoints: checkpoints.map((position) => ({
      ...position,
      board: valuesOf(position.board),
    })),
  }),
  decode(data) {
    const fields = asObject(data, "the game");
    const size = asInteger(fields.size, "size", SIZES);
    const moves = asString(fields.moves, "moves");
    new Set(moves).forEach(directionOf); // Only the last stretch is replayed.
    const game = new TwosGame(
      asInteger(fields.seed, "seed", SEEDS),
      asArray(fields.checkpoints, "checkpoints").map((entry) => asPosition(entry, size)),
      moves,
    );
    game.assisted = asBoolean(fields.assisted, "assisted");
    game.won = asBoolean(fields.won, "won");
    return game;
  },
};

function asPosition(data: unknown, size: number): Position {
  const fields = asObject(data, "a checkpoint");
  const values = asArray(fields.board, "board").map((row) => asArray(row, "a row").map(asValue));
  if (values.length !== size || values.some((row) => row.length !== size)) {
    throw new InputError(`a board is not ${size} x ${size}`);
  }
  return {
    board: boardOf(values),
    score: asInteger(fields.score, "score"),
    random: asInteger(fields.random, "random", SEEDS),
  };
}

function asValue(data: unknown): number {
  const value = asInteger(data, "a tile");
  if (/^(0|10+)$/.test(value.toString(2))) return value;
  throw new InputError(`a tile cannot be ${value}`);
}
