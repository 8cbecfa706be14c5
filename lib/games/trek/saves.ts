/** All that Startrek stores: named saves, automatic saves and scores. */
import * as v from "valibot";
import type { Range } from "../../core/parse.ts";
import { MAX_SEED, Random } from "../../core/random.ts";
import { checked, wholeNumber } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { KeptFormat } from "../../storage/shelf.ts";
import { checkMission } from "./rules/consistency.ts";
import { GRID, label, type Position, SIDE } from "./rules/geometry.ts";
import {
  DAILY_YIELD,
  DAY,
  DEPOSIT_TIME,
  type Ending,
  ENDINGS,
  KINDS,
  LARGEST_GROUP,
  LENGTHS,
  type Level,
  LEVELS,
  type Mission,
  PARTS_RATE,
  PRIZES,
  PROBE_MODELS,
  STANDARD_LOAD,
  STANDING_ORDERS,
  STARS,
  SYSTEMS,
  UNIT,
  type War,
  type WarLength,
} from "./rules/model.ts";
import { termsOf } from "./rules/terms.ts";
import { assignKinds } from "./rules/war/campaign.ts";
import { MOST_RAIDS } from "./rules/war/raids.ts";

/** What results must share to be ranked together. */
export interface Division {
  readonly level: Level;
  readonly length?: WarLength;
  readonly assisted?: boolean;
  /** A war from before Klingons manoeuvred. */
  readonly oldRules?: boolean;
}

export interface Result extends Division {
  readonly score: number;
  readonly ending: Ending;
  readonly seed: number;
  /** As `2026-12-25`. */
  readonly date: string;
  readonly name: string;
}

/** The standard load, and mining on every day of the longest mission. */
const MOST_ENERGY = STANDARD_LOAD.energy + STANDARD_LOAD.shields +
  termsOf({ level: "easy", length: "long" }).time / DAY * DAILY_YIELD.max * UNIT;

/** Of a mission. 2 brought wars, and 3 their kinds of Klingon and standing orders. */
const VERSION = 3;

const COUNT = wholeNumber();
const SEED = wholeNumber({ min: 0, max: MAX_SEED });
const FLAG = v.nullish(v.boolean(), false);
const ON_GRID = position({ min: 1, max: SIDE });
const IN_REACH = position({ min: 0, max: SIDE + 1 });

const KLINGON = v.object({
  sector: ON_GRID,
  energy: COUNT,
  commander: v.optional(v.picklist(["waiting", "hunting"])),
  kind: v.optional(v.picklist(KINDS)),
  phase: v.optional(v.picklist(["spent", "cloaked"])),
  returns: v.optional(COUNT),
});

const RESOURCE = v.variant("kind", [
  v.object({ kind: v.literal("nothing") }),
  v.object({ kind: v.literal("planet"), rate: wholeNumber(PARTS_RATE) }),
  v.object({
    kind: v.literal("dilithium"),
    dailyYield: wholeNumber({ min: DAILY_YIELD.min * UNIT, max: DAILY_YIELD.max * UNIT }),
    timeLeft: wholeNumber({ min: 0, max: DEPOSIT_TIME }),
  }),
]);

const QUADRANT = v.object({
  stars: listOf(ON_GRID, STARS),
  klingons: listOf(KLINGON, { min: 0, max: LARGEST_GROUP }),
  base: v.nullable(ON_GRID),
  resource: RESOURCE,
  mapped: v.boolean(),
  supernova: v.pipe(FLAG, v.transform((isSet) => isSet || undefined)),
});

const PROBE = v.variant("state", [
  v.object({ state: v.picklist(["ready", "destroyed"]) }),
  v.object({
    state: v.literal("flying"),
    origin: IN_REACH,
    course: v.pipe(v.number(), v.minValue(1), v.maxValue(9)),
    launched: COUNT,
    steps: COUNT,
  }),
]);

const RAID = v.object({
  prize: v.picklist(PRIZES),
  target: ON_GRID,
  fleet: ON_GRID,
  deadline: v.nullable(COUNT),
});

const WAR = v.object({
  raids: listOf(RAID, { min: 0, max: MOST_RAIDS }),
  unstable: v.nullable(v.object({ quadrant: ON_GRID, due: COUNT })),
  extension: wholeNumber({ min: -1000 * DAY, max: 1000 * DAY }),
  rescues: COUNT,
  commandersBeaten: COUNT,
  built: COUNT,
  burnt: COUNT,
  standing: v.optional(
    v.object(v.entriesFromList(STANDING_ORDERS, v.boolean())),
    () => ({ shields: true, scan: true }),
  ),
});

/** Each figure on its own. `checkMission` sets them against each other. */
const MISSION = v.object({
  seed: SEED,
  level: v.picklist(LEVELS),
  probeModel: v.picklist(PROBE_MODELS),
  length: v.optional(v.picklist(LENGTHS)),
  random: v.pipe(SEED, v.transform((state) => new Random(state))),
  quadrants: listOf(QUADRANT, { min: GRID.length, max: GRID.length }),
  klingonsAtStart: COUNT,
  basesAtStart: COUNT,
  ship: v.object({ quadrant: IN_REACH, sector: ON_GRID }),
  timeLeft: COUNT,
  energy: wholeNumber({ min: 1, max: MOST_ENERGY }),
  shields: wholeNumber({ min: 0, max: MOST_ENERGY }),
  torpedoes: wholeNumber({ min: 0, max: STANDARD_LOAD.torpedoes }),
  probes: v.array(PROBE),
  damage: v.object(v.entriesFromList(SYSTEMS, wholeNumber({ min: 0, max: 1000 * DAY }))),
  destroyed: COUNT,
  captured: COUNT,
  basesLost: COUNT,
  war: v.optional(WAR),
  assisted: FLAG,
});

const RESULT = v.object({
  score: COUNT,
  level: v.picklist(LEVELS),
  length: v.optional(v.picklist(LENGTHS)),
  assisted: FLAG,
  oldRules: v.optional(v.boolean()),
  ending: v.picklist(ENDINGS),
  seed: COUNT,
  date: v.string(),
  name: v.string(),
});

export const SAVE_FORMAT: RecordFormat<Mission> = {
  name: "trek/saves",
  version: VERSION,
  decode: fromSnapshot,
  encode: toSnapshot,
};

export const AUTOSAVE_FORMAT: KeptFormat<Mission> = {
  ...SAVE_FORMAT,
  name: "trek/missions",
  isInProgress: ({ ending }) => !ending,
  seedOf: ({ seed }) => seed,
};

export const SCORE_FORMAT: RecordFormat<Result[]> = {
  name: "trek/scores",
  version: 3,
  decode: (data, version) =>
    checked(v.array(RESULT), data).map((result) =>
      result.length && version < 3 ? { ...result, oldRules: true } : result
    ),
};

export const FORMATS = [SAVE_FORMAT, AUTOSAVE_FORMAT, SCORE_FORMAT];

export function fromSnapshot(snapshot: unknown, version = VERSION): Mission {
  const fields = checked(MISSION, snapshot);
  const mission = { ...fields, war: fields.length && fields.war, ending: null };
  if (mission.war && version < 3) assignKinds(mission);
  checkMission(mission);
  return mission;
}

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
      klingons: klingons.map(({ sector, energy, commander, kind, phase, returns }) => ({
        sector: label(sector),
        energy,
        commander,
        kind,
        phase,
        returns,
      })),
      base: base && label(base),
      resource: { ...resource },
      mapped,
      supernova,
    })),
  };
}

function warSnapshot({ raids, unstable, standing, ...counts }: War): unknown {
  return {
    ...counts,
    standing: { ...standing },
    raids: raids.map((raid) => ({ ...raid, target: label(raid.target), fleet: label(raid.fleet) })),
    unstable: unstable && { ...unstable, quadrant: label(unstable.quadrant) },
  };
}

/** Written as `4,6`. */
function position({ min, max }: Range): v.GenericSchema<unknown, Position> {
  return v.pipe(
    v.string(),
    v.regex(new RegExp(`^[${min}-${max}],[${min}-${max}]$`)),
    v.transform((text) => ({ row: Number(text[0]), column: Number(text[2]) })),
  );
}

function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  { min, max }: Range,
): v.GenericSchema<unknown, T[]> {
  const complaint = ({ received }: v.BaseIssue<unknown>) => `cannot number ${received}`;
  return v.pipe(v.array(item), v.minLength(min, complaint), v.maxLength(max, complaint));
}
