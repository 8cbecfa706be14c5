/** The state of a mission. Times are whole hundredths of a day, and energies whole tenths. */
import type { Random } from "../../../core/random.ts";
import type { Place, Position } from "./geometry.ts";

export const DAY = 100;
/** One unit of energy, as the player counts it. */
export const UNIT = 10;

export const STANDARD_LOAD = { energy: 3500 * UNIT, shields: 500 * UNIT, torpedoes: 10 } as const;
/** The most that the shields take in a war. */
export const FULL_SHIELDS = 1000 * UNIT;
export const KLINGON_ENERGY = { min: 300, max: 1000 } as const;
export const COMMANDER_ENERGY = { min: 1100, max: 1500 } as const;
export const LARGEST_GROUP = 7;
export const BASES = { min: 2, max: 4 } as const;
export const STARS = { min: 1, max: 7 } as const;
export const DAILY_YIELD = { min: 300, max: 900 } as const;
export const DEPOSIT_TIME = 3 * DAY;
export const PARTS_RATE = { min: 1, max: 3 } as const;

export const SYSTEMS = [
  "WARP ENGINES",
  "SHORT RANGE SENSORS",
  "LONG RANGE SENSORS",
  "PHASERS",
  "PHOTON TORPEDOES",
  "COMPUTER",
  "SHIELDS",
  "LONG RANGE PROBES",
  "TRANSPORTER",
  "SHUTTLECRAFT",
] as const;
export type System = typeof SYSTEMS[number];

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = typeof LEVELS[number];

export const DIFFICULTY = {
  easy: { days: 50, klingons: { min: 12, max: 16 } },
  normal: { days: 40, klingons: { min: 18, max: 24 } },
  hard: { days: 35, klingons: { min: 24, max: 30 } },
} as const satisfies Record<Level, unknown>;

export const RULE_SETS = ["book", "war"] as const;
export type RuleSet = typeof RULE_SETS[number];

/** For a war of medium length. */
export const WAR_DIFFICULTY = {
  easy: { days: 30, klingons: { min: 14, max: 18 } },
  normal: { days: 24, klingons: { min: 22, max: 26 } },
  hard: { days: 24, klingons: { min: 28, max: 32 } },
} as const satisfies Record<Level, unknown>;

export const LENGTHS = ["short", "medium", "long"] as const;
export type WarLength = typeof LENGTHS[number];

export const WAR_LENGTHS = {
  short: { scale: { days: 0.67, klingons: 0.5 }, bases: 2, commanders: 1 },
  medium: { scale: { days: 1, klingons: 1 }, bases: 3, commanders: 2 },
  long: { scale: { days: 2, klingons: 1.75 }, bases: 5, commanders: 4 },
} as const satisfies Record<WarLength, unknown>;

export const PROBE_MODELS = ["instant", "background"] as const;
type ProbeModel = typeof PROBE_MODELS[number];
export const PROBE_SLOTS: Record<ProbeModel, number> = { instant: 7, background: 8 };

export const ENDINGS = [
  "victory",
  "destroyed",
  "derelict",
  "out of time",
  "resigned",
  "overrun",
] as const;
export type Ending = typeof ENDINGS[number];

/** The ways of fighting that a war adds to the book's. */
export const KINDS = ["rammer", "sniper", "ghost"] as const;
export type Foe = "klingon" | "commander" | typeof KINDS[number];

/** Under the book's rules it has only a sector and energy. */
export interface Klingon {
  sector: Position;
  energy: number;
  commander?: "waiting" | "hunting";
  kind?: typeof KINDS[number];
  /** For one round: a sniper after its shot, a rammer after its charge, or a ghost before its ambush. */
  phase?: "spent" | "cloaked";
  /** It has fled, and comes after the ship once this much time is used. */
  returns?: number;
}

export const STANDING_ORDERS = ["shields", "scan"] as const;
export type StandingOrder = typeof STANDING_ORDERS[number];

export type Resource =
  | { readonly kind: "nothing" }
  | { readonly kind: "dilithium"; readonly dailyYield: number; timeLeft: number }
  /** `rate` is the extra days of repair that a day's stay gives. */
  | { readonly kind: "planet"; readonly rate: number };

export interface Quadrant {
  readonly stars: readonly Position[];
  klingons: Klingon[];
  base: Position | null;
  resource: Resource;
  mapped: boolean;
  /** Nothing can enter it again. */
  supernova?: true;
}

export const PRIZES = ["starbase", "planet"] as const;
export type Prize = typeof PRIZES[number];

export interface Raid {
  readonly prize: Prize;
  readonly target: Position;
  fleet: Position;
  /** The time used at which the prize falls. Null until the fleet has arrived. */
  deadline: number | null;
}

export interface War {
  raids: Raid[];
  /** `due` is the time used at which it explodes. */
  unstable: { readonly quadrant: Position; readonly due: number } | null;
  /** The time that rescues have added to the mission, less what conquests have taken. */
  extension: number;
  rescues: number;
  commandersBeaten: number;
  /** Klingon ships built from conquests, and lost to supernovas. */
  built: number;
  burnt: number;
  readonly standing: Record<StandingOrder, boolean>;
}

export interface Flight {
  readonly state: "flying";
  readonly origin: Position;
  readonly course: number;
  /** The time used when it left. */
  readonly launched: number;
  steps: number;
}

export type Probe = { readonly state: "ready" | "destroyed" } | Flight;

export interface Setup {
  readonly seed: number;
  readonly level: Level;
  readonly probeModel: ProbeModel;
  /** Only a war has one. Without it the rules are the book's. */
  readonly length?: WarLength;
}

export interface Mission extends Setup {
  readonly random: Random;
  /** By row and then column. */
  readonly quadrants: readonly Quadrant[];
  readonly klingonsAtStart: number;
  readonly basesAtStart: number;
  ship: Place;
  timeLeft: number;
  energy: number;
  shields: number;
  torpedoes: number;
  probes: Probe[];
  /** The repair time of each system: 0 when it works. */
  readonly damage: Record<System, number>;
  destroyed: number;
  captured: number;
  basesLost: number;
  ending: Ending | null;
  war?: War;
  /** The captain has given an order of Spock's. */
  assisted: boolean;
}

export type Occupant = "ship" | Foe | "cloaked" | "base" | "star";
