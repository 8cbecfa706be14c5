/**
 * What an exploration weighs. It expands the child with the lowest sum. No weights suit every
 * level, and the values here, like all the solver's, were chosen by measurement.
 */
import type { Random } from "../../../../core/random.ts";

/** Most often finds some solution soonest. */
export const HASTY = {
  // For each one that is left: a unit of work on the route, a cell of water, an anti-tank.
  work: 1.4,
  water: 1.4,
  antiTank: 1.5,
  /** A bonus for each doubling of the cells that the tank can reach. */
  room: 4,
  // For each cell that has changed since the last milestone: a bonus if the relaxed plan wants it
  // so, and else a penalty if an object has come.
  onPlan: 3,
  offPlan: 2,
  /** For each move so far. At 0, moves are not even counted. */
  thrift: 0,

  // For each doubling of how often the child's rarest fact has been met: since the last milestone
  // and in the group, in the group alone, and together with each fact of its parent.
  inContext: 10,
  inGroup: 2.2,
  pairs: 7,
  // The same for the parent's rarest fact: anywhere, and in its group.
  parent: 2.5,
  parentInGroup: 2.5,

  // Bonuses: for a step of the relaxed plan, a change on the route, a push towards the route's
  // water, and an action that some trimmed path has needed.
  planned: 13,
  clearing: 13,
  bridging: 10,
  needed: 8,

  /** For pushing a block to where it can never reach water. */
  wastedBlock: 32,
  /** For the children of a milestone that has a trimmed twin. */
  untrimmed: 20,
  // For turning to another object, and for each cell that it is from the last.
  otherObject: 8,
  fromLast: 1.6,
  // For each cell from the route's first obstacle, and for moving away from it rather than to it.
  fromObstacle: 1,
  receding: 3.5,

  /** The share of nodes that are taken from a little-visited group. */
  wandering: 0.06,
};

export type Weights = Readonly<typeof HASTY>;

/** Takes longer, and finds shorter ones. */
export const THRIFTY: Weights = { ...HASTY, work: 1, thrift: 1.5, wandering: 0 };

const VARIETY = 1.6;

export function variedWeights(random: Random, like: Weights = HASTY): Weights {
  const weights = { ...like };
  for (const name of Object.keys(weights) as (keyof Weights)[]) {
    weights[name] *= VARIETY ** (2 * random.fraction() - 1);
  }
  return weights;
}
