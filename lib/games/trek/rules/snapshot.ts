/** A mission as JSON, and back. Reading checks every figure, so a load never breaks a rule. */
import { InputError } from "../../../core/input_error.ts";
import type { Range } from "../../../core/parse.ts";
import { MAX_SEED, Random } from "../../../core/random.ts";
import { asBoolean, asChoice, asInteger, asObject } from "../../../core/shape.ts";
import { GRID, label, SIDE } from "./geometry.ts";
import {
  COMMANDER_ENERGY,
  DAILY_YIELD,
  DAY,
  DEPOSIT_TIME,
  type Klingon,
  KLINGON_ENERGY,
  LARGEST_GROUP,
  LENGTHS,
  LEVELS,
  type Mission,
  PARTS_RATE,
  type Probe,
  PROBE_MODELS,
  PROBE_SLOTS,
  type Quadrant,
  type Resource,
  STANDARD_LOAD,
  STARS,
  type System,
  SYSTEMS,
  UNIT,
} from "./model.ts";
import { stepsDue } from "./probe_flight.ts";
import { basesLeft, here, klingonsLeft, objectAt } from "./status.ts";
import { asList, asPosition } from "./stored_values.ts";
import { termsOf } from "./terms.ts";
import { asWar, checkWar, warSnapshot } from "./war/snapshot.ts";

const SEEDS: Range = { min: 0, max: MAX_SEED };
const IN_REACH: Range = { min: 0, max: SIDE + 1 };
/** The standard load, and mining on every day of the longest mission. */
const MOST_ENERGY = STANDARD_LOAD.energy + STANDARD_LOAD.shields +
  termsOf({ level: "easy", length: "long" }).time / DAY * DAILY_YIELD.max * UNIT;
const REPAIR_TIMES: Range = { min: 0, max: 1000 * DAY };

/** Only a mission in progress is ever stored, so the ending is left out. So is all that is unset. */
export function toSnapshot(mission: Mission): unknown {
  const { seed, level, probeModel, klingonsAtStart, basesAtStart } = mission;
  const { timeLeft, energy, shields, torpedoes, destroyed, captured, basesLost } = mission;
  return {
    ...{ seed, level, probeModel, klingonsAtStart, basesAtStart },
    ...{ timeLeft, energy, shields, torpedoes, destroyed, captured, basesLost },
    length: mission.length,
    war: mission.war && warSnapshot(mission.war),
    assisted: mission.assisted || undefined,
    random: mission.random.state,
    ship: { quadrant: label(mission.ship.quadrant), sector: label(mission.ship.sector) },
    damage: { ...mission.damage },
    probes: mission.probes.map((probe) =>
      probe.state === "flying" ? { ...probe, origin: label(probe.origin) } : probe
    ),
    quadrants: mission.quadrants.map(({ stars, klingons, base, resource, mapped, supernova }) => ({
      stars: stars.map(label),
      klingons: klingons.map(({ sector, energy, commander }) => ({
        sector: label(sector),
        energy,
        commander,
      })),
      base: base && label(base),
      resource: { ...resource },
      mapped,
      supernova,
    })),
  };
}

export function fromSnapshot(snapshot: unknown): Mission {
  const data = asObject(snapshot, "the mission");
  const level = asChoice(data.level, "level", LEVELS);
  const probeModel = asChoice(data.probeModel, "probeModel", PROBE_MODELS);
  const length = data.length === undefined ? undefined : asChoice(data.length, "length", LENGTHS);
  const terms = termsOf({ level, length });
  const war = length && asWar(data.war);
  const time = terms.time + (war?.extension ?? 0);
  const ship = asObject(data.ship, "ship");
  const mission: Mission = {
    seed: asInteger(data.seed, "seed", SEEDS),
    level,
    probeModel,
    length,
    random: new Random(asInteger(data.random, "random", SEEDS)),
    quadrants: asList(data.quadrants, "quadrants", exactly(GRID.length)).map(asQuadrant),
    klingonsAtStart: asInteger(data.klingonsAtStart, "klingonsAtStart", terms.klingons),
    basesAtStart: asInteger(data.basesAtStart, "basesAtStart", terms.bases),
    ship: {
      quadrant: asPosition(ship.quadrant, "the ship's quadrant", IN_REACH),
      sector: asPosition(ship.sector, "the ship's sector"),
    },
    timeLeft: asInteger(data.timeLeft, "timeLeft", { min: 0, max: time }),
    energy: asInteger(data.energy, "energy", { min: 1, max: MOST_ENERGY }),
    shields: asInteger(data.shields, "shields", { min: 0, max: MOST_ENERGY }),
    torpedoes: asInteger(data.torpedoes, "torpedoes", { min: 0, max: STANDARD_LOAD.torpedoes }),
    probes: asList(data.probes, "probes", exactly(PROBE_SLOTS[probeModel])).map(asProbe),
    damage: asDamage(data.damage),
    destroyed: asInteger(data.destroyed, "destroyed"),
    captured: asInteger(data.captured, "captured"),
    basesLost: asInteger(data.basesLost, "basesLost"),
    ending: null,
    war,
    assisted: asBoolean(data.assisted ?? false, "assisted"),
  };
  checkConsistent(mission);
  checkWar(mission);
  return mission;
}

function checkConsistent(mission: Mission): void {
  const { quadrants, probes } = mission;
  const klingons = quadrants.reduce((sum, quadrant) => sum + quadrant.klingons.length, 0);
  if (klingons !== klingonsLeft(mission)) throw new InputError("the Klingons do not add up");
  if (klingons === 0) throw new InputError("no Klingons are left to fight");
  if (quadrants.filter(({ base }) => base).length !== basesLeft(mission)) {
    throw new InputError("the starbases do not add up");
  }
  if (objectAt(here(mission), mission.ship.sector)) {
    throw new InputError("the ship shares its sector");
  }
  for (const probe of probes) {
    if (probe.state !== "flying") continue;
    if (mission.probeModel === "instant" || probe.steps !== stepsDue(mission, probe)) {
      throw new InputError("a probe is where it cannot be");
    }
  }
}

function exactly(count: number): Range {
  return { min: count, max: count };
}

function asQuadrant(value: unknown): Quadrant {
  const data = asObject(value, "a quadrant");
  const stars = asList(data.stars, "stars", STARS).map((star) => asPosition(star, "a star"));
  const klingons = asList(data.klingons, "Klingons", { min: 0, max: LARGEST_GROUP }).map(asKlingon);
  const base = data.base === null ? null : asPosition(data.base, "a starbase");
  const taken = [...stars, ...klingons.map(({ sector }) => sector), ...(base ? [base] : [])];
  if (new Set(taken.map(label)).size < taken.length) {
    throw new InputError("two objects share a sector");
  }
  const resource = asResource(data.resource);
  const supernova = asBoolean(data.supernova ?? false, "supernova") || undefined;
  return { stars, klingons, base, resource, mapped: asBoolean(data.mapped, "mapped"), supernova };
}

function asKlingon(value: unknown): Klingon {
  const data = asObject(value, "a Klingon");
  const commander = data.commander === undefined
    ? undefined
    : asChoice(data.commander, "a commander", ["waiting", "hunting"]);
  const max = (commander ? COMMANDER_ENERGY : KLINGON_ENERGY).max * UNIT;
  return {
    sector: asPosition(data.sector, "a Klingon"),
    energy: asInteger(data.energy, "a Klingon's energy", { min: 1, max }),
    commander,
  };
}

function asResource(value: unknown): Resource {
  const data = asObject(value, "a resource");
  const kind = asChoice(data.kind, "a resource", ["nothing", "dilithium", "planet"]);
  if (kind === "nothing") return { kind };
  if (kind === "planet") return { kind, rate: asInteger(data.rate, "a planet's rate", PARTS_RATE) };
  const yields = { min: DAILY_YIELD.min * UNIT, max: DAILY_YIELD.max * UNIT };
  return {
    kind,
    dailyYield: asInteger(data.dailyYield, "dailyYield", yields),
    timeLeft: asInteger(data.timeLeft, "a deposit's timeLeft", { min: 0, max: DEPOSIT_TIME }),
  };
}

function asProbe(value: unknown): Probe {
  const data = asObject(value, "a probe");
  const state = asChoice(data.state, "a probe's state", ["ready", "destroyed", "flying"]);
  if (state !== "flying") return { state };
  const { course } = data;
  if (typeof course !== "number" || !(course >= 1 && course <= 9)) {
    throw new InputError("a probe's course is not from 1 to 9");
  }
  return {
    state,
    origin: asPosition(data.origin, "a probe's origin", IN_REACH),
    course,
    launched: asInteger(data.launched, "a probe's launch time"),
    steps: asInteger(data.steps, "a probe's steps"),
  };
}

function asDamage(value: unknown): Record<System, number> {
  const data = asObject(value, "damage");
  const times = SYSTEMS.map((
    name,
  ) => [name, asInteger(data[name], `${name} damage`, REPAIR_TIMES)]);
  return Object.fromEntries(times) as Record<System, number>;
}
