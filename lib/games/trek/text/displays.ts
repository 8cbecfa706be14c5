/** The book's displays, as lines of text. */
import { dangersOf } from "../rules/battle/forecast.ts";
import {
  courseBetween,
  distance,
  GRID,
  gridIndex,
  label,
  onGrid,
  type Position,
  round,
  same,
  SIDE,
  square,
} from "../rules/geometry.ts";
import { efficiency } from "../rules/hazards.ts";
import { localResource } from "../rules/landing.ts";
import { DAY, type Mission, type Occupant, type Probe, type Quadrant } from "../rules/model.ts";
import { inContact, probePosition } from "../rules/probe_flight.ts";
import { probesLeft } from "../rules/probes.ts";
import { score } from "../rules/score.ts";
import {
  basesLeft,
  code,
  condition,
  damagedSystems,
  enemies,
  exactDays,
  inWarBattle,
  klingonsLeft,
  occupant,
  quadrantAt,
  showDays,
  showEnergy,
  SUPERNOVA_CODE,
  works,
} from "../rules/status.ts";
import { plansDisplay } from "./battle.ts";
import { headed, type Line, line } from "./line.ts";

export const SYMBOLS: Record<Occupant, string> = {
  ship: "E",
  klingon: "K",
  commander: "C",
  rammer: "R",
  sniper: "S",
  ghost: "G",
  cloaked: "?",
  base: "B",
  star: "*",
};

export const COMPASS: readonly string[] = [
  "4  3  2",
  " \\ | /",
  "5--E--1",
  " / | \\",
  "6  7  8",
];

const NUMBERS = Array.from({ length: SIDE }, (_, index) => index + 1);

export function showCode(value: number | null): string {
  if (value === SUPERNOVA_CODE) return "XXX";
  return value === null ? "***" : String(value).padStart(3, "0");
}

function statusRows(mission: Mission): [name: string, value: string][] {
  return [
    ["SCORE", String(score(mission).total)],
    ["TIME LEFT", showDays(Math.max(0, mission.timeLeft))],
    ["CONDITION", condition(mission)],
    ["SHIELDS", showEnergy(mission.shields)],
    ["ENERGY", showEnergy(mission.energy)],
    ["PHOTON TORPEDOES", String(mission.torpedoes)],
    ["STARBASES", String(basesLeft(mission))],
    ["KLINGONS LEFT", String(klingonsLeft(mission))],
    ["KLINGONS CAPTURED", String(mission.captured)],
  ];
}

export function shortRangeDisplay(mission: Mission): Line[] {
  const status = statusRows(mission).map(([name, value]) => name.padEnd(19) + value);
  if (!works(mission, "SHORT RANGE SENSORS")) {
    return headed(`SHORT RANGE SENSORS DAMAGED IN ${where(mission)}`, status);
  }
  const dangers = inWarBattle(mission) ? dangersOf(mission) : [];
  const mark = (at: Position) => {
    const danger = dangers[gridIndex(at)];
    return symbol(mission, at, danger?.inLane ? "x" : danger?.taken ? ":" : ".");
  };
  const scan = [
    `   ${NUMBERS.join(" ")}`,
    ...NUMBERS.map((row) => `${row}  ${gridRow(row).map(mark).join(" ")}`),
  ];
  const rows = scan.map((text, index) => `${text}    ${status[index]}`);
  const plans = inWarBattle(mission) ? plansDisplay(mission) : [];
  return [...headed(`SHORT RANGE SENSORS IN ${where(mission)}`, rows), ...plans];
}

export function longRangeDisplay(mission: Mission, codes: (number | null)[][]): Line[] {
  const rows = codes.map((row) => ` ${row.map(showCode).join(" ")}`);
  return headed(`LONG RANGE SENSORS FOR ${where(mission)}`, rows);
}

export function mapDisplay(mission: Mission): Line[] {
  const rows = NUMBERS.map((row) => {
    const cells = gridRow(row).map((at) => {
      const mark = same(at, mission.ship.quadrant) ? "+" : " ";
      return mark + showCode(mappedCode(quadrantAt(mission, at)!)) + mark;
    });
    return `${row} ${cells.join("")}`;
  });
  return headed(`MAP FOR ${where(mission)}`, [`    ${NUMBERS.join("    ")}`, ...rows]);
}

export function mappedCode(quadrant: Quadrant): number | null {
  return quadrant.mapped ? code(quadrant) : null;
}

export function visualDisplay(mission: Mission): Line[] {
  return square(mission.ship.sector, 2).map((row) =>
    line(row.map((at) => onGrid(at) ? symbol(mission, at) : "$").join(" "))
  );
}

export function klingonDisplay(mission: Mission): Line[] {
  const ship = mission.ship.sector;
  const rows = enemies(mission).map(({ sector, energy }) =>
    label(sector).padEnd(6) + showEnergy(energy).padStart(8) +
    distance(ship, sector).toFixed(2).padStart(10) +
    courseBetween(ship, sector).toFixed(2).padStart(8) +
    `${round(100 * efficiency(mission, sector))}%`.padStart(8) +
    (mission.war ? ` (${symbol(mission, sector)})` : "")
  );
  return headed(
    `KLINGON STATUS AT ${where(mission)}`,
    rows.length > 0
      ? ["SECTOR  ENERGY  DISTANCE  COURSE  PHASER", ...rows]
      : ["No Klingons in this quadrant."],
  );
}

export function damageDisplay(mission: Mission): Line[] {
  const rows = damagedSystems(mission).map((system) =>
    system.padEnd(28) + Math.ceil(mission.damage[system] / DAY)
  );
  return headed(
    `DAMAGE CONTROL AT ${where(mission)}`,
    rows.length > 0 ? ["SYSTEM".padEnd(28) + "ETR", ...rows] : ["All systems are working."],
  );
}

export function probeDisplay(mission: Mission): Line[] {
  const rows = mission.probeModel === "instant" ? [`PROBES LEFT ${probesLeft(mission)}`] : [
    "PROBE  QUADRANT  SENSORS",
    ...mission.probes.map((probe, index) => `${index + 1}      ${probeStatus(mission, probe)}`),
  ];
  return headed(`LONG RANGE PROBES AT ${where(mission)}`, rows);
}

export function surveyDisplay(mission: Mission): Line[] {
  return headed(`SURVEY AT ${where(mission)}`, [describeResource(mission)]);
}

export function describeResource(mission: Mission): string {
  const resource = localResource(mission);
  switch (resource.kind) {
    case "dilithium":
      return `Dilithium: ${showEnergy(resource.dailyYield)} energy a day, ` +
        `with ${exactDays(resource.timeLeft)} of mining left.`;
    case "planet":
      return `An inhabited planet: its parts take an extra ${exactDays(resource.rate * DAY)} ` +
        "off every repair for each day we stay.";
    case "nothing":
      return "Nothing of use here.";
  }
}

function probeStatus(mission: Mission, probe: Probe): string {
  if (probe.state !== "flying") return probe.state === "ready" ? "READY FOR LAUNCH" : "DESTROYED";
  if (!inContact(mission, probe)) return "OUT OF RANGE";
  const position = probePosition(probe);
  const quadrant = quadrantAt(mission, position);
  return label(position).padEnd(10) + (quadrant ? showCode(code(quadrant)) : "$$$");
}

function where(mission: Mission): string {
  return `QUADRANT ${label(mission.ship.quadrant)}`;
}

function gridRow(row: number): Position[] {
  return GRID.slice((row - 1) * SIDE, row * SIDE);
}

function symbol(mission: Mission, sector: Position, empty = "."): string {
  const what = occupant(mission, sector);
  return what ? SYMBOLS[what] : empty;
}
