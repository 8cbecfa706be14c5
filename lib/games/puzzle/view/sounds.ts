import type { Sound } from "../../../sound/effects.ts";
import type { TickEvent } from "../rules/events.ts";
import { FIRE } from "../rules/keys.ts";
import type { Turn } from "../turn.ts";

const HITS = {
  wrecked: "blast",
  pushed: "push",
  destroyed: "hit",
  turned: "merge",
  none: "bump",
} as const;

/** The sound of a key as it is pressed. A death is heard at once, even with no animation. */
export function soundOfKey({ before, key, after }: Turn): Sound | undefined {
  if (!after) return "slide";
  if (after.death) return after.death.cause === "water" ? "splash" : "lose";
  if (key === FIRE) return "fire";
  if (after.moves > before.moves) return "step";
  return key === before.facing ? "bump" : undefined;
}

/** The sound of the last thing that a key brings about. */
export function soundOfEffect({ events }: Turn): Sound | undefined {
  return events.map(soundOfEvent).findLast((sound) => sound);
}

function soundOfEvent(event: TickEvent): Sound | undefined {
  if (event.kind === "hit") return HITS[event.effect];
  if (event.kind === "sank") return event.into === "water" ? "splash" : "warp";
  return event.kind === "tunnelled" ? "warp" : undefined;
}
