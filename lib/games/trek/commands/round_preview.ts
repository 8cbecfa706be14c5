/** What a round of a war's battle would bring, for the preview of each order that plays one. */
import type { Blow } from "../rules/battle/blows.ts";
import { forecast, type Gambit } from "../rules/battle/forecast.ts";
import { isHurt } from "../rules/battle/plans.ts";
import { FULL_SHIELDS, type Mission } from "../rules/model.ts";
import { afterBlow, wavers } from "../rules/phasers.ts";
import { canTarget, foeOf } from "../rules/status.ts";
import { FOE_NAMES, units } from "../text/battle.ts";
import type { Preview } from "./command.ts";

/** Without the sensors, shields this low may well fail in a round. */
const BLIND_MARGIN = FULL_SHIELDS / 2;

/** `deed` is the ship's half, as a sentence. `shields` are those that would take the reply. */
export function previewRound(
  mission: Mission,
  deed: string,
  gambit: Gambit,
  shields = mission.shields,
): Preview {
  if (!canTarget(mission)) {
    if (shields > BLIND_MARGIN) return { text: deed };
    const doubt = "We cannot see their plans, and our shields are low. Go ahead?";
    return { text: `${deed} Their reply may destroy us.`, risky: true, doubt };
  }
  const { taken, heavyHits, crashes, crossfire } = forecast(mission, gambit);
  if (taken > 0 && taken >= shields) {
    const reply = `Their reply is ${units(taken)}, and our shields are ${units(shields)}`;
    const doubt = `${reply}: it will destroy the ship. Go ahead?`;
    return { text: `FATAL. ${reply}.`, risky: true, doubt };
  }
  const cost = taken === 0 ? "no hit" : `${units(taken)}${heavyHits > 0 ? ", and damage" : ""}`;
  const bonus = crashes > 0
    ? ` ${crashes > 1 ? "Rammers" : "A rammer"} will crash!`
    : crossfire > 0
    ? " They hit their own!"
    : "";
  return { text: `${deed} We take ${cost}.${bonus}`, risky: heavyHits > 0 };
}

export function describeBlow(blow: Blow, weapon: "phasers" | "torpedo"): string {
  const after = afterBlow(blow);
  const victim = blow.meantFor ? "the escort" : `the ${FOE_NAMES[foeOf(after)]}`;
  if (after.energy === 0) return `Destroys ${victim}`;
  const yields = weapon === "phasers" && wavers(after) ? ", may yield" : "";
  return `${isHurt(after) ? "Cripples" : "Hits"} ${victim}: ${units(after.energy)} left${yields}`;
}
