/** How one exploration differs from another. The model knows nothing of these. */
import type { Random } from "../../../../core/random.ts";
import { CELL_COUNT } from "../../rules/board.ts";
import { NAT } from "../learned/arithmetic.ts";
import type { ExtraTolls } from "./route.ts";
import type { Stall } from "./stall.ts";

export interface Style {
  /** What each move so far adds to a rank. At 0, moves are not even counted. */
  readonly thrift: number;
  /** The share of nodes that are taken from a little-visited group. */
  readonly wandering: number;
  /** Whether the policy sees each board in a mirror, which gives it other tastes. */
  readonly isMirrored: boolean;
  /** The most that a rank is moved by a liking for some actions, which is drawn at random. */
  readonly whim: number;
  readonly extraTolls: ExtraTolls;
}

/** Most often finds some solution soonest. */
export const HASTY: Style = {
  thrift: 0,
  wandering: 0.04,
  isMirrored: false,
  whim: 0,
  extraTolls: new Uint8ClampedArray(CELL_COUNT),
};

/** Takes longer, and finds shorter ones. */
export const THRIFTY: Style = { ...HASTY, thrift: NAT / 8, wandering: 0 };

export function varied(like: Style, random: Random): Style {
  return {
    ...like,
    thrift: like.thrift * random.integer(2, 6) >> 2,
    isMirrored: random.chance(0.5),
    whim: 2 * NAT,
  };
}

/** For the search that follows one which has stalled. */
export function afterStall(last: Style, stall: Stall): Style {
  return {
    ...last,
    isMirrored: !last.isMirrored,
    whim: NAT,
    extraTolls: stall.raise(last.extraTolls),
  };
}
