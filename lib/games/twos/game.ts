import type { Direction } from "../../core/grid.ts";
import { History } from "./history.ts";
import {
  isOver,
  largestTile,
  type Move,
  type Position,
  startPosition,
  WINNING_TILE,
} from "./rules.ts";

/** One game: its moves, and the two facts that undo does not take back. */
export class Game {
  readonly seed: number;
  readonly history: History;
  /** Undo, a hint or the computer's play was used. */
  assisted = false;
  /** 2048 has been made and announced. */
  won = false;
  /** The moves taken back, the latest last. They are not stored. */
  #undone: Direction[] = [];

  constructor(seed: number, history: History) {
    this.seed = seed;
    this.history = history;
  }

  static start(size: number, seed: number): Game {
    return new Game(seed, new History([startPosition(size, seed)]));
  }

  get position(): Position {
    return this.history.position;
  }

  get size(): number {
    return this.position.board.length;
  }

  get moveCount(): number {
    return this.history.moves.length;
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
    return this.#undone.at(-1);
  }

  equals(other: Game): boolean {
    return this.seed === other.seed && this.size === other.size &&
      this.history.moves.join() === other.history.moves.join();
  }

  play(direction: Direction): Move | undefined {
    const move = this.history.play(direction);
    if (move && this.#undone.pop() !== direction) this.#undone = [];
    this.won ||= largestTile(this.position.board) >= WINNING_TILE;
    return move;
  }

  undo(): Direction | undefined {
    const direction = this.history.undo();
    if (direction === undefined) return undefined;
    this.assisted = true;
    this.#undone.push(direction);
    return direction;
  }
}
