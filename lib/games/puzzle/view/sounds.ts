import type { Sound } from "../../../sound/effects.ts";
import { afterQuickKey, ticksOfKey } from "../rules/engine.ts";
import type { TickEvent } from "../rules/events.ts";
import { FIRE, keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";

const HITS = {
  wrecked: "blast",
  pushed: "push",
  destroyed: "hit",
  turned: "merge",
  none: "bump",
} as const;

/** The sound of a key as it is pressed. A death is heard at once, even with no animation. */
export function soundOfKey(before: Position, letter: string): Sound | undefined {
  const after = afterQuickKey(before, letter);
  if (!after) return "slide";
  if (after.death) return after.death.cause === "water" ? "splash" : "lose";
  const key = keyOfLetter(letter);
  if (key === FIRE) return "fire";
  if (after.moves > before.moves) return "step";
  return key === before.facing ? "bump" : undefined;
}

/** The sound of the last thing that a key brings about. It must not begin a ride. */
export function soundOfEffect(before: Position, letter: string): Sound | undefined {
  const events = [...ticksOfKey(before.clone(), keyOfLetter(letter))].flat();
  return events.map(soundOfEvent).findLast((sound) => sound);
}

function soundOfEvent(event: TickEvent): Sound | undefined {
  if (event.kind === "hit") return HITS[event.effect];
  if (event.kind === "sank") return event.into === "water" ? "splash" : "warp";
  return event.kind === "tunnelled" ? "warp" : undefined;
}
