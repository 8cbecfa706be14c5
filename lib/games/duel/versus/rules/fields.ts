/** Fields that are the same when turned half round, so that neither side is better off. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import type { Random } from "../../../../core/random.ts";
import { type Cell, Field, FIELD_SIZE, type Piece, type Tank } from "../../rules/field.ts";
import { impactOf, traceBeam } from "../../rules/laser.ts";
import { type Pickup, type Round, startRound } from "./round.ts";

const EMPTY = Field.empty(FIELD_SIZE);
const INSIDE = EMPTY.cells().filter((cell) => !EMPTY.isBorder(cell));
const CENTRE = (EMPTY.pieces.length - 1) / 2;
/** An early pick-up goes to whoever races for it, who can then win without ever dodging. */
const SHIELD_TICKS = [240, 440];
const SPEED_TICK = 160;

/** What one half has: the pieces to choose from, how many times, and in runs of what length. */
const HALF: readonly (readonly [pieces: readonly Piece[], count: number, longest: number])[] = [
  [["wall"], 2, 3],
  [["bricks"], 2, 3],
  [["mirror/", "mirror\\"], 4, 1],
  [["swivel/", "swivel\\"], 1, 1],
  [["barrel"], 1, 1],
];

export function turnedRound(cell: Cell): Cell {
  return EMPTY.pieces.length - 1 - cell;
}

export function makeRound(random: Random): Round {
  while (true) {
    const cell = EMPTY.cellAt({ x: 2, y: random.integer(2, FIELD_SIZE.height - 3) });
    const tanks: Tank[] = [{ cell, facing: "right" }, { cell: turnedRound(cell), facing: "left" }];
    const pickups = placePickups(random);
    const field = layOut(random, tanks, pickups);
    if (isAllOneFloor(field, cell) && hasNoFirstBlood(field, tanks)) {
      return startRound(field, tanks, pickups);
    }
  }
}

/** Shields come to the centre, and speed to a pair of cells in the middle columns. */
function placePickups(random: Random): Pickup[] {
  const cell = EMPTY.cellAt({ x: random.integer(5, 9), y: random.integer(1, 2) });
  return [
    ...SHIELD_TICKS.map((tick): Pickup => ({ kind: "shield", cell: CENTRE, tick })),
    { kind: "speed", cell, tick: SPEED_TICK },
    { kind: "speed", cell: turnedRound(cell), tick: SPEED_TICK },
  ];
}

function layOut(random: Random, tanks: readonly Tank[], pickups: readonly Pickup[]): Field {
  const reserved = [
    ...tanks.flatMap(({ cell }) => [cell, ...DIRECTIONS.map((way) => EMPTY.next(cell, way))]),
    ...pickups.map(({ cell }) => cell),
  ];
  let field = EMPTY;
  const isFree = (cell: Cell) => field.at(cell) === "floor" && !reserved.includes(cell);
  for (const [pieces, count, longest] of HALF) {
    for (let placed = 0; placed < count; placed++) {
      const piece = random.pick(pieces);
      const way = random.pick(DIRECTIONS);
      let cell = random.pick(INSIDE.filter(isFree));
      for (
        let left = random.integer(Math.min(2, longest), longest);
        left > 0 && isFree(cell);
        left--
      ) {
        field = field.with([cell, turnedRound(cell)], piece);
        cell = field.next(cell, way);
      }
    }
  }
  return field;
}

function isAllOneFloor(field: Field, from: Cell): boolean {
  const reached = new Set([from]);
  for (const cell of reached) {
    for (const next of DIRECTIONS.map((way) => field.next(cell, way))) {
      if (field.at(next) === "floor") reached.add(next);
    }
  }
  return reached.size === field.pieces.filter((piece) => piece === "floor").length;
}

/** No shot from the start harms either tank. */
function hasNoFirstBlood(field: Field, tanks: readonly Tank[]): boolean {
  const hasTank = (cell: Cell) => tanks.some((tank) => tank.cell === cell);
  return DIRECTIONS.every((facing) => {
    const beam = traceBeam(field, { cell: tanks[0]!.cell, facing }, hasTank);
    return ![beam.end, ...impactOf(field, beam).blast].some(hasTank);
  });
}
