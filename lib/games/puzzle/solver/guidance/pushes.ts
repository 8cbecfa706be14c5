/** Counting pushes backward from where an object is wanted, as if no other were in its way. */
import {
  type Cell,
  CELL_COUNT,
  type Heading,
  HEADINGS,
  nextCell,
  opposite,
} from "../../rules/board.ts";
import {
  ANTI_TANK,
  BLOCK,
  headingOf,
  isAntiTank,
  isConveyor,
  isIce,
  isMirror,
  isObject,
  isRotaryMirror,
  isTunnel,
  type Piece,
  reflection,
  SOLID,
  WATER,
} from "../../rules/pieces.ts";
import { has, type Rows } from "../moves/rows.ts";
import { isFixture } from "../search/lower_bound.ts";

/** For each cell, a bit for each heading in which a laser can enter it. */
export type Beams = Uint8Array;
/** For each cell, the pushes that an object there needs, with tolls, or `OUT_OF_REACH`. */
export type Pushes = Uint8Array;

export const OUT_OF_REACH = 255;
export const NO_PUSHES: Pushes = new Uint8Array(CELL_COUNT + 1).fill(OUT_OF_REACH);
export const ANY_BEAM: Beams = new Uint8Array(CELL_COUNT + 1).fill(0b1111);

/** For a push that no laser can give yet. */
export const UNLIT_TOLL = 40;
/** For what needs another object first: crossing water, and stopping on open ice. */
const HELPER_TOLL = 8;
/** For each destination that comes before this one, up to the most. */
const LATER_TOLL = 2;
const MAX_LATER_TOLL = 12;

export function isMovable(piece: Piece): boolean {
  return piece === BLOCK || isMirror(piece) || isAntiTank(piece);
}

export function isPushed(object: Piece, heading: Heading): boolean {
  return reflection(object, heading) === undefined && object !== ANTI_TANK + opposite(heading);
}

/** The lasers that the tank could fire, if only water and fixtures kept it in. */
export function possibleBeams(pieces: Uint8Array, reached: Rows): Beams {
  const beams = new Uint8Array(CELL_COUNT + 1);
  function cast(from: Cell, heading: Heading): void {
    for (let cell = nextCell(from, heading); pieces[cell] !== SOLID;) {
      if ((beams[cell]! & (1 << heading)) !== 0) return;
      beams[cell]! |= 1 << heading;
      if (isRotaryMirror(pieces[cell]!)) {
        cast(cell, (heading ^ 1) as Heading);
        return cast(cell, (heading ^ 3) as Heading);
      }
      const leaving = reflection(pieces[cell]!, heading);
      if (leaving !== undefined) cast(cell, leaving);
      cell = nextCell(cell, heading);
    }
  }
  for (const cell of roamingCells(pieces, reached)) {
    const piece = pieces[cell]!;
    if (isConveyor(piece) && !isObject(pieces[nextCell(cell, headingOf(piece))]!)) continue;
    for (let heading = 0 as Heading; heading < 4; heading++) cast(cell, heading);
  }
  return beams;
}

function roamingCells(pieces: Uint8Array, reached: Rows): Cell[] {
  const cells: Cell[] = [];
  const isMet = new Uint8Array(CELL_COUNT + 1);
  function meet(cell: Cell): void {
    if (isMet[cell] || pieces[cell] === WATER || isFixture(pieces[cell]!)) return;
    isMet[cell] = 1;
    cells.push(cell);
  }
  for (let cell = 0; cell < CELL_COUNT; cell++) if (has(reached, cell)) meet(cell);
  for (const cell of cells) {
    for (let heading = 0 as Heading; heading < 4; heading++) meet(nextCell(cell, heading));
    if (isTunnel(pieces[cell]!)) otherEnds(pieces, cell).forEach(meet);
  }
  return cells;
}

function otherEnds(pieces: Uint8Array, tunnel: Cell): Cell[] {
  const ends: Cell[] = [];
  for (let cell = -1; (cell = pieces.indexOf(pieces[tunnel]!, cell + 1)) >= 0;) {
    if (cell !== tunnel) ends.push(cell);
  }
  return ends;
}

/** To the nearest of `destinations`, where the earlier count as the nearer. */
export function countPushes(
  pieces: Uint8Array,
  beams: Beams,
  object: Piece,
  destinations: readonly Cell[],
): Pushes {
  const pushes = NO_PUSHES.slice();
  const queue: Cell[] = [];
  function relax(cell: Cell, count: number): void {
    if (count >= pushes[cell]!) return;
    pushes[cell] = count;
    queue.push(cell);
  }
  function pullFrom(cell: Cell, heading: Heading, count: number): void {
    const back = opposite(heading);
    // Over ice, the same push serves from further back.
    for (let from = nextCell(cell, back); !isFixture(pieces[from]!); from = nextCell(from, back)) {
      if (pieces[nextCell(from, back)] === SOLID) return;
      const isLit = (beams[from]! & (1 << heading)) !== 0;
      const isWet = pieces[from] === WATER;
      relax(from, count + 1 + (isLit ? 0 : UNLIT_TOLL) + (isWet ? HELPER_TOLL : 0));
      if (!isIce(pieces[from]!)) return;
    }
  }
  destinations.forEach((cell, place) => relax(cell, Math.min(LATER_TOLL * place, MAX_LATER_TOLL)));
  const headings = HEADINGS.filter((heading) => isPushed(object, heading));
  for (const cell of queue) {
    const piece = pieces[cell]!;
    const entrances = isTunnel(piece) ? otherEnds(pieces, cell) : [];
    for (const heading of headings) {
      const goesOn = isIce(piece) ? !isObject(pieces[nextCell(cell, heading)]!) : isTunnel(piece);
      pullFrom(cell, heading, pushes[cell]! + (goesOn ? HELPER_TOLL : 0));
      for (const entrance of entrances) pullFrom(entrance, heading, pushes[cell]!);
    }
  }
  return pushes;
}

/** The cells from which `beams` could push a block into one of the sinks. */
export function liveCells(pieces: Uint8Array, beams: Beams, sinks: readonly Cell[]): Set<Cell> {
  const live = new Set(sinks);
  for (const cell of live) {
    for (const heading of HEADINGS) {
      const from = nextCell(cell, opposite(heading));
      if (isFixture(pieces[from]!) || pieces[nextCell(from, opposite(heading))] === SOLID) continue;
      if ((beams[from]! & (1 << heading)) !== 0 || isIce(pieces[from]!)) live.add(from);
    }
  }
  return live;
}
