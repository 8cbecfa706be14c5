/** A game as it is stored: its moves, and checkpoints that spare replaying them all. */
import { type Direction, DIRECTIONS } from "../../core/grid.ts";
import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { asArray, asBoolean, asInteger, asObject, asString } from "../../core/shape.ts";
import { quote } from "../../core/text.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import { Game } from "./game.ts";
import { History } from "./history.ts";
import { boardOf, type Position, SIZES, valuesOf } from "./rules.ts";

const SEEDS = { min: 0, max: MAX_SEED };
/** A move is stored as the first letter of its direction. */
const MOVES_BY_LETTER = new Map(DIRECTIONS.map((direction) => [direction[0], direction]));

export const GAME_FORMAT: RecordFormat<Game> = {
  name: "twos/games",
  version: 1,
  encode: ({ size, seed, assisted, won, history }) => ({
    size,
    seed,
    assisted,
    won,
    moves: history.moves.map((direction) => direction[0]).join(""),
    checkpoints: history.checkpoints.map((position) => ({
      ...position,
      board: valuesOf(position.board),
    })),
  }),
  decode(data) {
    const fields = asObject(data, "the game");
    const size = asInteger(fields.size, "size", SIZES);
    const history = new History(
      asArray(fields.checkpoints, "checkpoints").map((entry) => asPosition(entry, size)),
      Array.from(asString(fields.moves, "moves"), asMove),
    );
    const game = new Game(asInteger(fields.seed, "seed", SEEDS), history);
    game.assisted = asBoolean(fields.assisted, "assisted");
    game.won = asBoolean(fields.won, "won");
    return game;
  },
};

function asMove(letter: string): Direction {
  const direction = MOVES_BY_LETTER.get(letter);
  if (direction === undefined) throw new InputError(`${quote(letter)} is not a move`);
  return direction;
}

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
