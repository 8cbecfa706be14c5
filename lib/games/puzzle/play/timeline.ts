import { MoveLog } from "../../../core/move_log.ts";
import type { BoardPicture } from "../art/board_view.ts";
import { lastBeamOf } from "../art/tick_frames.ts";
import { Playback, pressKey, QUICK_TICKS } from "../rules/engine.ts";
import { keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";
import { playTurn, type Turn } from "../turn.ts";

/** What a longer key led to is remembered, so that going back never plays it again. */
const CHEAP_TICKS = 500;
/** What any shorter key is counted as. */
const USUAL_TICKS = 10;

/**
 * A run of keys from the start of a level, and a place in it. One key can take billions of ticks,
 * so the place moves at once and the position follows it, a slice at a time, through `advance`.
 */
export class Timeline {
  readonly start: Position;
  readonly #results = new Map<string, Position>();
  /** It stands after the last key that has come to rest. */
  #log!: MoveLog<Position>;
  #taken = 0;
  #ride?: Playback;
  /** Where the next key has just been found to lead, so that the log need not play it again. */
  #arrival?: Position;
  #lastTurn?: Turn;
  #picture?: BoardPicture;

  constructor(start: Position, keys = "", taken: number = keys.length) {
    this.start = start.clone().noteWrecks();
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
    const play = (before: Position, key: string) => this.#arrival ?? this.#resultOf(before, key)!;
    this.#ride = undefined;
    this.#log = new MoveLog({ stretch: 128, play }, [this.start], keys, 0);
    this.seek(0);
    this.seek(taken);
  }

  /**
   * Plays keys in place of any that were undone. During a ride, they wait for its end. `turns` are
   * the first of them, if those have been played already.
   */
  play(keys: string, turns: readonly Turn[] = []): void {
    this.#log.plan(this.keys.slice(this.reached, this.#taken) + keys);
    this.#taken = this.keys.length;
    for (const turn of turns) this.#follow(turn);
    if (!this.#ride) this.advance();
  }

  /** Redoes one key, if there is one and no ride is under way. */
  step(): Turn | undefined {
    const key = this.keys[this.#taken];
    if (!key || !this.isSettled) return undefined;
    const turn = playTurn(this.position, key);
    this.#taken++;
    this.#follow(turn);
    return turn;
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
      const [before, key] = this.#next;
      const known = this.#ride ? undefined : this.#resultOf(before, key);
      if (known) {
        ticksLeft -= USUAL_TICKS;
        this.#arriveAt(known);
        continue;
      }
      const ride = this.#ride ??= new Playback(before.clone(), key);
      ticksLeft -= ride.advance(ticksLeft);
      if (ride.isDone) this.#finish(ride);
    }
  }

  get #next(): [before: Position, key: string] {
    return [this.#log.position, this.keys[this.reached]!];
  }

  #follow(turn: Turn): void {
    this.#lastTurn = turn;
    if (turn.after) return this.#finish(turn.playback);
    const known = this.#results.get(nameOf(...this.#next));
    if (known) this.#arriveAt(known);
    else this.#ride = turn.playback;
  }

  #finish({ ticks, position }: Playback): void {
    if (ticks >= CHEAP_TICKS) this.#results.set(nameOf(...this.#next), position);
    this.#arriveAt(position);
  }

  #arriveAt(position: Position): void {
    this.#arrival = position;
    this.#log.seek(this.reached + 1);
    this.#arrival = this.#ride = undefined;
    if (!position.isOver) return;
    this.#log.plan("");
    this.#taken = this.reached;
  }

  /** Nothing for a long key that has not been played yet. */
  #resultOf(before: Position, key: string): Position | undefined {
    const after = before.clone();
    pressKey(after, keyOfLetter(key), CHEAP_TICKS);
    return after.isAtRest ? after : this.#results.get(nameOf(before, key));
  }

  /** Without its flash, which would hide the tank. A ride is too long to play over for it. */
  #fatalBeam(): BoardPicture["beam"] {
    const cause = this.position.death?.cause;
    if (cause !== "anti-tank" && cause !== "own laser") return undefined;
    const last = this.reached - 1;
    const turn = this.#lastTurn?.after === this.position
      ? this.#lastTurn
      : playTurn(this.positionAfter(last), this.keys[last]!);
    return turn.after && lastBeamOf(turn);
  }
}

function nameOf(before: Position, key: string): string {
  return `${before.hash(0)} ${before.hash(1)} ${before.moves} ${before.shots} ${key}`;
}
