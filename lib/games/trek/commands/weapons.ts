import { InputError } from "../../../core/input_error.ts";
import {
  firstStruck,
  inSight,
  phaserBlows,
  TORPEDO_FORCE,
  torpedoBlow,
} from "../rules/battle/blows.ts";
import { between } from "../rules/battle/sight.ts";
import { courseBetween, label, type Position, round, same, track } from "../rules/geometry.ts";
import { type Klingon, type Mission, UNIT } from "../rules/model.ts";
import { afterBlow, checkPhasers, energyToDestroy, firePhasers, wavers } from "../rules/phasers.ts";
import {
  canTarget,
  enemies,
  inWarBattle,
  isEnemy,
  klingonAt,
  occupant,
  requireAiming,
  requireEnergy,
  requireWorking,
  showEnergy,
} from "../rules/status.ts";
import { checkTorpedoes, fireTorpedo } from "../rules/torpedoes.ts";
import { units } from "../text/battle.ts";
import type { Dialogue, Order, Preview, TypedCommand } from "./command.ts";
import { askPosition, courseQuestion, COURSES, readNumber } from "./dialogue.ts";
import { describeBlow, previewRound } from "./round_preview.ts";

export const PHA: TypedCommand = {
  name: "PHA",
  summary: "Fire the phasers",
  help: "The energy is shared equally among the Klingons in the quadrant, and 5% of it is lost " +
    "for each sector it crosses. Phasers never miss. A Klingon left with under 200 may " +
    "surrender, the more readily the stronger your shields, and captures multiply the score.",
  examples: [["PHA 900", "fire 900 units of energy"]],
  atWar: {
    help: "Phasers lose 10% for each sector, and reach nothing that is behind a star or cloaked. " +
      "A Klingon left with under 200 may surrender, the more readily the stronger your shields, " +
      "and captures multiply the score. Otherwise one with under 300 flees.",
    examples: [
      ["PHA AT 3,4", "fire just enough to destroy the Klingon there"],
      ["PHA AT 3,4 500", "fire 500 at it"],
      ["PHA 900", "share 900 among all that are in sight"],
    ],
  },
  *start(mission): Dialogue {
    checkPhasers(mission);
    const available = `less than ${showEnergy(mission.energy)}`;
    const hint = `Energy to fire, ${available}.${adviseVolley(mission)}`;
    const word = yield { ask: { prompt: "PHASER ENERGY", hint, zeroCancels: true } };
    const allowed = `from 0.1 to ${available}, or 0 to cancel`;
    const energyIn = (text: string) =>
      round(readNumber(text, { min: 1 / UNIT, max: Infinity, allowed }) * UNIT);
    if (!mission.war || word.toUpperCase() !== "AT") return volley(mission, energyIn(word));
    requireWorking(mission, "SHORT RANGE SENSORS");
    const targets = [targetAt(mission, yield* askPosition("sector"))];
    const amount = yield { optional: true };
    return volley(mission, amount ? energyIn(amount) : energyToDestroy(mission, targets), targets);
  },
  completions: (mission) => mission.war ? aims(mission, inSight(mission)) : [],
};

function adviseVolley(mission: Mission): string {
  if (!canTarget(mission)) return "";
  const enough = energyToDestroy(mission) / UNIT;
  if (!mission.war) return ` ${enough} would destroy every Klingon here.`;
  return enough > 0 ? ` ${enough} for all in sight, or AT 3,4 for one.` : " None is in sight.";
}

function targetAt(mission: Mission, sector: Position): Klingon {
  const target = klingonAt(mission, sector);
  if (target && inSight(mission).includes(target)) return target;
  const cause = !target
    ? "no Klingon is there"
    : target.phase === "cloaked"
    ? "it is cloaked"
    : "it is behind cover";
  throw new InputError(`Cannot fire phasers at ${label(sector)}: ${cause}`);
}

function volley(mission: Mission, energy: number, targets?: Klingon[]): Order {
  requireEnergy(mission, energy);
  return {
    run: () => firePhasers(mission, energy, targets),
    preview: () => previewPhasers(mission, energy, targets),
  };
}

function previewPhasers(mission: Mission, energy: number, targets?: Klingon[]): Preview {
  const remains = `Leaves us ${showEnergy(mission.energy - energy)} energy.`;
  if (!canTarget(mission)) {
    return mission.war ? previewRound(mission, remains, {}) : { text: remains };
  }
  const blows = phaserBlows(mission, energy, targets);
  const left = blows.map(afterBlow);
  const destroyed = left.filter((klingon) => klingon.energy === 0).length;
  const wavering = left.filter(wavers).length;
  const captures = wavering > 0 ? `, and ${wavering} may surrender` : "";
  const toll = `Destroys ${destroyed} of ${left.length}${captures}`;
  if (!mission.war) return { text: `${toll}. ${remains}` };
  const [blow, second] = blows;
  if (!blow) return wasted(mission, "No Klingon is in sight of the phasers.");
  const deed = `Fires ${units(energy)}. ${second ? toll : describeBlow(blow, "phasers")}.`;
  const aim = targets?.[0]?.sector;
  const path = aim && [...between(mission.ship.sector, aim), aim];
  return { ...previewRound(mission, deed, { blows }), path };
}

/** A round that would be given away. */
function wasted(mission: Mission, deed: string): Preview {
  return { doubt: `${deed} Fire all the same?`, ...previewRound(mission, deed, {}), risky: true };
}

function aims(mission: Mission, klingons: readonly Klingon[]): string[] {
  return canTarget(mission) ? klingons.map(({ sector }) => `AT ${label(sector)}`) : [];
}

export const TOR: TypedCommand = {
  name: "TOR",
  summary: "Fire a photon torpedo",
  help: "A torpedo costs no energy and destroys any Klingon it hits, but one in five dodges. " +
    "Stars absorb or deflect it, and it destroys a starbase just as surely. AT needs the computer.",
  examples: [["TOR 2.5", "fire on course 2.5"], ["TOR AT 3,4", "fire at sector 3,4"]],
  atWar: {
    help: `A torpedo costs no energy and is never dodged. It hits for ${TORPEDO_FORCE / UNIT}, ` +
      "less 10% for each sector, so close in first. It strikes the first thing in its way, even " +
      "a starbase, but passes through a cloak.",
  },
  *start(mission) {
    checkTorpedoes(mission);
    const word = yield { ask: courseQuestion(" Or AT 3,4 to aim at a sector.") };
    const course = word.toUpperCase() === "AT" ? yield* aim(mission) : readNumber(word, COURSES);
    return {
      run: () => fireTorpedo(mission, course),
      preview: () => previewTorpedo(mission, course),
    };
  },
  completions: (mission) => aims(mission, enemies(mission)),
};

function* aim(mission: Mission): Dialogue<number> {
  requireAiming(mission);
  const sector = yield* askPosition("sector");
  if (same(sector, mission.ship.sector)) throw new InputError("Cannot fire at our own sector");
  return courseBetween(mission.ship.sector, sector);
}

function previewTorpedo(mission: Mission, course: number): Preview {
  const blind = `Fires on course ${course}.`;
  if (!canTarget(mission)) {
    return inWarBattle(mission) ? previewRound(mission, blind, {}) : { text: blind };
  }
  const whole = track(mission.ship.sector, course);
  const struck = firstStruck(mission, whole);
  const path = struck ? whole.slice(0, whole.indexOf(struck) + 1) : whole;
  const what = struck && occupant(mission, struck);
  const name = what === "star" ? "the star" : what === "base" ? "OUR OWN STARBASE" : "the Klingon";
  const text = `Course ${course} ${
    struck ? `runs into ${name} at ${label(struck)}` : "hits nothing"
  }.`;
  if (inWarBattle(mission)) {
    const blow = torpedoBlow(mission, whole);
    if (!blow) return { ...wasted(mission, text), path };
    return {
      ...previewRound(mission, `${describeBlow(blow, "torpedo")}.`, { blows: [blow] }),
      path,
    };
  }
  const baseBehind = isEnemy(what) && whole.some((at) => occupant(mission, at) === "base");
  return {
    text: text + (baseBehind ? " OUR STARBASE is behind it." : ""),
    risky: !isEnemy(what) || baseBehind,
    path,
  };
}
