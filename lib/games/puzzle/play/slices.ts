/** Long work as the steps of a job, so that keys and signals get through. */
import { counted, grouped } from "../../../core/text.ts";
import type { Reply } from "../../../shell/scene.ts";
import type { Work } from "../packs/verdict.ts";
import { MAX_TICKS, QUICK_TICKS } from "../rules/engine.ts";
import type { Timeline } from "./timeline.ts";

const SLICE_MS = 15;

/** Runs work that pauses often, and makes a step of every few milliseconds of it. */
export function* inSlices<T>(work: Work<T>): Generator<Reply, T> {
  for (let endsAt = performance.now() + SLICE_MS;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < endsAt) continue;
    yield {};
    endsAt = performance.now() + SLICE_MS;
  }
}

/** Plays on until the timeline is settled. No key can stop a script, so there a limit does. */
export function* rideOut(
  timeline: Timeline,
  plain: boolean,
  maxTicks = MAX_TICKS,
): Generator<Reply, void> {
  const limit = plain ? timeline.ticks + maxTicks : Infinity;
  yield* inSlices(function* () {
    while (!timeline.isSettled && timeline.ticks < limit) yield timeline.advance();
  }());
  if (!timeline.isSettled) yield { text: [`${rideText(timeline)} Type wait to let it go on.`] };
}

export function rideText({ ticks, taken, reached }: Timeline): string {
  if (ticks === 0) return `Catching up: key ${grouped(reached)} of ${grouped(taken)}.`;
  if (ticks <= QUICK_TICKS && taken === reached + 1) return "A long ride has begun.";
  const waiting = taken > reached + 1 ? `, and ${counted(taken - reached - 1, "key")} to come` : "";
  return `A long ride: ${grouped(ticks)} ticks so far${waiting}.`;
}
