/** The order of events: a key, then ticks until the game is at rest. */
import type { TickEvent } from "./events.ts";
import { FIRE, type Key, keyOfLetter } from "./keys.ts";
import { antiTanksLook, fire, stepLaser } from "./laser.ts";
import { applyTerrain, slideObjects, slideTank, steer } from "./motion.ts";
import { Position } from "./position.ts";

/** Most keys come to rest sooner, and never pay for the search for a loop. A power of two. */
const TICKS_BEFORE_LOOP_SEARCH = 32;

/** Scratch space for `pressKey`, which therefore allocates nothing. */
const sharedLandmark = new Position();

/** Plays a key to its end. A key after the end of the game does nothing. */
export function pressKey(position: Position, key: Key): void {
  if (position.isOver) return;
  takeKey(position, key);
  for (let ticks = 1; !position.isAtRest; ticks++) {
    tick(position);
    if (ticks >= TICKS_BEFORE_LOOP_SEARCH) endIfLooping(position, sharedLandmark, ticks);
  }
}

/**
 * Plays a key as `pressKey` does, but pauses after each tick (50 ms in the original) to give what
 * happened in it. `position` is changed as it goes, and takes no other key until this has ended.
 */
export function* ticksOfKey(position: Position, key: Key): Generator<TickEvent[], void> {
  if (position.isOver) return;
  const landmark = new Position();
  yield eventsOf(position, () => takeKey(position, key));
  for (let ticks = 1; !position.isAtRest; ticks++) {
    const events = eventsOf(position, () => tick(position));
    if (ticks >= TICKS_BEFORE_LOOP_SEARCH) endIfLooping(position, landmark, ticks);
    yield events;
  }
}

/** Plays a string of key letters until the game ends, and gives how many it used. */
export function playKeys(position: Position, keys: string): number {
  let used = 0;
  while (used < keys.length && !position.isOver) pressKey(position, keyOfLetter(keys[used++]!));
  return used;
}

/** The rest of the tick that found the game at rest. */
function takeKey(position: Position, key: Key): void {
  position.boardChanged = false;
  if (key === FIRE) {
    position.shots++;
    fire(position, "tank", position.tank, position.facing);
  } else {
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

function eventsOf(position: Position, action: () => void): TickEvent[] {
  const events: TickEvent[] = [];
  position.events = events;
  action();
  position.events = undefined;
  return events;
}
