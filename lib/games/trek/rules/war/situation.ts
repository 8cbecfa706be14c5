/** Questions about a war. Under the book's rules the answers are all "none". */
import { GRID, type Position, same } from "../geometry.ts";
import type { Mission, Prize, War } from "../model.ts";
import { quadrantAt, timeUsed } from "../status.ts";

/** A siege, as its victim reports it. */
export interface Call {
  readonly prize: Prize;
  readonly quadrant: Position;
  readonly klingons: number;
  /** 0 if it holds out only because the ship is there. */
  readonly timeLeft: number;
}

export function warOf({ war }: Mission): War {
  if (!war) throw new TypeError("This mission is no war");
  return war;
}

/** The most urgent first. */
export function calls(mission: Mission): Call[] {
  return (mission.war?.raids ?? []).flatMap(({ prize, target, deadline }) =>
    deadline === null ? [] : [{
      prize,
      quadrant: target,
      klingons: quadrantAt(mission, target)!.klingons.length,
      timeLeft: Math.max(0, deadline - timeUsed(mission)),
    }]
  ).sort((a, b) => a.timeLeft - b.timeLeft);
}

/** The quadrant of the commander who is after the ship. */
export function hunterAt(mission: Mission): Position | undefined {
  return mission.war &&
    GRID.find((at) =>
      quadrantAt(mission, at)!.klingons.some(({ commander }) => commander === "hunting")
    );
}

export function unstableStar(
  mission: Mission,
): { quadrant: Position; timeLeft: number } | undefined {
  const star = mission.war?.unstable;
  return star ? { quadrant: star.quadrant, timeLeft: star.due - timeUsed(mission) } : undefined;
}

/** Whether a supernova has closed the quadrant, or soon will. */
export function isDoomed(mission: Mission, at: Position): boolean {
  const star = mission.war?.unstable;
  return quadrantAt(mission, at)?.supernova === true || (!!star && same(star.quadrant, at));
}
