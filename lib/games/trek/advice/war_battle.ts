/**
 * Spock in a war's battle. He gives each kind of answer where it plainly applies, but looks no
 * further than this round, and sets no traps.
 */
import { aimedTorpedoBlow, type Blow, inSight, phaserBlows } from "../rules/battle/blows.ts";
import { type Forecast, forecast, type Gambit } from "../rules/battle/forecast.ts";
import { type Plan, plansOf } from "../rules/battle/plans.ts";
import { coverFrom } from "../rules/battle/sight.ts";
import { distance, label, least, type Position, same } from "../rules/geometry.ts";
import { FULL_SHIELDS, type Mission, UNIT } from "../rules/model.ts";
import { impulseCost } from "../rules/navigation.ts";
import { afterBlow, energyToDestroy } from "../rules/phasers.ts";
import { canTarget, enemies, freeSectors, hasTorpedo, here, works } from "../rules/status.ts";
import { bestShieldLevel } from "../rules/war/standing_orders.ts";
import { retreat } from "./battle.ts";
import { type Advice, prepare, RESERVE } from "./judgement.ts";

const LONGEST_STEP = 3;
/** A torpedo that does less than this, and destroys nothing, is wasted. */
const FAIR_TORPEDO = 600 * UNIT;
/** The most that he spends on a Klingon, with torpedoes to hand and without. */
const FAIR_VOLLEY = { armed: 300 * UNIT, unarmed: 1800 * UNIT };
const HEAVY_FIRE = 300 * UNIT;

interface Shot extends Advice {
  readonly blows: readonly Blow[];
}

interface Step {
  readonly moveTo: Position;
}

export function adviseInBattle(mission: Mission): Advice {
  if (!canTarget(mission)) return withdrawBlind(mission);
  const plans = plansOf(mission);
  const outcome = (gambit: Gambit): Forecast => forecast(mission, gambit, plans);
  const isSafe = (gambit: Gambit) => {
    const { taken, inLane } = outcome(gambit);
    return !inLane && taken < Math.max(1, mission.shields);
  };
  const shot = shotsOf(mission).find(isSafe);
  if (shot) return shot;
  if (!isArmed(mission)) return withdraw(mission, "We have little left to fight with");
  if (!works(mission, "SHIELDS") && mission.shields < HEAVY_FIRE && canRun(mission)) {
    return withdraw(mission, "Our shields are low, and cannot be refilled");
  }

  const staying = outcome({});
  const refilled = bestShieldLevel(mission) - outcome({ braced: true }).taken;
  if (!staying.inLane && staying.taken >= mission.shields && refilled > staying.taken) {
    return { reason: "Our shields will not last: refill them.", command: "BRACE" };
  }
  const isAmbush = plans.some(({ klingon }) => klingon.phase === "cloaked");
  if (isAmbush && !staying.inLane && staying.heavyHits > 0 && refilled > staying.taken) {
    return { reason: "A cloaked ghost cannot be hit: brace for its shot.", command: "BRACE" };
  }
  const steps = stepsOf(mission).filter(isSafe);
  if (steps.length === 0) {
    const isPinned = staying.taken >= mission.shields && refilled > mission.shields;
    if (isPinned) return { reason: "We cannot get clear: refill the shields.", command: "BRACE" };
    if (staying.taken === 0 && plans.some(({ act }) => act === "move" || act === "cloak")) {
      return { reason: "We cannot close, so let them come to us.", command: "BRACE" };
    }
    return withdraw(mission, "We have no good order here");
  }
  const safest = least(steps, (step) => outcome(step).taken + impulseCost(mission, step.moveTo));
  if (staying.inLane) return moving(safest, "A ram or a torpedo keeps to its lane: step aside.");
  if (staying.taken >= HEAVY_FIRE && outcome(safest).taken < staying.taken / 2) {
    return moving(safest, "Stars stop their beams: take cover.");
  }
  const nearest = least(steps, (step) => awkwardness(mission, plans, step));
  if (!isSafe({})) return moving(nearest, "Their fire would destroy us here: get clear.");
  return moving(nearest, "Range weakens every shot: close in on where they will be.");
}

/** The shots that are worth their price, those that destroy first. */
function shotsOf(mission: Mission): Shot[] {
  const left = ({ blows }: Shot) => afterBlow(blows[0]!).energy;
  return [...volleysOf(mission), ...torpedoesOf(mission)].sort((a, b) => left(a) - left(b));
}

function volleysOf(mission: Mission): Shot[] {
  const fair = FAIR_VOLLEY[hasTorpedo(mission) ? "armed" : "unarmed"];
  return (works(mission, "PHASERS") ? inSight(mission) : []).flatMap((target) => {
    const energy = energyToDestroy(mission, [target]);
    return energy > Math.min(fair, mission.energy - RESERVE) ? [] : [{
      reason: "Phasers can finish this one.",
      command: `PHA AT ${label(target.sector)}`,
      blows: phaserBlows(mission, energy, [target]),
    }];
  });
}

function torpedoesOf(mission: Mission): Shot[] {
  return (hasTorpedo(mission) ? enemies(mission) : []).flatMap(({ sector }) => {
    const blow = aimedTorpedoBlow(mission, sector);
    if (!blow || blow.hit < Math.min(FAIR_TORPEDO, blow.klingon.energy)) return [];
    const reason = blow.meantFor
      ? "An escort takes a commander's hits, so it goes first."
      : afterBlow(blow).energy === 0
      ? "A torpedo from here will destroy it."
      : "We have a clear shot.";
    return [{ reason, command: `TOR AT ${label(sector)}`, blows: [blow] }];
  });
}

/** A crippled ship's step takes a day, so he counts none. */
function stepsOf(mission: Mission): Step[] {
  return freeSectors(here(mission)).filter((sector) =>
    canRun(mission) && !same(sector, mission.ship.sector) &&
    distance(sector, mission.ship.sector) <= LONGEST_STEP &&
    impulseCost(mission, sector) + RESERVE / 3 < mission.energy
  ).map((moveTo) => ({ moveTo }));
}

/** Roughly the range to the nearest Klingon after the round, with cover and the move's price. */
function awkwardness(mission: Mission, plans: readonly Plan[], { moveTo }: Step): number {
  const there = { ...mission, ship: { ...mission.ship, sector: moveTo } };
  const ranges = plans.map((plan) => plan.act === "move" ? plan.to : plan.klingon.sector).map((
    post,
  ) => distance(moveTo, post) + (same(post, moveTo) || coverFrom(there, post) ? 4 : 0));
  return Math.max(2, Math.min(...ranges)) + impulseCost(mission, moveTo) / (100 * UNIT);
}

function canRun(mission: Mission): boolean {
  return works(mission, "WARP ENGINES");
}

function isArmed(mission: Mission): boolean {
  const weakest = Math.min(...enemies(mission).map(({ energy }) => energy));
  return hasTorpedo(mission) ||
    (works(mission, "PHASERS") && mission.energy > 1.3 * weakest + 2 * RESERVE);
}

function moving({ moveTo }: Step, reason: string): Advice {
  return { reason, command: label(moveTo) };
}

/** A crippled ship's crawl draws their fire, so the shields come first. */
function withdrawBlind(mission: Mission): Advice {
  const isExposed = !canRun(mission) && mission.shields <= FULL_SHIELDS / 2 &&
    bestShieldLevel(mission) > mission.shields + HEAVY_FIRE;
  if (!isExposed) return withdraw(mission, "We cannot see their plans");
  return { reason: "We can neither see nor run: refill the shields.", command: "BRACE" };
}

function withdraw(mission: Mission, cause: string): Advice {
  return prepare(mission, retreat(mission, cause));
}
