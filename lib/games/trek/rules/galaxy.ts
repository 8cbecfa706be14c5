/** Laying out a new mission. Seeds depend on the order in which numbers are drawn here. */
import { Random } from "../../../core/random.ts";
import type { Range } from "../../../core/parse.ts";
import { GRID, gridIndex, type Position } from "./geometry.ts";
import {
  DAILY_YIELD,
  DEPOSIT_TIME,
  KLINGON_ENERGY,
  type Mission,
  PARTS_RATE,
  PROBE_SLOTS,
  type Quadrant,
  type Resource,
  type Setup,
  STANDARD_LOAD,
  STARS,
  type System,
  SYSTEMS,
  UNIT,
} from "./model.ts";
import { freeSectors } from "./status.ts";
import { termsOf } from "./terms.ts";
import { declareWar } from "./war/campaign.ts";

/** The chance in percent of a group of 1, 2, ... 7 Klingons. */
const GROUP_WEIGHTS = [30, 25, 20, 10, 7, 5, 3];
const GROUP_SIZES = GROUP_WEIGHTS.flatMap((weight, index) => Array<number>(weight).fill(index + 1));

export function newMission({ seed, level, probeModel, length }: Setup): Mission {
  const terms = termsOf({ level, length });
  const random = new Random(seed);
  const quadrants = GRID.map(() => newQuadrant(random));
  const klingonsAtStart = draw(random, terms.klingons);
  placeKlingons(random, quadrants, klingonsAtStart);
  const basesAtStart = draw(random, terms.bases);
  for (const position of distinctPositions(random, basesAtStart)) {
    const quadrant = quadrants[gridIndex(position)]!;
    quadrant.base = random.pick(freeSectors(quadrant));
  }
  const quadrant = random.pick(GRID.filter((_, index) => isQuiet(quadrants[index]!)));
  const sector = random.pick(freeSectors(quadrants[gridIndex(quadrant)]));
  const mission: Mission = {
    seed,
    level,
    probeModel,
    length,
    random,
    quadrants,
    klingonsAtStart,
    basesAtStart,
    ship: { quadrant, sector },
    timeLeft: terms.time,
    ...STANDARD_LOAD,
    probes: Array.from({ length: PROBE_SLOTS[probeModel] }, () => ({ state: "ready" })),
    damage: Object.fromEntries(SYSTEMS.map((system) => [system, 0])) as Record<System, number>,
    destroyed: 0,
    captured: 0,
    basesLost: 0,
    ending: null,
    assisted: false,
  };
  if (length) declareWar(mission, length);
  return mission;
}

function draw(random: Random, { min, max }: Range): number {
  return random.integer(min, max);
}

function distinctPositions(random: Random, count: number): Position[] {
  const chosen = new Set<Position>();
  while (chosen.size < count) chosen.add(random.pick(GRID));
  return [...chosen];
}

function newQuadrant(random: Random): Quadrant {
  const stars = distinctPositions(random, draw(random, STARS));
  return { stars, klingons: [], base: null, resource: newResource(random), mapped: false };
}

function newResource(random: Random): Resource {
  const roll = random.fraction();
  if (roll >= 0.5) return { kind: "nothing" };
  if (roll >= 0.25) return { kind: "planet", rate: draw(random, PARTS_RATE) };
  const dailyYield = draw(random, DAILY_YIELD) * UNIT;
  return { kind: "dilithium", dailyYield, timeLeft: DEPOSIT_TIME };
}

function placeKlingons(random: Random, quadrants: readonly Quadrant[], total: number): void {
  for (let left = total; left > 0;) {
    const size = Math.min(left, random.pick(GROUP_SIZES));
    const quadrant = random.pick(quadrants.filter(isQuiet));
    while (quadrant.klingons.length < size) {
      const sector = random.pick(freeSectors(quadrant));
      quadrant.klingons.push({ sector, energy: draw(random, KLINGON_ENERGY) * UNIT });
    }
    left -= size;
  }
}

function isQuiet(quadrant: Quadrant): boolean {
  return quadrant.klingons.length === 0 && !quadrant.base;
}
