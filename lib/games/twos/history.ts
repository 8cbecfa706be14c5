/** A game's moves, with undo. However long it is, no step replays more than one stretch. */
import type { Direction } from "../../core/grid.ts";
import { InputError } from "../../core/input_error.ts";
import { makeMove, type Move, type Position } from "./rules.ts";

/** The moves from one checkpoint to the next. Saved games depend on it. */
export const STRETCH = 1000;

export class History {
  readonly #moves: Direction[];
  readonly #checkpoints: Position[];
  /** Every position from the last checkpoint on. */
  #recent: Position[];

  /** `checkpoints` are the positions after 0, `STRETCH`, 2 x `STRETCH` ... of the `moves`. */
  constructor(checkpoints: readonly Position[], moves: readonly Direction[] = []) {
    if (checkpoints.length !== Math.floor(moves.length / STRETCH) + 1) {
      throw new InputError("the checkpoints do not match the moves");
    }
    this.#moves = [...moves];
    this.#checkpoints = [...checkpoints];
    this.#recent = this.#replay(checkpoints.length - 1, moves.length);
  }

  get position(): Position {
    return this.#recent.at(-1)!;
  }

  get moves(): readonly Direction[] {
    return this.#moves;
  }

  get checkpoints(): readonly Position[] {
    return this.#checkpoints;
  }

  /** Gives nothing, and changes nothing, if no tile can move that way. */
  play(direction: Direction): Move | undefined {
    const move = makeMove(this.position, direction);
    if (move === undefined) return undefined;
    this.#moves.push(direction);
    if (this.#moves.length % STRETCH === 0) {
      this.#checkpoints.push(move.after);
      this.#recent = [];
    }
    this.#recent.push(move.after);
    return move;
  }

  /** Takes back the last move and gives its direction; nothing at the start of the game. */
  undo(): Direction | undefined {
    if (this.#moves.length === 0) return undefined;
    if (this.#recent.length > 1) {
      this.#recent.pop();
    } else {
      this.#recent = this.#replay(this.#checkpoints.length - 2, this.#moves.length - 1);
      this.#checkpoints.pop();
    }
    return this.#moves.pop();
  }

  #replay(checkpoint: number, moveCount: number): Position[] {
    const positions = [this.#checkpoints[checkpoint]!];
    for (let index = checkpoint * STRETCH; index < moveCount; index++) {
      const move = makeMove(positions.at(-1)!, this.#moves[index]!);
      if (move === undefined) throw new InputError(`saved move ${index + 1} is impossible`);
      positions.push(move.after);
    }
    return positions;
  }
}
