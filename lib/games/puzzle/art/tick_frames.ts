/** A key's effect as a film. */
import { DIRECTIONS } from "../../../core/grid.ts";
import type { TickEvent } from "../rules/events.ts";
import type { Position } from "../rules/position.ts";
import type { Footage, Turn } from "../turn.ts";
import type { Beam, BoardPicture } from "./picture.ts";

const ROUNDS_OF_A_LOOP = 3;

/**
 * One picture a tick, made as it is asked for. The last tick is left out unless a laser shows in
 * it, since it is the still picture that follows.
 */
export function* picturesOf({ ticks }: Footage): Generator<BoardPicture> {
  const visits = new Map<string, number>();
  let flying: Beam | undefined;
  for (const { events, position } of ticks) {
    const beams = beamsOfTick(flying, events);
    flying = position.hasLaser ? beams.at(-1) : undefined;
    const beam = beamToShow(beams, position);
    if (position.isAtRest && !beam) return;
    if (countVisit(visits, position) > ROUNDS_OF_A_LOOP) return;
    yield { position, beam };
  }
}

/** Without its flash. */
export function lastBeamOf({ events }: Turn): Beam | undefined {
  const beam = beamsOfTick(undefined, events).at(-1);
  return beam && { owner: beam.owner, steps: beam.steps };
}

/** The lasers of one tick, in order. One can end and draw an anti-tank's fire in the same tick. */
function beamsOfTick(flying: Beam | undefined, events: readonly TickEvent[]): Beam[] {
  const beams = flying ? [{ ...flying, steps: [...flying.steps] }] : [];
  for (const event of events) {
    if (event.kind === "fired") {
      beams.push({ owner: event.shooter, steps: [] });
    } else if (event.kind === "hit") {
      beams.at(-1)!.impact = event.cell;
    } else if (event.kind === "beam") {
      const { cell, heading, leaving } = event;
      beams.at(-1)!.steps.push({
        cell,
        entering: DIRECTIONS[heading],
        leaving: DIRECTIONS[leaving],
      });
    }
  }
  return beams;
}

/** A fatal shot comes first, then a hit: a laser that is still flying will show in the next tick. */
function beamToShow(beams: readonly Beam[], { death, tank }: Position): Beam | undefined {
  const isShot = death?.cause === "anti-tank" || death?.cause === "own laser";
  if (isShot) return { ...beams.at(-1)!, impact: tank };
  return beams.find(({ impact }) => impact !== undefined) ??
    beams.findLast(({ steps }) => steps.length > 0);
}

function countVisit(visits: Map<string, number>, position: Position): number {
  const name = `${position.hash(0)} ${position.hash(1)}`;
  const count = (visits.get(name) ?? 0) + 1;
  visits.set(name, count);
  return count;
}
