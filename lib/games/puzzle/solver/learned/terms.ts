/** What the ranker weighs, in units. A term that the model does not know has no weight. */
import { BRICKS, THIN_ICE } from "../../rules/pieces.ts";
import { NO_PLAN } from "../guidance/plan_guide.ts";
import type { Situation } from "../guidance/situation.ts";
import { FIELD } from "../guidance/trail.ts";
import { cellCount } from "../moves/rows.ts";
import { logOf, signedLogOf, UNIT } from "./arithmetic.ts";

type Term = (situation: Situation) => number;

function flag(isSo: boolean): number {
  return isSo ? UNIT : 0;
}

/** Of the node being expanded. Its children share them. */
export const NODE_TERMS = {
  // The board. What is the same for a whole search, such as the water at the start, cancels out.
  work: ({ hints }) => hints.work,
  logWork: ({ hints }) => logOf(hints.work),
  workAbovePath: ({ hints, milestones }) => logOf(Math.max(0, hints.work - milestones.leastWork)),
  workStep: ({ trail }) => signedLogOf(trail.now[FIELD.work]! - trail.parent[FIELD.work]!),
  water: ({ board }) => 4 * board.waterCells,
  antiTanks: ({ board }) => 4 * board.antiTanks,
  mirrors: ({ mirrors }) => 4 * mirrors,
  bricks: ({ board }) => 4 * cellCount(board.rowsOf(BRICKS)),
  thinIce: ({ board }) => 4 * cellCount(board.rowsOf(THIN_ICE)),
  changed: ({ board }) => logOf(cellCount(board.changed)),
  room: ({ trail }) => logOf(trail.now[FIELD.room]!),
  cornered: ({ trail }) => signedLogOf(trail.now[FIELD.cornered]! - trail.start[FIELD.cornered]!),

  // Blocks and water.
  routeWater: ({ hints }) => logOf(hints.water),
  gaps: ({ hints }) => logOf(hints.gaps),
  shortage: ({ hints, spare }) => logOf(Math.max(0, hints.water - spare)),
  isShort: ({ hints, spare }) => flag(hints.water > spare),
  slack: ({ hints, spare }) => hints.water === 0 ? 0 : logOf(Math.max(0, spare - hints.water)),
  spareLost: ({ trail }) => signedLogOf(trail.milestone[FIELD.spare]! - trail.now[FIELD.spare]!),
  handyLost: ({ trail }) => signedLogOf(trail.milestone[FIELD.handy]! - trail.now[FIELD.handy]!),
  nearestBlock: ({ supply }) => logOf(supply.nearest),

  // The milestone and its plan.
  onPlan: ({ progress }) => logOf(progress.onPlan),
  offPlan: ({ progress }) => logOf(progress.offPlan),
  offPlanStep: ({ trail }) => signedLogOf(trail.now[FIELD.offPlan]! - trail.parent[FIELD.offPlan]!),
  planLength: ({ milestone }) => logOf(milestone.plan.steps.length),
  isUnplanned: ({ milestone }) => flag(milestone.plan === NO_PLAN),
  isHopeless: ({ milestone: { plan } }) => flag(plan !== NO_PLAN && plan.steps.length === 0),
  milestones: ({ milestone }) => logOf(milestone.depth),
  isUntrimmed: ({ milestones }) => flag(milestones.shortcut !== undefined),
  depth: ({ trail }) => logOf(trail.now[FIELD.depth]!),

  // The search so far.
  nodes: ({ before }) => logOf(before.all),
  followers: ({ milestone }) => logOf(milestone.followers),
  nodesInGroup: ({ before }) => logOf(before.group),
  nodesInContext: ({ before }) => logOf(before.context),
  nodesWithReach: ({ before }) => logOf(before.reach),
  nodesByEffect: ({ before }) => logOf(before.effect),
  rarestReached: ({ rarestReached }) => rarestReached * UNIT,
  rarestInGroup: ({ novelty }) => logOf(novelty.ofParent),

  // What the policy made of the path.
  surprise: ({ trail }) => logOf(trail.now[FIELD.surprise]! >> 2),
  recentSurprise: ({ trail }) => trail.now[FIELD.recentSurprise]! >> 1,
  recentDoubt: ({ trail }) => trail.now[FIELD.recentDoubt]! >> 1,
  run: ({ trail }) => logOf(trail.now[FIELD.run]!),
} satisfies Record<string, Term>;

/** Of each child, by their places. `Exploration` works them out. */
export const CHILD_TERM = {
  /** The policy's logit, and its -ln p among the siblings. */
  logit: 0,
  surprise: 1,
  // How often its rarest fact has been met.
  inContext: 2,
  isNewInContext: 3,
  isNewInGroup: 4,
  inPairs: 5,
  isNewInPairs: 6,
  // How often its effect has been expanded: since the milestone, and at all.
  isUntriedHere: 7,
  triedAnywhere: 8,
  // Whether its effect has been needed for a milestone, and was possible one node before.
  needed: 9,
  wasPossible: 10,
  isSameObject: 11,
  isPlanned: 12,
} as const;

export const CHILD_TERMS: number = Object.keys(CHILD_TERM).length;
export const TERM_NAMES: readonly string[] = [
  ...Object.keys(NODE_TERMS),
  ...Object.keys(CHILD_TERM).map((name) => `child.${name}`),
];
