/** The part of a snapshot that only a war has. */
import { InputError } from "../../../../core/input_error.ts";
import { asChoice, asInteger, asObject } from "../../../../core/shape.ts";
import { label, same } from "../geometry.ts";
import { DAY, type Mission, PRIZES, type Raid, type War } from "../model.ts";
import { basesLeft, here, quadrantAt, timeUsed } from "../status.ts";
import { asList, asPosition } from "../stored_values.ts";
import { holds, MOST_RAIDS, SIEGE_DAYS } from "./raids.ts";
import { WARNING_TIME } from "./supernovas.ts";

const EXTENSIONS = { min: -1000 * DAY, max: 1000 * DAY };

export function warSnapshot({ raids, unstable, ...counts }: War): unknown {
  return {
    ...counts,
    raids: raids.map((raid) => ({ ...raid, target: label(raid.target), fleet: label(raid.fleet) })),
    unstable: unstable && { ...unstable, quadrant: label(unstable.quadrant) },
  };
}

export function asWar(value: unknown): War {
  const data = asObject(value, "the war");
  const star = data.unstable === null ? null : asObject(data.unstable, "the unstable star");
  return {
    raids: asList(data.raids, "raids", { min: 0, max: MOST_RAIDS }).map(asRaid),
    unstable: star && {
      quadrant: asPosition(star.quadrant, "the unstable star"),
      due: asInteger(star.due, "the supernova's time"),
    },
    extension: asInteger(data.extension, "extension", EXTENSIONS),
    rescues: asInteger(data.rescues, "rescues"),
    commandersBeaten: asInteger(data.commandersBeaten, "commandersBeaten"),
    built: asInteger(data.built, "built"),
    burnt: asInteger(data.burnt, "burnt"),
  };
}

/** Also refuses, under the book's rules, what only a war can hold. */
export function checkWar(mission: Mission): void {
  const { war, quadrants } = mission;
  const commanders = quadrants.flatMap(({ klingons }) => klingons).filter((each) => each.commander);
  const closed = quadrants.filter(({ supernova }) => supernova);
  if (!war) {
    if (commanders.length + closed.length === 0) return;
    throw new InputError("commanders and supernovas belong to a war");
  }
  if (basesLeft(mission) === 0) throw new InputError("the war is already lost");
  if (commanders.filter(({ commander }) => commander === "hunting").length > 1) {
    throw new InputError("two commanders are hunting");
  }
  if (closed.some((each) => each.base || each.klingons.length > 0 || each === here(mission))) {
    throw new InputError("something has outlived a supernova");
  }
  if (!war.raids.every((raid) => isPossible(mission, raid))) {
    throw new InputError("a raid is where it cannot be");
  }
  if (!war.unstable) return;
  const now = timeUsed(mission);
  asInteger(war.unstable.due, "the supernova's time", { min: now + 1, max: now + WARNING_TIME });
  if (quadrantAt(mission, war.unstable.quadrant)!.base) {
    throw new InputError("a starbase lies by an unstable star");
  }
}

function isPossible(mission: Mission, { prize, target, fleet, deadline }: Raid): boolean {
  const latest = timeUsed(mission) + SIEGE_DAYS.max * DAY;
  return holds(mission, target, prize) && quadrantAt(mission, fleet)!.klingons.length > 0 &&
    (deadline === null || (same(fleet, target) && deadline <= latest));
}

function asRaid(value: unknown): Raid {
  const data = asObject(value, "a raid");
  return {
    prize: asChoice(data.prize, "a raid's prize", PRIZES),
    target: asPosition(data.target, "a raid's target"),
    fleet: asPosition(data.fleet, "a raid's fleet"),
    deadline: data.deadline === null ? null : asInteger(data.deadline, "a raid's deadline"),
  };
}
