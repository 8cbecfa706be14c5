/**
 * What the policy is told of a node and of each child. Every question has a few answers, and each
 * answer is a feature: a row of the policy's weights. Any change here needs a new model.
 */
import {
  type Cell,
  type Heading,
  LEFT,
  nextCell,
  OFF_BOARD,
  opposite,
  RIGHT,
  UP,
} from "../../rules/board.ts";
import { FIRE } from "../../rules/keys.ts";
import {
  ANTI_TANK,
  BLOCK,
  BRICKS,
  CRYSTAL,
  isAntiTank,
  isMirror,
  isObject,
  isRotaryMirror,
  type Piece,
  SOLID,
  WATER,
} from "../../rules/pieces.ts";
import { NO_PLAN } from "../guidance/plan_guide.ts";
import { NO_PUSHES, OUT_OF_REACH, type Pushes, UNLIT_TOLL } from "../guidance/pushes.ts";
import type { Situation } from "../guidance/situation.ts";
import { bestPush } from "../guidance/supply.ts";
import { FIELD } from "../guidance/trail.ts";
import { cellOf, keyOf } from "../moves/actions.ts";
import { cellsApart } from "../moves/bitboard.ts";
import type { Changes } from "../moves/changes.ts";
import { cellCount, has } from "../moves/rows.ts";
import { leavingOf, STOPPED } from "../moves/trajectory.ts";
import { magnitudeOf, trendOf } from "./arithmetic.ts";
import { type Deed, DEEDS } from "./deeds.ts";
import { along, type Frame, headingIn, headingSeenAs, headingsIn, MIRRORED } from "./frames.ts";
import { LOOKS, NEARBY_CELLS, Surroundings } from "./surroundings.ts";

/** Distances are exact up to 3, and then ever coarser. The last is that of no cell. */
const DISTANCES = 10;
const DISTANCE_OF = Uint8Array.from(
  { length: 31 },
  (_, cells) => [0, 1, 2, 3, 5, 7, 10, 14, 30].findIndex((most) => cells <= most),
);
/** Kinds of what a laser can hit: see `targetOf`. */
const TARGETS = 10;
/** Answers about the pushes that an object needs before and after: see `pushesOf`. */
const PUSHES = 8 * 5;

/** The nearby cells that make an action's pattern: those that touch the object. */
const PATTERN = Uint8Array.of(1, 2, 3, 8, 9, 10, 11);

let featureCount = 0;

/** Gives each question its first feature, from how many answers it has. */
function questions<Name extends string>(answers: Record<Name, number>): Record<Name, number> {
  const entries = Object.entries<number>(answers);
  const firsts = entries.map(([name, count]) => [name, (featureCount += count) - count]);
  return Object.fromEntries(firsts);
}

const OF_NODE = questions({
  lastDeed: DEEDS * 3,
  run: 5,
  workChange: 9,
  workAboveLeast: 7,
  work: 9,
  room: 9 * 3,
  losses: 3 * 3 * 3,
  depth: 7,
  plan: 3 * 5,
  offPlan: 5,
  obstacle: 8,
  water: 5 * 6,
  nearestBlock: 8 * 3,
  antiTanks: 5,
  blocks: 6,
  mirrors: 5,
});

const OF_CHILD = questions({
  deed: DEEDS * 4,
  effects: 4 * 3 * 3,
  lastPlace: 7 * 7 + 1,
  lastDistance: DISTANCES * 4,
  sameObject: DEEDS * 6,
  olderObjects: DISTANCES * 3,
  age: 16 * 2,
  tankDistance: DISTANCES * 4,
  mirror: 6 * 2,
  beamsBefore: 16 * 2,
  beamsAfter: 16 * 3,
  ahead: TARGETS * 4,
  left: TARGETS * 4,
  right: TARGETS * 4,
  toWater: PUSHES,
  nearestBlock: 7 * 3,
  toDestination: PUSHES,
  step: 10 * 2,
  route: 4 * 4 * 2,
  obstacleDistance: DISTANCES * 3,
  obstacleSide: 5 * 5,
  waste: 4 * 6,
  needed: 4 * 3 * 2,
  pattern: 5 * 2,
  lane: 4 * 3 * 2,
  nextPush: 4 * 2 * 2 + 1,
  returning: 4 * 4,
  nearby: NEARBY_CELLS * LOOKS,
});

export const FEATURE_COUNT: number = featureCount;
export const NODE_FEATURES: number = Object.keys(OF_NODE).length;
export const CHILD_FEATURES: number = Object.keys(OF_CHILD).length - 1 + NEARBY_CELLS;

export class Features {
  readonly ofNode = new Uint16Array(NODE_FEATURES);
  /** Of the child last described. */
  readonly ofChild = new Uint16Array(CHILD_FEATURES);
  /** Its place in the relaxed plan, or 0. */
  step = 0;
  readonly #situation: Situation;
  readonly #surroundings = new Surroundings();
  readonly #mirrored: number;
  /** The blocks beyond those that the route needs: 0 without water, then from too few to many. */
  #slack = 0;

  constructor(situation: Situation, isMirrored: boolean) {
    this.#situation = situation;
    this.#mirrored = isMirrored ? MIRRORED : 0;
  }

  describeNode(): void {
    const { board, hints, milestone, milestones, progress, spare, trail } = this.#situation;
    const { now, parent } = trail;
    const out = this.ofNode;
    const trend = (field: number) => trendOf(now[field]! - parent[field]!);
    const workChange = hints.work - parent[FIELD.work]!;
    const planned = milestone.plan === NO_PLAN ? 0 : milestone.plan.steps.length === 0 ? 1 : 2;
    this.#surroundings.enter(this.#situation);
    this.#slack = hints.water === 0
      ? 0
      : spare < hints.water
      ? 1
      : 2 + magnitudeOf(spare - hints.water, 3);
    let at = 0;
    out[at++] = OF_NODE.lastDeed + trail.deed * 3 + trendOf(workChange);
    out[at++] = OF_NODE.run + magnitudeOf(now[FIELD.run]!, 4);
    out[at++] = OF_NODE.workChange + 4 +
      Math.sign(workChange) * magnitudeOf(Math.abs(workChange) + 1 >> 1, 4);
    out[at++] = OF_NODE.workAboveLeast +
      magnitudeOf(Math.max(0, hints.work - milestones.leastWork), 6);
    out[at++] = OF_NODE.work + magnitudeOf(hints.work >> 2, 8);
    out[at++] = OF_NODE.room + magnitudeOf(now[FIELD.room]!, 8) * 3 + trend(FIELD.room);
    out[at++] = OF_NODE.losses + trend(FIELD.spare) * 9 + trend(FIELD.cornered) * 3 +
      trend(FIELD.offPlan);
    out[at++] = OF_NODE.depth + magnitudeOf(now[FIELD.depth]!, 6);
    out[at++] = OF_NODE.plan + planned * 5 + magnitudeOf(progress.onPlan, 4);
    out[at++] = OF_NODE.offPlan + magnitudeOf(progress.offPlan, 4);
    out[at++] = OF_NODE.obstacle + obstacleOf(this.#situation);
    out[at++] = OF_NODE.water + magnitudeOf(hints.water, 4) * 6 + this.#slack;
    out[at++] = OF_NODE.nearestBlock + magnitudeOf(now[FIELD.nearest]!, 7) * 3 +
      trend(FIELD.nearest);
    out[at++] = OF_NODE.antiTanks + magnitudeOf(board.antiTanks, 4);
    out[at++] = OF_NODE.blocks + magnitudeOf(cellCount(board.rowsOf(BLOCK)), 5);
    out[at++] = OF_NODE.mirrors + magnitudeOf(this.#situation.mirrors, 4);
  }

  /** `age` is what the trail said of the action. */
  describeChild(changes: Changes, tank: Cell, deed: Deed, age: number): void {
    const frame = changes.heading + this.#mirrored;
    let at = this.#describeAction(changes, tank, deed, 0);
    at = this.#describeHistory(changes, frame, deed, age, at);
    at = this.#describeLasers(changes, frame, at);
    at = this.#describeAims(changes, frame, at);
    this.#surroundings.describe(frame, changes.from, changes.to, OF_CHILD.nearby, this.ofChild, at);
    this.#describeExperience(changes, at + NEARBY_CELLS);
  }

  /** Comes straight after the nearby cells. */
  #describeExperience({ from, low }: Changes, at: number): void {
    const { effect: last, milestones: { experience }, trail } = this.#situation;
    const out = this.ofChild;
    const effect = low ^ trail.now[FIELD.layout]!;
    const isSame = from === trail.to ? 1 : 0;
    let pattern = out[0]!;
    for (let index = 0; index < PATTERN.length; index++) {
      pattern = Math.imul(pattern, 1021) + out[at - NEARBY_CELLS + PATTERN[index]!]! | 0;
    }
    const likeNeeded = experience.seePattern(effect, pattern);
    out[at++] = OF_CHILD.pattern + magnitudeOf(likeNeeded, 4) * 2 + isSame;
    out[at++] = OF_CHILD.needed + magnitudeOf(experience.timesNeeded(effect), 3) * 6 +
      magnitudeOf(experience.timesNeededAfter(last, effect), 2) * 2 + isSame;
  }

  #describeAction(changes: Changes, tank: Cell, deed: Deed, at: number): number {
    const { board, reach } = this.#situation;
    const { action, from, to, count, mirror } = changes;
    const out = this.ofChild;
    const firedFrom = cellOf(action);
    const isShot = keyOf(action) === FIRE;
    const means = isShot ? (mirror === OFF_BOARD ? 0 : 1) : has(reach.rows, tank) ? 2 : 3;
    const travel = Math.min(2, cellsApart(from, to));
    const tankMoves = tank === firedFrom ? 0 : has(reach.rows, tank) ? 1 : 2;
    out[at++] = OF_CHILD.deed + deed * 4 + means;
    out[at++] = OF_CHILD.effects + (count <= 2 ? 0 : magnitudeOf(count - 2, 3)) * 9 + travel * 3 +
      tankMoves;
    out[at++] = OF_CHILD.tankDistance + distanceOf(board.position.tank, firedFrom) * 4 +
      magnitudeOf(cellsApart(firedFrom, from) >> 1, 3);
    return at;
  }

  #describeHistory(changes: Changes, frame: Frame, deed: Deed, age: number, at: number): number {
    const { board, milestone, trail } = this.#situation;
    const { from, to, mirror } = changes;
    const { now } = trail;
    const out = this.ofChild;
    const isSame = from === trail.to ? 1 : 0;
    const lastHeading = headingIn(frame, trail.heading);
    const previous = now[FIELD.previous]!;
    const earlier = now[FIELD.earlier]!;
    out[at++] = OF_CHILD.lastPlace + placeOf(frame, from, trail.to);
    out[at++] = OF_CHILD.lastDistance + distanceOf(from, trail.to) * 4 + lastHeading;
    out[at++] = OF_CHILD.sameObject + deed * 6 +
      (isSame ? lastHeading : to === trail.from ? 4 : 5);
    out[at++] = OF_CHILD.olderObjects + distanceOf(from, previous) * 3 +
      (earlier === OFF_BOARD ? 2 : Math.min(2, (cellsApart(from, earlier) + 1) >> 1));
    out[at++] = OF_CHILD.age + age * 2 + isSame;
    out[at++] = OF_CHILD.mirror + isSame + 2 * (
          mirror === OFF_BOARD
            ? 0
            : mirror === trail.to
            ? 1
            : mirror === previous
            ? 2
            : board.pieces[mirror] !== milestone.pieces[mirror]
            ? 3
            : has(board.changed, mirror)
            ? 4
            : 5
        );
    const object = board.pieces[from]!;
    const leaves = (has(board.changed, from) ? 1 : 0) + (milestone.pieces[from] === object ? 0 : 2);
    const enters = (has(board.changed, to) ? 1 : 0) + (milestone.pieces[to] === object ? 2 : 0);
    out[at++] = OF_CHILD.returning + leaves * 4 + enters;
    return at;
  }

  #describeLasers(changes: Changes, frame: Frame, at: number): number {
    const { board, lasers } = this.#situation;
    const { from, to } = changes;
    const out = this.ofChild;
    const object = from === to && changes.count > 0 ? changes.pieces[0]! : board.pieces[from]!;
    const isTurning = isMirror(object) || isRotaryMirror(object);
    const beams = lasers.into(to);
    out[at++] = OF_CHILD.beamsBefore + headingsIn(frame, lasers.into(from)) * 2 +
      (isTurning ? 1 : 0);
    out[at++] = OF_CHILD.beamsAfter + headingsIn(frame, beams) * 3 +
      (isTurning ? 1 : object === BLOCK ? 0 : 2);
    // The ways in which the object would pass a laser on, or fire one.
    let leaving = isAntiTank(object) ? 1 << (object - ANTI_TANK) : 0;
    for (let entering = 0 as Heading; isTurning && entering < 4; entering++) {
      const heading = leavingOf(object, entering);
      if (heading !== STOPPED && (beams & (1 << entering)) !== 0) leaving |= 1 << heading;
    }
    out[at++] = OF_CHILD.ahead + this.#sightOf(to, headingSeenAs(frame, UP), leaving);
    out[at++] = OF_CHILD.left + this.#sightOf(to, headingSeenAs(frame, LEFT), leaving);
    out[at++] = OF_CHILD.right + this.#sightOf(to, headingSeenAs(frame, RIGHT), leaving);
    return at;
  }

  #sightOf(cell: Cell, heading: Heading, leaving: number): number {
    const { board, hints, milestone } = this.#situation;
    const hit = board.obstacleFrom(cell, heading);
    if (hit === OFF_BOARD) return (leaving >> heading) & 1;
    const object = board.pieces[hit]!;
    const beyond = nextCell(hit, heading);
    const pushes = milestone.plan.pushesOf(object);
    const isWanted = has(hints.inTheWay, hit) || pushes[beyond]! < pushes[hit]!;
    return targetOf(object, heading, board.pieces[beyond]!) * 4 + (isWanted ? 2 : 0) +
      ((leaving >> heading) & 1);
  }

  #describeAims(changes: Changes, frame: Frame, at: number): number {
    const { board, hints, lasers, milestone, progress, supply, trail } = this.#situation;
    const { spareBlocks } = this.#situation.routes;
    const { from, to } = changes;
    const { obstacle, inTheWay } = hints;
    const out = this.ofChild;
    const object = board.pieces[from]!;
    const toWater = object === BLOCK ? hints.pushes : NO_PUSHES;
    const lag = toWater[from]! - trail.now[FIELD.nearest]!;
    out[at++] = OF_CHILD.toWater + pushesOf(toWater, from, to);
    out[at++] = OF_CHILD.nearestBlock + (toWater === NO_PUSHES ? 6 : magnitudeOf(lag, 5)) * 3 +
      trendOf(toWater[to]! - toWater[from]!);
    out[at++] = OF_CHILD.toDestination + pushesOf(milestone.plan.pushesOf(object), from, to);
    const inLane = (has(supply.lane, from) ? 2 : 0) + (has(supply.lane, to) ? 1 : 0);
    out[at++] = OF_CHILD.lane + inLane * 6 + Math.min(2, supply.inLane) * 2 + (lag === 0 ? 1 : 0);
    const next = bestPush(toWater === NO_PUSHES ? milestone.plan.pushesOf(object) : toWater, to);
    out[at++] = OF_CHILD.nextPush + (next === undefined ? 16 : headingIn(frame, next) * 4 +
      (lasers.enters(to, next) ? 2 : 0) + (isObject(board.pieces[nextCell(to, next)]!) ? 1 : 0));
    const step = this.step = progress.placeAfter(changes);
    const lead = step - progress.furthest;
    const wasPlanned = progress.placeOf(from, object);
    out[at++] = OF_CHILD.step + (wasPlanned === 0 ? 0 : 1) +
      2 * (step === 0 ? 0 : step < wasPlanned ? 1 : lead <= 0 ? 2 : 2 + magnitudeOf(lead, 7));
    const leaves = (has(inTheWay, from) ? 1 : 0) + (has(hints.cells, from) ? 2 : 0);
    const enters = (has(inTheWay, to) ? 1 : 0) + (has(hints.cells, to) ? 2 : 0);
    out[at++] = OF_CHILD.route + leaves * 8 + enters * 2 + (object === BLOCK ? 1 : 0);
    out[at++] = OF_CHILD.obstacleDistance + distanceOf(to, obstacle) * 3 +
      trendOf(cellsApart(to, obstacle) - cellsApart(from, obstacle));
    out[at++] = OF_CHILD.obstacleSide + sideOf(frame, to, obstacle);
    const liveness = (spareBlocks.isLive(from) ? 2 : 0) + (spareBlocks.isLive(to) ? 1 : 0);
    out[at++] = OF_CHILD.waste + (object === BLOCK ? liveness : 1) * 6 + this.#slack;
    return at;
  }
}

function distanceOf(one: Cell, other: Cell): number {
  return other === OFF_BOARD ? DISTANCES - 1 : DISTANCE_OF[cellsApart(one, other)]!;
}

/** Where `other` lies from `cell`, if it is within three cells each way. */
function placeOf(frame: Frame, cell: Cell, other: Cell): number {
  const x = (other & 15) - (cell & 15);
  const y = (other >> 4) - (cell >> 4);
  if (Math.abs(x) > 3 || Math.abs(y) > 3) return 7 * 7;
  return (along(headingSeenAs(frame, UP), x, y) + 3) * 7 +
    along(headingSeenAs(frame, RIGHT), x, y) + 3;
}

/** The same at any distance, where two cells and more are alike. */
function sideOf(frame: Frame, cell: Cell, other: Cell): number {
  const x = Math.max(-2, Math.min(2, (other & 15) - (cell & 15)));
  const y = Math.max(-2, Math.min(2, (other >> 4) - (cell >> 4)));
  return (along(headingSeenAs(frame, UP), x, y) + 2) * 5 +
    along(headingSeenAs(frame, RIGHT), x, y) + 2;
}

/** How far an object is from where it is wanted, and whether the push helps or harms. */
function pushesOf(pushes: Pushes, from: Cell, to: Cell): number {
  if (pushes === NO_PUSHES) return 0;
  const before = pushes[from]!;
  const change = pushes[to]! - before;
  const far = before === OUT_OF_REACH ? 7 : before >= UNLIT_TOLL ? 6 : magnitudeOf(before, 5);
  if (change <= 0) return far * 5 + (change === 0 ? 1 : far === 0 ? 1 : 0);
  return far * 5 + (change <= 2 ? 2 : change < UNLIT_TOLL / 2 ? 3 : 4);
}

function targetOf(object: Piece, heading: Heading, beyond: Piece): number {
  if (object === SOLID) return 0;
  if (object === CRYSTAL) return 1;
  if (object === BRICKS) return 2;
  if (leavingOf(object, heading) !== STOPPED) return 3;
  if (isRotaryMirror(object)) return 4;
  if (object === ANTI_TANK + opposite(heading)) return 5;
  if (isObject(beyond)) return 6;
  return object === BLOCK ? 7 : isMirror(object) ? 8 : 9;
}

function obstacleOf({ board, hints: { obstacle, cells }, reach }: Situation): number {
  const piece = board.pieces[obstacle]!;
  if (!has(cells, obstacle)) return 0;
  if (piece === WATER) return 1;
  if (piece === BLOCK) return 2;
  if (piece === BRICKS) return 3;
  if (isObject(piece)) return isAntiTank(piece) ? 4 : 5;
  return has(reach.watched, obstacle) ? 6 : 7;
}
