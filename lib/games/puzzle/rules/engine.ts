/** The order of events: a key, then ticks until the game is at rest. */
import type { TickEvent } from "./events.ts";
import { FIRE, IDLE, type Key, KEY_LETTERS, keyOfLetter } from "./keys.ts";
import { antiTanksLook, fire, stepLaser } from "./laser.ts";
import { applyTerrain, slideObjects, slideTank, steer } from "./motion.ts";
import { Position } from "./position.ts";

/** Where a key is given up. Five times the longest known on an official level: seconds of work. */
export const MAX_TICKS = 50_000_000;

/** Most keys come to rest sooner, and never pay for the search for a loop. A power of two. */
const TICKS_BEFORE_LOOP_SEARCH = 32;

/** About a millisecond of ticks. A key that needs more is a ride, which nobody is made to wait for. */
export const QUICK_TICKS = 20_000;

/** Scratch space for `pressKey`, which therefore allocates nothing. */
const sharedLandmark = new Position();

/**
 * Plays a key, and gives the ticks that it took. One that needs more than `maxTicks` is left
 * unfinished: the position is not at rest, and can take no other. After the game's end it takes 0.
 */
export function pressKey(position: Position, key: Key, maxTicks = Infinity): number {
  if (position.isOver) return 0;
  takeKey(position, key);
  return position.isAtRest ? 1 : playTicks(position, sharedLandmark, 1, maxTicks);
}

/** Plays a string of key letters a slice at a time, for wherever a person is waiting. */
export class Playback {
  /** The keys that have been begun. */
  keysUsed = 0;
  /** The ticks that the latest key has taken so far. */
  ticks = 0;
  readonly #landmark = new Position();

  /** `position` is changed as it goes, and takes no other key unless it is at rest. */
  constructor(readonly position: Position, readonly keys: string) {}

  /** Whether the game is over, or at rest after the last key. */
  get isDone(): boolean {
    return this.position.isOver || (this.position.isAtRest && this.keysUsed === this.keys.length);
  }

  /** Plays at most `maxTicks` ticks, stopping early at the end of a key, and gives how many. */
  advance(maxTicks: number): number {
    if (this.isDone) return 0;
    const before = this.position.isAtRest ? 0 : this.ticks;
    if (before === 0) takeKey(this.position, keyOfLetter(this.keys[this.keysUsed++]!));
    this.ticks = playTicks(this.position, this.#landmark, before || 1, before + maxTicks);
    return this.ticks - before;
  }
}

/** Plays a key a tick (50 ms in the original) at a time, and gives what happened in each. */
export function* ticksOfKey(position: Position, key: Key): Generator<TickEvent[], void> {
  for (const playback = new Playback(position, KEY_LETTERS[key]!); !playback.isDone;) {
    const events: TickEvent[] = position.events = [];
    playback.advance(1);
    position.events = undefined;
    yield events;
  }
}

/** Plays key letters until the game ends or a key is left unfinished, and gives how many it used. */
export function playKeys(position: Position, keys: string, maxTicks = Infinity): number {
  let used = 0;
  while (used < keys.length && !position.isOver) {
    pressKey(position, keyOfLetter(keys[used++]!), maxTicks);
    if (!position.isAtRest) break;
  }
  return used;
}

/** Goes on with a key that has taken `ticks`, and gives its new total. */
function playTicks(position: Position, landmark: Position, ticks: number, limit: number): number {
  for (; !position.isAtRest && ticks < limit; ticks++) {
    tick(position);
    if (ticks >= TICKS_BEFORE_LOOP_SEARCH) endIfLooping(position, landmark, ticks);
  }
  return ticks;
}

/** The rest of the tick that found the game at rest. */
function takeKey(position: Position, key: Key): void {
  position.boardChanged = false;
  if (key === FIRE) {
    position.shots++;
    fire(position, "tank", position.tank, position.facing);
  } else if (key !== IDLE) {
    steer(position, key);
  }
  antiTanksLook(position);
  moveAll(position);
}

/** If the laser's step brings the game to rest, the next key gets the rest of this tick. */
function tick(position: Position): void {
  if (position.hasLaser) stepLaser(position);
  if (!position.isAtRest) moveAll(position);
}

/** Death ends the game at once, even in the middle of a tick. */
function moveAll(position: Position): void {
  if (position.sliderCount > 0) slideObjects(position);
  if (position.isTankSliding && !position.isOver) slideTank(position);
  if (!position.isOver) applyTerrain(position);
}

/**
 * Brent's method: compare with a landmark that moves up at every power of two. A limit on ticks
 * would not do, since real levels come to rest after thousands.
 */
function endIfLooping(position: Position, landmark: Position, ticks: number): void {
  if ((ticks & (ticks - 1)) === 0) landmark.copyFrom(position);
  else if (position.equals(landmark)) position.end("endless");
}
