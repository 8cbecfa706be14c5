import { InputError } from "../../../core/input_error.ts";
import { firstStruck, removeKlingon, torpedoBlow, wound } from "./battle/blows.ts";
import { plansOf } from "./battle/plans.ts";
import type { Event, TorpedoFate, Turn } from "./events.ts";
import { adjacent, GRID, type Position, same, track } from "./geometry.ts";
import { DAY, type Mission } from "./model.ts";
import { here, inBattle, klingonAt, occupant, requireWorking } from "./status.ts";
import { finishTurn } from "./turn.ts";

const SECTOR_TIME = DAY / 100;
const DODGE_CHANCE = 0.2;
const DEFLECTION_CHANCE = 0.2;
const MAX_DEFLECTIONS = 3;

type Run = Extract<Event, { kind: "torpedo" }>;

interface Impact {
  readonly fate: TorpedoFate;
  readonly dodgedTo?: Position;
}

export function checkTorpedoes(mission: Mission): void {
  requireWorking(mission, "PHOTON TORPEDOES");
  if (mission.torpedoes === 0) {
    throw new InputError("No torpedoes left: dock at a starbase for more");
  }
}

export function fireTorpedo(mission: Mission, course: number): Event[] {
  checkTorpedoes(mission);
  mission.torpedoes--;
  const mayDock = inBattle(mission);
  const plans = plansOf(mission);
  const turn: Turn = { mission, events: [] };
  if (mission.war) flyStraight(turn, course);
  else turn.events.push(...fly(mission, course));
  const sectors = turn.events.flatMap((event) => event.kind === "torpedo" ? event.track : []);
  finishTurn(turn, { plans, time: sectors.length * SECTOR_TIME, mayDock });
  return turn.events;
}

/** In a war nothing dodges or deflects it, but it weakens as it goes. */
function flyStraight(turn: Turn, course: number): void {
  const { mission, events } = turn;
  const ahead = track(mission.ship.sector, course);
  const struck = firstStruck(mission, ahead);
  if (!struck) return void events.push({ kind: "torpedo", track: ahead, fate: "missed" });
  const blow = torpedoBlow(mission, ahead);
  const fate = blow ? "struck" : strike(mission, struck, ahead, false).fate;
  events.push({ kind: "torpedo", track: ahead.slice(0, ahead.indexOf(struck) + 1), fate });
  if (blow) wound(turn, blow);
}

function fly(mission: Mission, launchCourse: number): Run[] {
  const runs: Run[] = [];
  let course = launchCourse;
  let ahead = track(mission.ship.sector, course);
  for (let deflections = 0;;) {
    const index = ahead.findIndex((sector) => occupant(mission, sector));
    if (index < 0) return [...runs, { kind: "torpedo", track: ahead, fate: "missed" }];
    const sector = ahead[index]!;
    const whole = [...runs.flatMap((run) => run.track), ...ahead];
    const impact = strike(mission, sector, whole, deflections < MAX_DEFLECTIONS);
    runs.push({ kind: "torpedo", track: ahead.slice(0, index + 1), ...impact });
    if (impact.fate === "dodged") {
      ahead = ahead.slice(index + 1);
    } else if (impact.fate === "deflected") {
      deflections++;
      course += mission.random.pick([-1, 1]) * (0.5 + mission.random.fraction());
      ahead = track(sector, course);
    } else {
      return runs;
    }
  }
}

/** The torpedo enters `at`, which is taken. `whole` is its track, both behind it and ahead. */
function strike(
  mission: Mission,
  at: Position,
  whole: readonly Position[],
  mayDeflect: boolean,
): Impact {
  switch (occupant(mission, at)) {
    case "klingon":
      return strikeKlingon(mission, at, whole);
    case "star":
      return {
        fate: mayDeflect && mission.random.chance(DEFLECTION_CHANCE) ? "deflected" : "absorbed",
      };
    case "base":
      here(mission)!.base = null;
      mission.basesLost++;
      return { fate: "base" };
    default:
      return { fate: "disarmed" };
  }
}

function strikeKlingon(mission: Mission, at: Position, whole: readonly Position[]): Impact {
  const klingon = klingonAt(mission, at)!;
  const refuges = GRID.filter((sector) =>
    adjacent(sector, klingon.sector) && !occupant(mission, sector) &&
    !whole.some((crossed) => same(crossed, sector))
  );
  if (mission.random.chance(DODGE_CHANCE) && refuges.length > 0) {
    klingon.sector = mission.random.pick(refuges);
    return { fate: "dodged", dodgedTo: klingon.sector };
  }
  removeKlingon(mission, klingon, "destroyed");
  return { fate: "klingon" };
}
