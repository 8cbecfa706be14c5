/** Replaying a solution to see how it ends, within a limit that every command shares. */
import { grouped } from "../../../core/text.ts";
import type { Solution } from "../formats/moves.ts";
import type { Pack } from "../formats/pack.ts";
import { cellName } from "../rules/board.ts";
import { MAX_TICKS, Playback, playKeys } from "../rules/engine.ts";
import { type Outcome, Position } from "../rules/position.ts";
import type { Win } from "../rules/score.ts";
import { killer } from "../wording.ts";

const TICKS_A_SLICE = 20_000;

/** Long work that yields now and then, so that a screen can go on answering. */
export type Work<Result> = Generator<void, Result>;

export interface Verdict {
  /** `unfinished` if a key was given up at the limit of ticks. */
  readonly outcome: Outcome | "unfinished";
  readonly keysUsed: number;
  readonly position: Position;
  /** Without the keys that follow the flag. */
  readonly win?: Win;
}

export function judge(pack: Pack, { level, keys }: Solution, maxTicks = MAX_TICKS): Verdict {
  const position = Position.of({ cells: pack.cells(level) });
  return verdictOf(position, keys.slice(0, playKeys(position, keys, maxTicks)));
}

export function* judgeInSlices(pack: Pack, { level, keys }: Solution): Work<Verdict> {
  const playback = new Playback(Position.of({ cells: pack.cells(level) }), keys);
  const { position } = playback;
  while (!playback.isDone && (position.isAtRest || playback.ticks < MAX_TICKS)) {
    yield;
    for (let left = TICKS_A_SLICE; left > 0 && !playback.isDone;) left -= playback.advance(left);
  }
  return verdictOf(position, keys.slice(0, playback.keysUsed));
}

/** For a command, which any signal can end at any time. */
export function toEnd<Result>(work: Work<Result>): Result {
  for (let step = work.next();; step = work.next()) if (step.done) return step.value;
}

/** `keys` are those that led to `position`. */
export function verdictOf(position: Position, keys: string): Verdict {
  const { moves, shots } = position;
  const outcome = position.isAtRest ? position.outcome : "unfinished";
  const win = outcome === "won" ? { moves, shots, keys } : undefined;
  return { outcome, keysUsed: keys.length, position, win };
}

/** Why it does not win, if it does not. */
export function failureOf({ outcome, keysUsed, position }: Verdict): string | undefined {
  const [key, place] = [`key ${grouped(keysUsed)}`, cellName(position.tank)];
  if (position.death) return `${key} loses the tank at ${place}, to ${killer(position.death)}`;
  if (outcome === "endless") return `after ${key} the game never comes to rest`;
  if (outcome === "unfinished") return `${key} is still playing at the limit of ticks`;
  return outcome === "won" ? undefined : `the keys run out with the tank at ${place}`;
}
