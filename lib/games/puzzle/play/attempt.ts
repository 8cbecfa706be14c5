import { MoveLog } from "../../../core/move_log.ts";
import type { BoardPicture } from "../art/board_view.ts";
import { picturesOfKey } from "../art/tick_frames.ts";
import type { AttemptState } from "../progress/records.ts";
import { playKeys } from "../rules/engine.ts";
import { keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";

const RESTART = "N";

/** All that a player has done on one level. A restart is a step like any other, and can be undone. */
export class Attempt {
  /** The keys that lead to the position that the player saved. */
  saved?: string;
  helped: boolean;
  readonly #log: MoveLog<Position>;
  #picture?: BoardPicture;

  constructor(start: Position, { steps, taken, saved, helped }: Partial<AttemptState> = {}) {
    function play(before: Position, step: string): Position {
      if (step === RESTART) return start;
      const position = before.clone();
      playKeys(position, step.toUpperCase());
      return position;
    }
    this.#log = new MoveLog({ stretch: 128, play }, [start], steps, taken);
    this.saved = saved;
    this.helped = helped ?? false;
  }

  /** Every change makes a new position, so this one may be kept. It must not be changed. */
  get position(): Position {
    return this.#log.position;
  }

  get isWon(): boolean {
    return this.position.outcome === "won";
  }

  get taken(): number {
    return this.#log.taken;
  }

  get state(): AttemptState {
    return { steps: this.#log.moves, taken: this.taken, saved: this.saved, helped: this.helped };
  }

  /** The keys that lead from the start of the level to the position. */
  get keys(): string {
    const standing = this.#log.moves.slice(0, this.taken);
    return standing.slice(standing.lastIndexOf(RESTART) + 1).toUpperCase();
  }

  /** The board at rest. A laser that killed the tank stays lit, to show where it came from. */
  get picture(): BoardPicture {
    const { position } = this;
    if (this.#picture?.position !== position) this.#picture = { position, beam: this.#fatalBeam() };
    return this.#picture;
  }

  /** Plays keys as one action. */
  play(keys: string): void {
    if (keys !== "") this.#log.add(keys[0] + keys.slice(1).toLowerCase());
  }

  /** Goes back to the start and then plays `keys`, as one action. */
  restart(keys = ""): void {
    this.#log.add(RESTART + keys.toLowerCase());
  }

  /** Goes on from a recording. What was played before can be had back by undoing. */
  takeOver(keys: string, helped: boolean): void {
    if (this.taken > 0) this.restart();
    if (keys !== "") this.#log.add(keys);
    this.helped ||= helped;
  }

  /** Says whether there was anything to undo. */
  undo(): boolean {
    return this.taken > 0 && this.#seekAction(-1);
  }

  redo(): boolean {
    return this.taken < this.#log.moves.length && this.#seekAction(1);
  }

  /** Moves to just after that many steps. */
  seek(taken: number): void {
    this.#log.seek(taken);
  }

  #seekAction(by: 1 | -1): true {
    let taken = this.taken + by;
    while ((this.#log.moves[taken] ?? "") >= "a") taken += by;
    this.seek(taken);
    return true;
  }

  /** Without its flash, which would hide the tank. */
  #fatalBeam(): BoardPicture["beam"] {
    const cause = this.position.death?.cause;
    if (cause !== "anti-tank" && cause !== "own laser") return undefined;
    const before = this.#log.positionAfter(this.taken - 1);
    let beam: BoardPicture["beam"];
    for (const picture of picturesOfKey(before, keyOfLetter(this.keys.at(-1)!))) {
      beam = picture.beam;
    }
    return beam && { owner: beam.owner, steps: beam.steps };
  }
}
