/** Keys that take too long to wait for, as the steps of a job. */
import { counted, grouped } from "../../../core/text.ts";
import type { Reply } from "../../../shell/scene.ts";
import { reporting } from "../events.ts";
import { QUICK_TICKS } from "../rules/engine.ts";
import type { Timeline } from "./timeline.ts";

/** Plays on until the timeline is settled, or for that many more ticks of one key. */
export function* rideOut(timeline: Timeline, mostTicks: number): Generator<Reply | void, void> {
  const limit = timeline.ticks + mostTicks;
  while (!timeline.isSettled && timeline.ticks < limit) {
    timeline.advance();
    yield;
  }
  if (!timeline.isSettled) yield reporting({ kind: "ride stopped", progress: rideText(timeline) });
}

export function rideText({ ticks, taken, reached }: Timeline): string {
  if (ticks === 0) return `Catching up: key ${grouped(reached)} of ${grouped(taken)}.`;
  if (ticks <= QUICK_TICKS && taken === reached + 1) return "A long ride has begun.";
  const waiting = taken > reached + 1 ? `, and ${counted(taken - reached - 1, "key")} to come` : "";
  return `A long ride: ${grouped(ticks)} ticks so far${waiting}.`;
}
