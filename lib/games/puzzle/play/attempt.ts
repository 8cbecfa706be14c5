import type { History } from "../progress/records.ts";
import { pressKey } from "../rules/engine.ts";
import { type Key, keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";

const RESTART = "N";

/** Going back replays from the last checkpoint, so no undo costs more than this many keys. */
const CHECKPOINT_GAP = 128;

/** All that a player has done on one level. A restart is a step like any other, and can be undone. */
export class Attempt {
  /** The position after each multiple of `CHECKPOINT_GAP` steps, as far as it has been needed. */
  readonly #checkpoints: Position[];
  #steps: string;
  #taken = 0;
  #position: Position;

  constructor(start: Position, { steps, taken }: History = { steps: "", taken: 0 }) {
    this.#checkpoints = [start];
    this.#position = start;
    this.#steps = steps;
    this.seek(taken);
  }

  /** Every change makes a new position, so this one may be kept. It must not be changed. */
  get position(): Position {
    return this.#position;
  }

  get history(): History {
    return { steps: this.#steps, taken: this.#taken };
  }

  /** The keys that lead from the start of the level to the position. */
  get keys(): string {
    const standing = this.#steps.slice(0, this.#taken);
    return standing.slice(standing.lastIndexOf(RESTART) + 1).toUpperCase();
  }

  /** Plays keys as one action. */
  play(keys: string): void {
    this.#add(keys.slice(0, 1) + keys.slice(1).toLowerCase());
  }

  /** Goes back to the start and then plays `keys`, as one action. */
  restart(keys = ""): void {
    this.#add(RESTART + keys.toLowerCase());
  }

  /** Says whether there was anything to undo. */
  undo(): boolean {
    if (this.#taken === 0) return false;
    let start = this.#taken - 1;
    while (this.#continuesAt(start)) start--;
    this.seek(start);
    return true;
  }

  redo(): boolean {
    if (this.#taken === this.#steps.length) return false;
    let end = this.#taken + 1;
    while (this.#continuesAt(end)) end++;
    this.seek(end);
    return true;
  }

  /** Moves to just after that many steps. */
  seek(taken: number): void {
    this.#position = this.#positionAfter(taken);
    this.#taken = taken;
  }

  /** The key that led to the position, and where it was pressed. */
  lastKey(): { before: Position; key: Key } | undefined {
    const step = this.#steps[this.#taken - 1];
    if (step === undefined || step === RESTART) return undefined;
    return { before: this.#positionAfter(this.#taken - 1), key: keyOfLetter(step.toUpperCase()) };
  }

  #positionAfter(taken: number): Position {
    const checkpoint = Math.min(Math.floor(taken / CHECKPOINT_GAP), this.#checkpoints.length - 1);
    const canGoOn = this.#taken <= taken && this.#taken >= checkpoint * CHECKPOINT_GAP;
    const position = (canGoOn ? this.#position : this.#checkpoints[checkpoint]!).clone();
    for (let index = canGoOn ? this.#taken : checkpoint * CHECKPOINT_GAP; index < taken;) {
      const step = this.#steps[index++]!;
      if (step === RESTART) position.copyFrom(this.#checkpoints[0]!);
      else pressKey(position, keyOfLetter(step.toUpperCase()));
      if (index === this.#checkpoints.length * CHECKPOINT_GAP) {
        this.#checkpoints.push(position.clone());
      }
    }
    return position;
  }

  #continuesAt(index: number): boolean {
    return (this.#steps[index] ?? "") >= "a";
  }

  #add(steps: string): void {
    if (steps === "") return;
    this.#steps = this.#steps.slice(0, this.#taken) + steps;
    this.#checkpoints.length = Math.floor(this.#taken / CHECKPOINT_GAP) + 1;
    this.seek(this.#steps.length);
  }
}
