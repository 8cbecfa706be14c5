/** A key, played once. Its frames, its sounds and its words are all read from this record. */
import { Playback, QUICK_TICKS } from "./rules/engine.ts";
import type { TickEvent } from "./rules/events.ts";
import { type Key, keyOfLetter } from "./rules/keys.ts";
import type { Position } from "./rules/position.ts";
import { compareScores } from "./rules/score.ts";

/** Half a minute of film at the usual speed, in about a megabyte. */
const TICKS_FILMED = 1024;

export interface Tick {
  readonly events: readonly TickEvent[];
  /** As the tick left it. */
  readonly position: Position;
}

/** What a film is made from. */
export interface Footage {
  readonly before: Position;
  readonly ticks: Iterable<Tick>;
  /** None if the key began a ride, which nobody is made to wait for. */
  readonly after?: Position;
}

/** It has only the first of a long key's ticks. */
export interface Turn extends Footage {
  readonly key: Key;
  /** All that happened; of a ride, in its beginning. */
  readonly events: readonly TickEvent[];
  /** It stands where the record ends, for a ride to go on from. */
  readonly playback: Playback;
}

/** `before` is not changed. */
export function playTurn(before: Position, letter: string): Turn {
  const position = before.clone();
  const playback = new Playback(position, letter);
  const events: TickEvent[] = position.events = [];
  const ticks: Tick[] = [];
  while (!playback.isDone && ticks.length < TICKS_FILMED) {
    const first = events.length;
    playback.advance(1);
    const left = playback.isDone ? position : position.clone();
    ticks.push({ events: events.slice(first), position: left });
  }
  playback.advance(QUICK_TICKS - playback.ticks);
  position.events = undefined;
  const after = playback.isDone ? position : undefined;
  return { before, key: keyOfLetter(letter), ticks, events, after, playback };
}

/** One after another, as far as the end of the game or the beginning of a ride. */
export function playTurns(start: Position, letters: string): Turn[] {
  const turns: Turn[] = [];
  for (const letter of letters) {
    const before = turns.length === 0 ? start : turns.at(-1)!.after;
    if (!before || before.isOver) break;
    turns.push(playTurn(before, letter));
  }
  return turns;
}

export function changesNothing({ before, after }: Turn): boolean {
  return !!after?.equals(before) && !after.boardChanged && compareScores(after, before) === 0;
}
