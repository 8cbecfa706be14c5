/** Small missions drawn as text, with loaded dice. */
import { InputError } from "../../../lib/core/input_error.ts";
import { Random } from "../../../lib/core/random.ts";
import { advise } from "../../../lib/games/trek/advice/advise.ts";
import type { Records } from "../../../lib/games/trek/commands/command.ts";
import { Interpreter } from "../../../lib/games/trek/commands/interpreter.ts";
import { transcribe } from "../../../lib/games/trek/commands/wording.ts";
import { newMission } from "../../../lib/games/trek/rules/galaxy.ts";
import { GRID, gridIndex, type Position } from "../../../lib/games/trek/rules/geometry.ts";
import type {
  Klingon,
  Mission,
  Quadrant,
  Resource,
  System,
} from "../../../lib/games/trek/rules/model.ts";
import { fromSnapshot, toSnapshot } from "../../../lib/games/trek/saves.ts";

/** A roll at which no chance comes true: no mine, no dodge, and the strongest phaser shot. */
const NOTHING_HAPPENS = 0.999_999;

/** Gives the listed rolls, and then always `NOTHING_HAPPENS`. */
class Dice extends Random {
  readonly #rolls: number[];

  constructor(rolls: readonly number[]) {
    super(0);
    this.#rolls = [...rolls];
  }

  override fraction(): number {
    return this.#rolls.shift() ?? NOTHING_HAPPENS;
  }
}

/** Saves kept in memory, as the text that a file would hold. */
function memoryRecords(): Records {
  const saves = new Map<string, string>();
  return {
    saves: {
      save: (name, mission) => void saves.set(name, JSON.stringify(toSnapshot(mission))),
      load(name) {
        const text = saves.get(name);
        if (text === undefined) throw new InputError("No such save");
        return fromSnapshot(JSON.parse(text));
      },
      remove: (name) => void saves.delete(name),
      list: () => [...saves.keys()].map((name) => ({ name, summary: "" })),
    },
    scoreTable: () => [],
    nextSeed: () => 1,
    askSpock: advise,
    setSpock: () => {},
  };
}

export function at(text: string): Position {
  const [row, column] = text.split(",").map(Number);
  return { row: row!, column: column! };
}

export interface Contents {
  stars?: string[];
  /** Sector to energy. */
  klingons?: Record<string, number>;
  /** Sector to energy, of a commander who is hunting. */
  hunter?: Record<string, number>;
  /** Sector to the kind of the Klingon there. */
  kinds?: Record<string, Klingon["kind"]>;
  base?: string;
  resource?: Resource;
}

export interface Scene extends Contents {
  /** 4,6 and 4,4 unless given. */
  quadrant?: string;
  sector?: string;
  /** Other quadrants. Unless this is given, one Klingon waits in 8,1 so that nothing wins. */
  elsewhere?: Record<string, Contents>;
  /** Days of repair. */
  damage?: Partial<Record<System, number>>;
  rolls?: number[];
  state?: Partial<Mission>;
}

function quadrantOf(
  { stars = [], klingons = {}, hunter = {}, kinds = {}, base, resource }: Contents,
): Quadrant {
  return {
    stars: stars.map(at),
    klingons: Object.entries({ ...klingons, ...hunter }).map(([sector, energy]) => ({
      sector: at(sector),
      energy: energy * 10,
      commander: sector in hunter ? "hunting" : undefined,
      kind: kinds[sector],
    })),
    base: base ? at(base) : null,
    resource: resource ?? { kind: "nothing" },
    mapped: false,
  };
}

export function missionOf(scene: Scene): Mission {
  const { quadrant = "4,6", sector = "4,4", elsewhere = { "8,1": { klingons: { "1,1": 500 } } } } =
    scene;
  const quadrants = GRID.map(() => quadrantOf({}));
  for (const [position, contents] of Object.entries({ ...elsewhere, [quadrant]: scene })) {
    quadrants[gridIndex(at(position))] = quadrantOf(contents);
  }
  const { probeModel = "instant", length } = scene.state ?? {};
  const mission: Mission = {
    ...newMission({ seed: 1, level: "normal", probeModel, length }),
    random: new Dice(scene.rolls ?? []),
    quadrants,
    klingonsAtStart: quadrants.flatMap(({ klingons }) => klingons).length +
      (scene.state?.destroyed ?? 0) + (scene.state?.captured ?? 0),
    basesAtStart: quadrants.filter(({ base }) => base).length + (scene.state?.basesLost ?? 0),
    ship: { quadrant: at(quadrant), sector: at(sector) },
    ...scene.state,
  };
  for (const [system, days] of Object.entries(scene.damage ?? {})) {
    mission.damage[system as System] = Math.round(days * 100);
  }
  return mission;
}

/** A command line with a teletype on it. */
export class Teletype extends Interpreter {
  constructor(mission: Mission, records: Records = memoryRecords()) {
    super(mission, records);
  }

  /** Enters each line, and returns all that is printed. */
  type(...lines: string[]): string[] {
    return lines.flatMap((text) => {
      const reports = this.enter(text);
      return reports.flatMap((report) => transcribe(this.mission, report)).map(({ text }) => text);
    });
  }

  /** Everything that an order could change. */
  get state(): string {
    const { random } = this.mission;
    return JSON.stringify([this.mission, random.state]);
  }
}

export function bridge(scene: Scene = {}): Teletype {
  return new Teletype(missionOf(scene));
}

/** A medium war of 24 days, with a starbase in 1,1 and a fleet too large to be tracked in 8,1. */
export function war(scene: Scene = {}): Teletype {
  const klingons = Object.fromEntries([1, 2, 3, 4, 5].map((row) => [`${row},1`, 500]));
  const elsewhere = { "1,1": { base: "1,1" }, "8,1": { klingons }, ...scene.elsewhere };
  return bridge({ ...scene, elsewhere, state: { length: "medium", ...scene.state } });
}
