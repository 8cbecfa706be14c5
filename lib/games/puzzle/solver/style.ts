/**
 * What an exploration weighs, in the units of the route's work. No style suits every level. The
 * values here, like all the solver's weights, were chosen by measurement.
 */
import type { Random } from "../../../core/random.ts";

export interface Style {
  /** For each unit of work that is left on the route. */
  readonly greed: number;
  /** For each anti-tank that is left. */
  readonly fear: number;
  /** For each move so far. */
  readonly thrift: number;
  /** For each doubling of how often a pair of facts has been met. */
  readonly pairs: number;
  /** The same for the parent's rarest fact. */
  readonly ancestry: number;
  /** The bonus for a change on the route. */
  readonly clearing: number;
  /** The bonus for a push towards the route's water. */
  readonly bridging: number;
  /** The share of nodes that are taken from a random stage of progress. */
  readonly wandering: number;
  readonly costsMatter: boolean;
}

/** Most often finds some solution soonest. */
export const HASTY: Style = {
  greed: 1.4,
  fear: 4,
  thrift: 0.03,
  pairs: 9,
  ancestry: 2,
  clearing: 24,
  bridging: 16,
  wandering: 0.1,
  costsMatter: false,
};

/** Takes longer, and finds shorter ones. */
export const THRIFTY: Style = { ...HASTY, greed: 1, thrift: 1, wandering: 0, costsMatter: true };

export function anyStyle(random: Random): Style {
  const within = (factor: number): number => factor ** (2 * random.fraction() - 1);
  return {
    greed: HASTY.greed * within(2),
    fear: HASTY.fear * within(3),
    thrift: HASTY.thrift * within(5),
    pairs: HASTY.pairs * within(1.5),
    ancestry: HASTY.ancestry * within(4),
    clearing: HASTY.clearing * within(1.5),
    bridging: HASTY.bridging * within(2),
    wandering: HASTY.wandering * within(4),
    costsMatter: false,
  };
}
