/** How many keys lie between the player and a shot at a cell, or the cell itself. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, type Field, opposite, type Tank } from "../../rules/field.ts";
import { explode, isWedge, traceBeam } from "../../rules/laser.ts";
import { type Way, WAYS } from "./battle.ts";

const OUT_OF_RANGE = 24;

/** One number for a cell and a facing. */
export function poseOf({ cell, facing }: Tank): number {
  return cell * 4 + (facing === "up" ? 0 : facing === "right" ? 1 : facing === "down" ? 2 : 3);
}

/** A set of ways, as bits. */
export function bitsOf(ways: readonly Way[]): number {
  let bits = 0;
  for (const way of ways) bits |= 1 << WAYS.indexOf(way);
  return bits;
}

const WAY_SETS = 1 << WAYS.length;

/** An estimate: it takes no account of tanks or bricks, and takes swivels either way. */
export class FiringRange {
  readonly #field: Field;
  /** For each cell, the poses whose shot would hurt what is there, each with its way as a bit. */
  readonly #shooters: (readonly [pose: number, way: number])[][];
  readonly #turns = new Map<number, Uint8Array>();

  constructor(start: Field) {
    const cellsOf = (piece: string) => start.cells().filter((cell) => start.at(cell) === piece);
    this.#field = start.with(cellsOf("bricks"), "floor");
    this.#shooters = start.pieces.map(() => []);
    const flipped = this.#field.with(cellsOf("swivel/"), "swivel\\")
      .with(cellsOf("swivel\\"), "swivel/");
    for (const field of new Set([this.#field, flipped])) this.#addShots(field);
  }

  /** The keys that `tank` needs before it can hurt `target` in one of the `ways`. */
  turnsToShot(tank: Tank, target: Cell, ways: number): number {
    const key = target * WAY_SETS + ways;
    const turns = this.#turns.get(key) ?? this.#countTurns(
      key,
      this.#shooters[target]!.filter(([, way]) => way & ways).map(([pose]) => pose),
    );
    return Math.min(turns[poseOf(tank)]!, OUT_OF_RANGE);
  }

  turnsToReach(tank: Tank, cell: Cell): number {
    const turns = this.#turns.get(-cell) ??
      this.#countTurns(-cell, DIRECTIONS.map((facing) => poseOf({ cell, facing })));
    return turns[poseOf(tank)]!;
  }

  #addShots(field: Field): void {
    const [straight, bank, blast, crush] = WAYS.map((way) => bitsOf([way]));
    for (const cell of field.cells()) {
      if (field.at(cell) !== "floor") continue;
      for (const facing of DIRECTIONS) {
        const pose = poseOf({ cell, facing });
        const add = (target: Cell, way?: number) => this.#shooters[target]!.push([pose, way!]);
        const { path, end, heading } = traceBeam(field, { cell, facing }, () => false);
        let way = straight;
        for (const step of path) {
          if (step.heading !== facing) way = bank;
          add(step.cell, way);
        }
        const piece = field.at(end);
        if (piece === "core") add(end, way);
        if (piece === "crate" || isWedge(piece)) add(field.next(end, heading), crush);
        const reached = piece === "barrel" ? explode(field, end).blast : [];
        if (!reached.includes(cell)) reached.forEach((target) => add(target, blast));
      }
    }
  }

  /** Breadth first, backwards from those poses. */
  #countTurns(key: number, poses: readonly number[]): Uint8Array {
    const turns = new Uint8Array(this.#field.pieces.length * 4).fill(2 * OUT_OF_RANGE);
    const queue: number[] = [];
    function reach(pose: number, count: number): void {
      if (turns[pose]! <= count) return;
      turns[pose] = count;
      queue.push(pose);
    }
    for (const pose of poses) reach(pose, 0);
    for (const pose of queue) {
      const cell = pose >> 2;
      const count = turns[pose]! + 1;
      for (let turned = cell * 4; turned < cell * 4 + 4; turned++) reach(turned, count);
      const behind = this.#field.next(cell, opposite(DIRECTIONS[pose & 3]!));
      if (this.#field.at(behind) === "floor") reach(behind * 4 + (pose & 3), count);
    }
    this.#turns.set(key, turns);
    return turns;
  }
}
