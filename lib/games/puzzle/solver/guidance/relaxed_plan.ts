/**
 * Planning backward from the flag: which block must fill which water, which mirror must stand
 * where, and which laser puts it there. It ignores that a piece cannot be in two places.
 */
import {
  type Cell,
  CELL_COUNT,
  type Heading,
  nextCell,
  OFF_BOARD,
  opposite,
} from "../../rules/board.ts";
import {
  ANTI_TANK,
  BLOCK,
  BRICKS,
  CRYSTAL,
  faceOf,
  FLAG,
  GROUND,
  headingOf,
  isAntiTank,
  isConveyor,
  isIce,
  isObject,
  isRotaryMirror,
  isTunnel,
  MIRROR,
  type Piece,
  reflection,
  ROTARY_MIRROR,
  SOLID,
  THIN_ICE,
  WATER,
} from "../../rules/pieces.ts";
import { type Bitboard, KIND_COUNT } from "../moves/bitboard.ts";
import { FACT_COUNT, factOf } from "../moves/changes.ts";
import type { Reach } from "../moves/reach.ts";
import { has } from "../moves/rows.ts";
import { isFixture } from "../search/lower_bound.ts";
import { isMovable, isPushed } from "./pushes.ts";
import { type Goal, MET, Relaxation, type Rule } from "./relaxation.ts";

// The goals. First come the facts, "this cell shows this piece". Then, by cell:
/** The tank rests there. */
const TANK = FACT_COUNT;
/** Its object has gone, or its water is bridged. */
const CLEARED = TANK + CELL_COUNT;
/** Some object has come. */
const COVERED = CLEARED + CELL_COUNT;
/** The anti-tank there is wrecked or moved. */
const SILENCED = COVERED + CELL_COUNT;
// By cell and heading:
/** The tank enters it, or a laser does. */
const RIDE = SILENCED + CELL_COUNT;
const BEAM = RIDE + 4 * CELL_COUNT;
/** No anti-tank sees it from that side, nor from the sides before. */
const SAFE = BEAM + 4 * CELL_COUNT;
const WON = SAFE + 4 * CELL_COUNT;

const MAX_RULES = 40 * 4 * CELL_COUNT;
const DRIVE_COST = 1;
const SHOT_COST = 3;
const NO_FACT = -1;

export interface RelaxedPlan {
  /** The facts that its shots bring about, each after those that it needs. */
  readonly steps: readonly number[];
  /** In the same order, where it wants objects to end: in water, as shields, or to turn lasers. */
  readonly destinations: readonly Destination[];
}

export interface Destination {
  readonly cell: Cell;
  readonly object: Piece;
}

export class RelaxedPlanner {
  readonly #rules = new Relaxation(WON + 1, MAX_RULES);
  /** For the rule of a shot, the fact by which it shows. */
  readonly #shown = new Int16Array(MAX_RULES);
  #board!: Bitboard;
  /** The kinds of object on the board that can be pushed. */
  #movable: Piece[] = [];

  /** It is empty if even this plan cannot win. */
  plan({ board, rows }: Reach): RelaxedPlan {
    const { pieces } = this.#board = board;
    this.#movable = [...new Set(pieces)].filter(isMovable);
    this.#rules.clear();
    this.#shown.fill(NO_FACT);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (pieces[cell] === SOLID) continue;
      if (has(rows, cell)) this.#rules.add(TANK + cell, 0);
      if (isObject(pieces[cell]!)) this.#rules.add(factOf(cell, pieces[cell]!), 0);
      this.#addBeams(cell);
      if (isFixture(pieces[cell]!)) continue;
      this.#addDrives(cell);
      for (const object of this.#movable) this.#addPushes(cell, object);
    }
    const rules = this.#rules.planFor(WON);
    const facts = rules.map((rule) => this.#shown[rule]!);
    return {
      steps: [...new Set(facts.filter((fact) => fact !== NO_FACT))],
      destinations: rules.flatMap((rule) => this.#destinationOf(rule) ?? []),
    };
  }

  #destinationOf(rule: Rule): Destination | undefined {
    const { pieces } = this.#board;
    const effect = this.#rules.effectOf(rule);
    if (effect >= CLEARED && effect < COVERED && pieces[effect - CLEARED] === WATER) {
      return { cell: effect - CLEARED, object: BLOCK };
    }
    const usesObject = (effect >= COVERED && effect < SILENCED) ||
      (effect >= BEAM && effect < SAFE);
    const fact = this.#rules.needsOf(rule).find((need) => need !== MET && need < FACT_COUNT);
    if (!usesObject || fact === undefined) return undefined;
    const [cell, object] = [Math.floor(fact / KIND_COUNT), fact % KIND_COUNT];
    return isMovable(object) ? { cell, object } : undefined;
  }

  #addDrives(cell: Cell): void {
    const rules = this.#rules;
    const floor = this.#board.position.terrainAt(cell);
    const safe = this.#addSafety(cell);
    for (let heading = 0 as Heading; heading < 4; heading++) {
      const entered = RIDE + 4 * cell + heading;
      this.#addEntry(cell, heading, TANK + cell, DRIVE_COST);
      if (floor === FLAG) {
        rules.add(WON, 0, entered);
      } else if (isConveyor(floor) || isIce(floor)) {
        const onward = isConveyor(floor) ? headingOf(floor) : heading;
        this.#addEntry(cell, onward, entered, 0);
        if (floor !== THIN_ICE) {
          rules.add(TANK + cell, 0, entered, safe, this.#covered(nextCell(cell, onward)));
        }
      } else if (isTunnel(floor)) {
        // An exit serves only if the one before it is covered.
        let earlier = MET;
        for (const exit of this.#exitsOf(cell).slice(0, 3)) {
          rules.add(TANK + exit, 0, entered, this.#open(exit), earlier);
          earlier = this.#covered(exit);
        }
      } else {
        rules.add(TANK + cell, 0, entered, safe);
      }
    }
  }

  #addEntry(from: Cell, heading: Heading, need: Goal, cost: number): void {
    const cell = nextCell(from, heading);
    const piece = this.#board.pieces[cell]!;
    if (isFixture(piece)) return;
    const cleared = piece === WATER ? CLEARED + cell : this.#open(cell);
    this.#rules.add(RIDE + 4 * cell + heading, cost, need, cleared);
  }

  /** Gives the goal that no anti-tank sees the cell. */
  #addSafety(cell: Cell): Goal {
    let safe = MET;
    for (let side = 0 as Heading; side < 4; side++) {
      const watcher = this.#board.watcherOf(cell, side);
      if (watcher === OFF_BOARD) continue;
      const safer = SAFE + 4 * cell + side;
      this.#rules.add(safer, 0, safe, SILENCED + watcher);
      for (let at = nextCell(cell, side); at !== watcher; at = nextCell(at, side)) {
        this.#rules.add(safer, 0, safe, COVERED + at);
      }
      safe = safer;
    }
    return safe;
  }

  #addBeams(cell: Cell): void {
    const piece = this.#board.pieces[cell]!;
    for (let heading = 0 as Heading; heading < 4; heading++) {
      const beam = BEAM + 4 * cell + heading;
      this.#addBeamFrom(cell, heading, TANK + cell, MET);
      this.#addBeamFrom(cell, heading, beam, piece === CRYSTAL ? MET : this.#open(cell));
      const first = isRotaryMirror(piece) ? ROTARY_MIRROR : MIRROR;
      for (let mirror = first; mirror < first + 4; mirror++) {
        const leaving = reflection(mirror, heading);
        if (leaving !== undefined) this.#addBeamFrom(cell, leaving, beam, factOf(cell, mirror));
        else if (first === ROTARY_MIRROR) {
          const turned = factOf(cell, first + (faceOf(mirror) + 1) % 4);
          this.#addShot(turned, factOf(cell, mirror), turned, beam, MET);
        }
      }
      const here = factOf(cell, piece);
      if (piece === BRICKS) this.#addShot(CLEARED + cell, here, factOf(cell, GROUND), beam, MET);
      if (piece === ANTI_TANK + opposite(heading)) {
        this.#addShot(SILENCED + cell, here, factOf(cell, SOLID), beam, MET);
      }
    }
  }

  #addBeamFrom(cell: Cell, heading: Heading, first: Goal, second: Goal): void {
    const next = nextCell(cell, heading);
    if (this.#board.pieces[next] !== SOLID) {
      this.#rules.add(BEAM + 4 * next + heading, 0, first, second);
    }
  }

  #addPushes(cell: Cell, object: Piece): void {
    const { pieces, position } = this.#board;
    const here = factOf(cell, object);
    const vacated = factOf(cell, position.terrainAt(cell));
    this.#rules.add(COVERED + cell, 0, here);
    for (let heading = 0 as Heading; heading < 4; heading++) {
      const next = nextCell(cell, heading);
      if (isFixture(pieces[next]!) || !isPushed(object, heading)) continue;
      const beam = BEAM + 4 * cell + heading;
      const landing = this.#landingOf(next, heading);
      const open = this.#open(next);
      const sinks = landing === OFF_BOARD || pieces[landing] === WATER;
      if (pieces[cell] === object) {
        // Any way out will do, above all one that the plan takes for another reason.
        this.#addShot(CLEARED + cell, here, vacated, beam, open);
        if (isAntiTank(object) && (heading - headingOf(object)) % 2 !== 0) {
          this.#addShot(
            SILENCED + cell,
            here,
            sinks ? vacated : factOf(landing, object),
            beam,
            open,
          );
        }
      }
      if (landing === OFF_BOARD) continue;
      const there = factOf(landing, object);
      this.#addShot(there, here, there, beam, sinks ? CLEARED + landing : open);
      if (sinks && object === BLOCK) {
        this.#addShot(CLEARED + landing, here, factOf(landing, GROUND), beam, open);
      }
    }
  }

  #addShot(effect: Goal, before: Goal, after: number, beam: Goal, other: Goal): void {
    this.#shown[this.#rules.add(effect, SHOT_COST, before, beam, other)] = after;
  }

  /** Where ice or a tunnel leaves an object that is pushed into `first`. */
  #landingOf(first: Cell, heading: Heading): Cell {
    const { pieces, position } = this.#board;
    let cell = first;
    while (position.isIcy(cell) && !isObject(pieces[nextCell(cell, heading)]!)) {
      cell = nextCell(cell, heading);
    }
    if (!isTunnel(pieces[cell]!)) return cell;
    const exits = this.#exitsOf(cell);
    return exits.find((exit) => !isObject(pieces[exit]!)) ?? (exits.length > 0 ? cell : OFF_BOARD);
  }

  #exitsOf(entrance: Cell): Cell[] {
    const { position } = this.#board;
    const exits: Cell[] = [];
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (position.terrainAt(cell) === position.terrainAt(entrance) && cell !== entrance) {
        exits.push(cell);
      }
    }
    return exits;
  }

  #open(cell: Cell): Goal {
    return isObject(this.#board.pieces[cell]!) ? CLEARED + cell : MET;
  }

  #covered(cell: Cell): Goal {
    return isObject(this.#board.pieces[cell]!) ? MET : COVERED + cell;
  }
}
