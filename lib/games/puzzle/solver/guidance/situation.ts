/** All that an exploration knows of the node being expanded. The model's inputs are read from it. */
import { BOARD_SIDE, DOWN, LEFT, RIGHT, UP } from "../../rules/board.ts";
import { BLOCK, MIRROR, SOLID } from "../../rules/pieces.ts";
import { layoutHash } from "../moves/actions.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import type { Reach } from "../moves/reach.ts";
import { backedRow, bitCount, cellCount } from "../moves/rows.ts";
import type { PagedMemory } from "../search/paged_memory.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion } from "../search/strategy.ts";
import { Lasers } from "./lasers.ts";
import { type Milestone, Milestones } from "./milestones.ts";
import { Novelty, tally } from "./novelty.ts";
import { PlanProgress } from "./plan_guide.ts";
import { Rarity } from "./rarity.ts";
import { RouteCache } from "./route_cache.ts";
import type { RouteHints } from "./route_hints.ts";
import type { ExtraTolls } from "./route.ts";
import { Stall } from "./stall.ts";
import { Supply } from "./supply.ts";
import { FIELD, Trail } from "./trail.ts";

const TALLY_BITS = 17;
const SCRAMBLE = 0x2545_f491;
const OTHER_SCRAMBLE = 0x21f0_aaad;

export class Situation {
  board!: Bitboard;
  reach!: Reach;
  hints!: RouteHints;
  milestone!: Milestone;
  readonly routes: RouteCache;
  readonly milestones: Milestones;
  readonly progress = new PlanProgress();
  readonly supply = new Supply();
  readonly lasers = new Lasers();
  readonly stall = new Stall();
  readonly novelty: Novelty;
  readonly trail: Trail;
  /** The node's work, anti-tanks and water. Whatever changes them looks like progress. */
  group = 0;
  /** The blocks that could still fill water. */
  spare = 0;
  /** Those that can be pushed. */
  mirrors = 0;
  /** The nodes expanded before this one: in all, and that were like it in some way. */
  readonly before = { all: -1, group: 0, context: 0, reach: 0, effect: 0 };
  /** The bits in the count of the nodes that have reached its rarest cell. */
  rarestReached = 0;
  /** A hash of what its action changed. */
  effect = 0;
  readonly #reachedCells = new Rarity();
  /** Counts by hash, which now and then share a place. */
  readonly #tallies = new Uint16Array(1 << TALLY_BITS);

  constructor(problem: Problem, memory: PagedMemory, extraTolls: ExtraTolls) {
    this.routes = new RouteCache(problem.start, extraTolls);
    this.milestones = new Milestones(problem, this.routes);
    this.novelty = new Novelty(memory);
    this.trail = new Trail(memory);
  }

  /** A route is too slow to find for every child, so children are judged by their parent's. */
  enter(expansion: Expansion): void {
    const board = this.board = expansion.board;
    const reach = this.reach = expansion.reach;
    const { work } = this.hints = this.routes.hintsFor(reach);
    this.group = (work << 18) | (board.antiTanks << 9) | board.waterCells;
    const milestone = this.milestone = this.milestones.enter(expansion, work, this.group);
    // Trimming has had the cache look elsewhere.
    if (milestone.node === expansion.node) this.hints = this.routes.hintsFor(reach);
    this.spare = this.routes.spare;
    this.progress.enter(board, milestone.plan, milestone.pieces);
    this.#measure();
    this.trail.enter(expansion, milestone.node);
    if (!expansion.isShortcut) {
      this.effect = this.trail.now[FIELD.layout]! ^ this.trail.parent[FIELD.layout]!;
    }
    this.#count();
  }

  /** How often an action with this effect has been expanded: since the milestone, and at all. */
  triedHere(effect: number): number {
    return this.#tallies[placeOf(effect, this.milestone.node + 3)]!;
  }

  triedAnywhere(effect: number): number {
    return this.#tallies[placeOf(effect, 2)]!;
  }

  #measure(): void {
    const { board, hints, trail: { now } } = this;
    now[FIELD.layout] = layoutHash(board.position, 0);
    now[FIELD.work] = hints.work;
    now[FIELD.room] = cellCount(this.reach.rows);
    now[FIELD.spare] = this.spare;
    now[FIELD.offPlan] = this.progress.offPlan;
    now[FIELD.cornered] = corneredPieces(board);
    this.supply.measure(board, hints.pushes);
    now[FIELD.nearest] = this.supply.nearest;
    now[FIELD.handy] = this.supply.handy;
    this.mirrors = 0;
    for (let face = 0; face < 4; face++) this.mirrors += cellCount(board.rowsOf(MIRROR + face));
    this.lasers.trace(this.reach);
  }

  #count(): void {
    const { before, group, milestone, reach: { rows } } = this;
    const tallies = this.#tallies;
    const context = group ^ Math.imul(milestone.node, SCRAMBLE) ^
      Math.imul(this.progress.onPlan, OTHER_SCRAMBLE);
    this.novelty.enter(this.board, group, context, milestone.pieces);
    let reached = 0;
    for (let y = 0; y < BOARD_SIDE; y++) reached = Math.imul(reached ^ rows[y]!, SCRAMBLE) + y | 0;
    this.rarestReached = this.#reachedCells.add(rows);
    const { effect } = this;
    this.stall.count(this.hints);
    before.all++;
    before.group = tally(tallies, placeOf(group, 0));
    before.context = tally(tallies, placeOf(context, 1));
    before.reach = tally(tallies, placeOf(reached, 0));
    before.effect = tally(tallies, placeOf(effect, milestone.node + 3));
    tally(tallies, placeOf(effect, 2));
  }
}

function placeOf(key: number, kind: number): number {
  const mixed = Math.imul(key ^ Math.imul(kind, SCRAMBLE), OTHER_SCRAMBLE);
  return Math.imul(mixed ^ (mixed >>> 15), SCRAMBLE) >>> (32 - TALLY_BITS);
}

/** The blocks and mirrors that have a wall on two neighbouring sides. */
function corneredPieces(board: Bitboard): number {
  const solid = board.rowsOf(SOLID);
  let count = 0;
  for (let y = 0; y < BOARD_SIDE; y++) {
    let pieces = board.rowsOf(BLOCK)[y]!;
    for (let face = 0; face < 4; face++) pieces |= board.rowsOf(MIRROR + face)[y]!;
    if (pieces === 0) continue;
    const beside = backedRow(solid, y, LEFT) | backedRow(solid, y, RIGHT);
    count += bitCount(pieces & beside & (backedRow(solid, y, UP) | backedRow(solid, y, DOWN)));
  }
  return count;
}
