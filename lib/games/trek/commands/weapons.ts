import { InputError } from "../../../core/input_error.ts";
import { courseBetween, label, round, same, track } from "../rules/geometry.ts";
import { type Mission, type Occupant, UNIT } from "../rules/model.ts";
import {
  afterVolley,
  checkPhasers,
  energyToDestroyAll,
  firePhasers,
  wavers,
} from "../rules/phasers.ts";
import {
  canTarget,
  enemies,
  isEnemy,
  occupant,
  requireEnergy,
  requireWorking,
  showEnergy,
} from "../rules/status.ts";
import { checkTorpedoes, fireTorpedo } from "../rules/torpedoes.ts";
import type { Dialogue, Preview, TypedCommand } from "./command.ts";
import { askNumber, askPosition, courseQuestion, COURSES, readNumber } from "./dialogue.ts";

const IN_THE_WAY: Record<Occupant, string> = {
  klingon: "the Klingon",
  commander: "the commander",
  star: "the star",
  base: "OUR OWN STARBASE",
  ship: "the ship",
};

export const PHA: TypedCommand = {
  name: "PHA",
  summary: "Fire the phasers",
  help: "The energy is shared equally among the Klingons in the quadrant, and 5% of it is lost " +
    "for each sector it crosses. Phasers never miss. A Klingon left with under 200 may " +
    "surrender, the more readily the stronger your shields, and captures multiply the score.",
  examples: [["PHA 900", "fire 900 units of energy"]],
  *start(mission) {
    checkPhasers(mission);
    const enough = canTarget(mission)
      ? ` ${energyToDestroyAll(mission) / UNIT} would destroy every Klingon here.`
      : "";
    const available = `less than ${showEnergy(mission.energy)}`;
    const units = yield* askNumber(
      {
        prompt: "PHASER ENERGY",
        hint: `Energy to fire, ${available}.${enough}`,
        zeroCancels: true,
      },
      { min: 1 / UNIT, max: Infinity, allowed: `from 0.1 to ${available}, or 0 to cancel` },
    );
    const energy = round(units * UNIT);
    requireEnergy(mission, energy);
    return {
      run: () => firePhasers(mission, energy),
      preview: () => previewPhasers(mission, energy),
    };
  },
};

function previewPhasers(mission: Mission, energy: number): Preview {
  const remains = `Leaves us ${showEnergy(mission.energy - energy)} energy.`;
  if (!canTarget(mission)) return { text: remains };
  const left = afterVolley(mission, energy);
  const destroyed = left.filter((klingon) => klingon.energy === 0).length;
  const wavering = left.filter(wavers).length;
  const captures = wavering > 0 ? `, and ${wavering} may surrender` : "";
  return { text: `Destroys ${destroyed} of ${left.length}${captures}. ${remains}` };
}

export const TOR: TypedCommand = {
  name: "TOR",
  summary: "Fire a photon torpedo",
  help: "A torpedo costs no energy and destroys any Klingon it hits, but one in five dodges. " +
    "Stars absorb or deflect it, and it destroys a starbase just as surely. AT needs the computer.",
  examples: [["TOR 2.5", "fire on course 2.5"], ["TOR AT 3,4", "fire at sector 3,4"]],
  *start(mission) {
    checkTorpedoes(mission);
    const word = yield { ask: courseQuestion(" Or AT 3,4 to aim at a sector.") };
    const course = word.toUpperCase() === "AT" ? yield* aim(mission) : readNumber(word, COURSES);
    return {
      run: () => fireTorpedo(mission, course),
      preview: () => previewTorpedo(mission, course),
    };
  },
  completions(mission) {
    return canTarget(mission) ? enemies(mission).map(({ sector }) => `AT ${label(sector)}`) : [];
  },
};

function* aim(mission: Mission): Dialogue<number> {
  requireWorking(mission, "COMPUTER");
  const sector = yield* askPosition("sector");
  if (same(sector, mission.ship.sector)) throw new InputError("Cannot fire at our own sector");
  return courseBetween(mission.ship.sector, sector);
}

function previewTorpedo(mission: Mission, course: number): Preview {
  if (!canTarget(mission)) return { text: `Fires on course ${course}.` };
  const path = track(mission.ship.sector, course);
  const struck = path.find((sector) => occupant(mission, sector));
  if (!struck) return { text: `Course ${course} hits nothing.`, risky: true, path };
  const what = occupant(mission, struck)!;
  const baseBehind = isEnemy(what) && path.some((at) => occupant(mission, at) === "base");
  return {
    text: `Course ${course} runs into ${IN_THE_WAY[what]} at ${label(struck)}.` +
      (baseBehind ? " OUR STARBASE is behind it." : ""),
    risky: !isEnemy(what) || baseBehind,
    path: path.slice(0, path.indexOf(struck) + 1),
  };
}
