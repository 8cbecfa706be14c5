import type { Level } from "../rules/level.ts";
import { type AttemptState, NO_ATTEMPT, type SavedPosition } from "../saves.ts";
import { Position } from "../rules/position.ts";
import type { Turn } from "../turn.ts";
import { Timeline } from "./timeline.ts";

const RESTART = "N";
/** More undone steps than this are work, and not a slip that was taken back. */
const MOST_STEPS_DROPPED = 20;

/** All that a player has done on one level. A restart is a step like any other, and can be undone. */
export class Attempt {
  /** The keys between the restarts on either side of the player's place. */
  readonly timeline: Timeline;
  saved: readonly SavedPosition[];
  helped: boolean;
  solution?: string;
  /** The steps before the timeline's keys, those keys as steps, and the steps after them. */
  #earlier = "";
  #current = "";
  #later = "";

  constructor(start: Position, state: Partial<AttemptState> = {}) {
    const { steps = "", taken = steps.length, saved = [], helped = false } = state;
    this.timeline = new Timeline(start);
    this.saved = saved;
    this.helped = helped;
    this.solution = state.solution;
    this.#load(steps, taken);
  }

  get position(): Position {
    return this.timeline.position;
  }

  get isWon(): boolean {
    return this.position.outcome === "won";
  }

  get taken(): number {
    return this.#earlier.length + this.timeline.taken;
  }

  get state(): AttemptState {
    const { taken, saved, helped, solution } = this;
    return { steps: this.#steps, taken, saved, helped, solution };
  }

  /** A won level starts afresh next time, but for its saved positions: the win is kept elsewhere. */
  get stateToKeep(): AttemptState {
    return this.isWon ? { ...NO_ATTEMPT, saved: this.saved } : this.state;
  }

  /** The keys that lead from the start of the level to the player's place. */
  get keys(): string {
    return this.timeline.keys.slice(0, this.timeline.taken);
  }

  /** Plays keys as one action. */
  play(keys: string, turns?: readonly Turn[]): void {
    this.playEach(keys.slice(0, 1) + continuing(keys.slice(1)), turns);
  }

  /** Plays each key as an action of its own, unless it is written to continue one. */
  playEach(steps: string, turns?: readonly Turn[]): void {
    if (steps === "") return;
    this.#keepUndone();
    this.#current = this.#current.slice(0, this.timeline.taken) + steps;
    this.#later = "";
    this.timeline.play(keysOf(steps), turns);
  }

  /** Goes back to the start and then plays `keys`, as one action. */
  restart(keys = ""): void {
    this.#keepUndone();
    const steps = this.#steps.slice(0, this.taken) + RESTART + continuing(keys);
    this.#load(steps, steps.length);
  }

  /** Goes on from part of a recording, with the rest to redo. Undo leads back to what was played. */
  takeOver(keys: string, taken: number, helped: boolean): void {
    this.#keepUndone();
    const earlier = this.taken > 0 ? this.#steps.slice(0, this.taken) + RESTART : "";
    this.#load(earlier + keys, earlier.length + taken);
    this.solution = keys || undefined;
    this.helped ||= helped;
  }

  /** Says whether there was anything to undo. During a ride, it takes back the key that began it. */
  undo(): boolean {
    const { reached, ticks } = this.timeline;
    return this.#seekAction(ticks > 0 ? this.#earlier.length + reached + 1 : this.taken, -1);
  }

  redo(): boolean {
    return this.#seekAction(this.taken, 1);
  }

  get #steps(): string {
    return this.#earlier + this.#current.slice(0, this.timeline.keys.length) + this.#later;
  }

  /**
   * Playing on drops what could be redone. If that is much, all the steps so far go behind a
   * restart instead, where undo finds them. The solution is not lost: it is kept anyway.
   */
  #keepUndone(): void {
    const { keys, taken } = this.timeline;
    const undone = this.#later.length + (keys === this.solution ? 0 : keys.length - taken);
    if (undone <= MOST_STEPS_DROPPED) return;
    this.#earlier = this.#steps + RESTART;
    this.#later = "";
  }

  #seekAction(from: number, by: 1 | -1): boolean {
    const steps = this.#steps;
    let taken = from + by;
    if (taken < 0 || taken > steps.length) return false;
    while (/[a-z,]/.test(steps[taken] ?? "")) taken += by;
    const keys = taken - this.#earlier.length;
    if (keys >= 0 && keys <= this.timeline.keys.length) this.timeline.seek(keys);
    else this.#load(steps, taken);
    return true;
  }

  #load(steps: string, taken: number): void {
    const start = steps.slice(0, taken).lastIndexOf(RESTART) + 1;
    const end = (steps + RESTART).indexOf(RESTART, taken);
    this.#earlier = steps.slice(0, start);
    this.#current = steps.slice(start, end);
    this.#later = steps.slice(end);
    this.timeline.load(keysOf(this.#current), taken - start);
  }
}

/** The saved positions stay. A person's keys do too, behind a restart that can be undone. */
export function freshAfter(
  level: Level,
  earlier: AttemptState,
  whose: "person" | "script",
): AttemptState {
  if (whose === "script") return { ...NO_ATTEMPT, saved: earlier.saved };
  const attempt = new Attempt(Position.of(level), earlier);
  if (attempt.keys !== "") attempt.restart();
  return attempt.state;
}

function continuing(keys: string): string {
  return keys.toLowerCase().replaceAll(".", ",");
}

export function keysOf(steps: string): string {
  return steps.toUpperCase().replaceAll(",", ".");
}
