/** Questions about a mission. Nothing here changes it. */
import { InputError } from "../../../core/input_error.ts";
import { GRID, gridIndex, onGrid, type Position, round, same } from "./geometry.ts";
import {
  DAY,
  type Foe,
  type Klingon,
  type Mission,
  type Occupant,
  type Quadrant,
  type System,
  SYSTEMS,
  UNIT,
} from "./model.ts";
import { termsOf } from "./terms.ts";

const LOW_ENERGY = 400 * UNIT;
/** Enough for the life support of any one order. */
const SPARE_UNITS = 50;
/** No quadrant of ships and stars has this code. */
export const SUPERNOVA_CODE = 999;

export type Condition = "GREEN" | "YELLOW" | "RED";

/** Undefined outside the galaxy. */
export function quadrantAt(mission: Mission, position: Position): Quadrant | undefined {
  return onGrid(position) ? mission.quadrants[gridIndex(position)] : undefined;
}

export function here(mission: Mission): Quadrant | undefined {
  return quadrantAt(mission, mission.ship.quadrant);
}

/** The Klingons in the ship's quadrant, by row and then column. */
export function enemies(mission: Mission): Klingon[] {
  const klingons = here(mission)?.klingons ?? [];
  return klingons.toSorted((a, b) => gridIndex(a.sector) - gridIndex(b.sector));
}

export function inBattle(mission: Mission): boolean {
  return (here(mission)?.klingons.length ?? 0) > 0;
}

/** What holds a sector, the ship apart. */
export function objectAt(quadrant: Quadrant | undefined, sector: Position): Occupant | undefined {
  if (!quadrant) return undefined;
  const klingon = quadrant.klingons.find((each) => same(each.sector, sector));
  if (klingon) return klingon.phase === "cloaked" ? "cloaked" : foeOf(klingon);
  if (quadrant.base && same(quadrant.base, sector)) return "base";
  return quadrant.stars.some((star) => same(star, sector)) ? "star" : undefined;
}

/** What holds a sector of the ship's quadrant. */
export function occupant(mission: Mission, sector: Position): Occupant | undefined {
  return same(sector, mission.ship.sector) ? "ship" : objectAt(here(mission), sector);
}

export function isEnemy(what: Occupant | undefined): boolean {
  return what !== undefined && what !== "ship" && what !== "base" && what !== "star";
}

export function foeOf({ commander, kind }: Klingon): Foe {
  return commander ? "commander" : kind ?? "klingon";
}

export function klingonAt(mission: Mission, sector: Position): Klingon | undefined {
  return here(mission)?.klingons.find((klingon) => same(klingon.sector, sector));
}

/** Whether the ship fights by a war's rules just now, in rounds. */
export function inWarBattle(mission: Mission): boolean {
  return !!mission.war && inBattle(mission);
}

export function freeSectors(quadrant: Quadrant | undefined): Position[] {
  return GRID.filter((sector) => !objectAt(quadrant, sector));
}

export function code(quadrant: Quadrant): number {
  if (quadrant.supernova) return SUPERNOVA_CODE;
  return 100 * quadrant.klingons.length + (quadrant.base ? 10 : 0) + quadrant.stars.length;
}

/** The quadrants on the map that pass `test`. */
export function mappedWhere(mission: Mission, test: (quadrant: Quadrant) => boolean): Position[] {
  return GRID.filter((position) => {
    const quadrant = quadrantAt(mission, position)!;
    return quadrant.mapped && test(quadrant);
  });
}

export function klingonsLeft(mission: Mission): number {
  const { klingonsAtStart, destroyed, captured, war } = mission;
  return klingonsAtStart - destroyed - captured + (war ? war.built - war.burnt : 0);
}

export function basesLeft(mission: Mission): number {
  return mission.basesAtStart - mission.basesLost;
}

export function timeAllowed(mission: Mission): number {
  return termsOf(mission).time + (mission.war?.extension ?? 0);
}

export function timeUsed(mission: Mission): number {
  return timeAllowed(mission) - mission.timeLeft;
}

export function works(mission: Mission, system: System): boolean {
  return mission.damage[system] === 0;
}

export function hasTorpedo(mission: Mission): boolean {
  return mission.torpedoes > 0 && works(mission, "PHOTON TORPEDOES");
}

/** Whether the Klingons can be read: their energy and, in a war, their plans. */
export function canTarget(mission: Mission): boolean {
  return (!!mission.war || works(mission, "COMPUTER")) && works(mission, "SHORT RANGE SENSORS");
}

/** Refuses to steer or aim by a sector's number. In a war the scan is enough for that. */
export function requireAiming(mission: Mission): void {
  if (!mission.war || !canTarget(mission)) requireWorking(mission, "COMPUTER");
}

export function damagedSystems(mission: Mission): System[] {
  return SYSTEMS.filter((system) => !works(mission, system));
}

export function longestRepair(mission: Mission): number {
  return Math.max(...Object.values(mission.damage));
}

export function condition(mission: Mission): Condition {
  if (inBattle(mission)) return "RED";
  return longestRepair(mission) > 0 || mission.energy < LOW_ENERGY ? "YELLOW" : "GREEN";
}

/** A time to one decimal. */
export function showDays(time: number): string {
  return (round(time / 10) / 10).toFixed(1);
}

/** A time with every digit it has, and no more: `2`, `0.35`. */
export function exactDays(time: number): string {
  return `${time / DAY} ${time === DAY ? "day" : "days"}`;
}

export function showEnergy(energy: number): string {
  return (energy / UNIT).toFixed(1);
}

export function requireWorking(mission: Mission, system: System): void {
  if (works(mission, system)) return;
  throw new InputError(`${system} DAMAGED: repairs need ${exactDays(mission.damage[system])}`);
}

export function requirePeace(mission: Mission, action: string): void {
  if (inBattle(mission)) throw new InputError(`Cannot ${action} in battle`);
}

export function requireEnergy(mission: Mission, cost: number): void {
  if (cost < mission.energy) return;
  // In a war the crew has filled the shields, so the captain may not think of them.
  const level = Math.floor((mission.energy + mission.shields - cost) / UNIT) - SPARE_UNITS;
  const remedy = mission.war && level >= 0 ? `: first SHE ${level}` : "";
  throw new InputError(
    `Not enough energy: that takes ${showEnergy(cost)} and we have ${showEnergy(mission.energy)}` +
      remedy,
  );
}
