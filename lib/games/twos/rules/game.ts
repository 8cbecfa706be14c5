import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { MoveLog, type MoveRules } from "../../../core/move_log.ts";
import { quote } from "../../../core/text.ts";
import {
  isOver,
  largestTile,
  makeMove,
  type Move,
  type Position,
  startPosition,
  WINNING_TILE,
} from "./moves.ts";

/** The moves from one checkpoint to the next. Saved games depend on it. */
export const STRETCH = 1000;

const RULES: MoveRules<Position> = {
  stretch: STRETCH,
  play(position, letter) {
    const move = makeMove(position, directionOf(letter));
    if (move === undefined) throw new InputError("a saved move is impossible");
    return move.after;
  },
};

/** A move is logged as the first letter of its direction. */
export function directionOf(letter: string): Direction {
  const direction = DIRECTIONS.find((name) => name[0] === letter);
  if (direction === undefined) throw new InputError(`${quote(letter)} is not a move`);
  return direction;
}

/** One game: its moves, and the two facts that undo does not take back. */
export class TwosGame {
  readonly seed: number;
  /** Undo, a hint or the computer's play was used. */
  assisted = false;
  /** 2048 has been made and announced. */
  won = false;
  readonly #log: MoveLog<Position>;

  /** `checkpoints` are the positions after 0, `STRETCH`, 2 x `STRETCH` ... of the `moves`. */
  constructor(seed: number, checkpoints: readonly Position[], moves = "") {
    if (checkpoints.length !== Math.floor(moves.length / STRETCH) + 1) {
      throw new InputError("the checkpoints do not match the moves");
    }
    this.seed = seed;
    this.#log = new MoveLog(RULES, checkpoints, moves);
  }

  static start(size: number, seed: number): TwosGame {
    return new TwosGame(seed, [startPosition(size, seed)]);
  }

  get position(): Position {
    return this.#log.position;
  }

  get checkpoints(): readonly Position[] {
    return this.#log.checkpoints;
  }

  get size(): number {
    return this.position.board.length;
  }

  /** Without those that were taken back. */
  get moves(): string {
    return this.#log.moves.slice(0, this.moveCount);
  }

  get moveCount(): number {
    return this.#log.taken;
  }

  get isOver(): boolean {
    return isOver(this.position.board);
  }

  /** Whether there is anything to lose by dropping it. */
  get isInProgress(): boolean {
    return this.moveCount > 0 && !this.isOver;
  }

  /** The move that was last taken back, unless another has been made in its place. */
  get moveToRedo(): Direction | undefined {
    const { moves, taken } = this.#log;
    return taken < moves.length ? directionOf(moves[taken]!) : undefined;
  }

  equals(other: TwosGame): boolean {
    return this.seed === other.seed && this.size === other.size && this.moves === other.moves;
  }

  /** Gives nothing, and changes nothing, if no tile can move that way. */
  play(direction: Direction): Move | undefined {
    const move = makeMove(this.position, direction);
    if (move === undefined) return undefined;
    if (direction === this.moveToRedo) this.#log.seek(this.moveCount + 1);
    else this.#log.add(direction[0]!);
    this.won ||= largestTile(move.after.board) >= WINNING_TILE;
    return move;
  }

  /** Takes back the last move and gives its direction; nothing at the start of the game. */
  undo(): Direction | undefined {
    if (this.moveCount === 0) return undefined;
    this.#log.seek(this.moveCount - 1);
    this.assisted = true;
    return this.moveToRedo;
  }
}
