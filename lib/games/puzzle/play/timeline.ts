import { MoveLog } from "../../../core/move_log.ts";
import type { BoardPicture } from "../art/board_view.ts";
import { picturesOfKey } from "../art/tick_frames.ts";
import { afterQuickKey, Playback, playKeys, QUICK_TICKS } from "../rules/engine.ts";
import { keyOfLetter } from "../rules/keys.ts";
import { Position } from "../rules/position.ts";

/** What a longer key led to is remembered, so that going back never plays it again. */
const CHEAP_TICKS = 500;

/**
 * A run of keys from the start of a level, and a place in it. One key can take billions of ticks,
 * so the place moves at once and the position follows it, a slice at a time, through `advance`.
 */
export class Timeline {
  readonly start: Position;
  readonly #results = new Map<string, Position>();
  readonly #scratch = new Position();
  /** It stands after the last key that has come to rest. */
  #log!: MoveLog<Position>;
  #taken = 0;
  #ride?: Playback;
  #picture?: BoardPicture;

  constructor(start: Position, keys = "", taken: number = keys.length) {
    this.start = start;
    this.load(keys, taken);
  }

  /** Those past `taken` were undone. Any past the end of the game go, once it has been reached. */
  get keys(): string {
    return this.#log.moves;
  }

  get taken(): number {
    return this.#taken;
  }

  /** How many of the keys taken have come to rest. */
  get reached(): number {
    return this.#log.taken;
  }

  get isSettled(): boolean {
    return this.reached === this.#taken;
  }

  /** Of the key that is under way. */
  get ticks(): number {
    return this.#ride?.ticks ?? 0;
  }

  /** It must not be changed. Once settled, it may be kept: every change makes a new one. */
  get position(): Position {
    return this.#ride?.position ?? this.#log.position;
  }

  /** A laser that killed the tank stays lit, to show where it came from. */
  get picture(): BoardPicture {
    const { position } = this;
    if (!position.isOver) return { position };
    if (this.#picture?.position !== position) this.#picture = { position, beam: this.#fatalBeam() };
    return this.#picture;
  }

  /** Changes to another run of keys. */
  load(keys: string, taken: number): void {
    const play = (before: Position, key: string): Position => {
      const after = before.clone();
      playKeys(after, key, CHEAP_TICKS);
      return after.isAtRest ? after : this.#results.get(nameOf(before, key))!;
    };
    this.#log = new MoveLog({ stretch: 128, play }, [this.start], keys, 0);
    this.seek(0);
    this.seek(taken);
  }

  /** Plays keys in place of any that were undone. During a ride, they wait for its end. */
  play(keys: string): void {
    this.#log.plan(this.keys.slice(this.reached, this.#taken) + keys);
    this.seek(this.keys.length);
  }

  seek(taken: number): void {
    this.#taken = Math.max(0, Math.min(taken, this.keys.length));
    if (this.#taken <= this.reached) {
      this.#ride = undefined;
      this.#log.seek(this.#taken);
    } else if (!this.#ride) this.advance();
  }

  /** No further than has been reached. */
  positionAfter(taken: number): Position {
    return this.#log.positionAfter(taken);
  }

  /** Brings the position nearer to the place, in less time than anyone notices. */
  advance(): void {
    for (let ticksLeft = QUICK_TICKS; !this.isSettled && ticksLeft > 0;) {
      const before = this.#log.position;
      const key = this.keys[this.reached]!;
      this.#ride ??= this.#isCheap(before, key) ? undefined : new Playback(before.clone(), key);
      ticksLeft -= this.#ride?.advance(ticksLeft) ?? 10;
      if (this.#ride?.isDone === false) return;
      if (this.#ride) this.#results.set(nameOf(before, key), this.#ride.position);
      this.#ride = undefined;
      this.#log.seek(this.reached + 1);
      if (!this.position.isOver) continue;
      this.#log.plan("");
      this.#taken = this.reached;
    }
  }

  #isCheap(before: Position, key: string): boolean {
    this.#scratch.copyFrom(before);
    playKeys(this.#scratch, key, CHEAP_TICKS);
    return this.#scratch.isAtRest || this.#results.has(nameOf(before, key));
  }

  /** Without its flash, which would hide the tank. A ride is too long to play over for it. */
  #fatalBeam(): BoardPicture["beam"] {
    const cause = this.position.death?.cause;
    if (cause !== "anti-tank" && cause !== "own laser") return undefined;
    const [before, key] = [this.positionAfter(this.reached - 1), this.keys[this.reached - 1]!];
    if (!afterQuickKey(before, key)) return undefined;
    let beam: BoardPicture["beam"];
    for (const picture of picturesOfKey(before, keyOfLetter(key))) beam = picture.beam;
    return beam && { owner: beam.owner, steps: beam.steps };
  }
}

function nameOf(before: Position, key: string): string {
  return `${before.hash(0)} ${before.hash(1)} ${before.moves} ${before.shots} ${key}`;
}
