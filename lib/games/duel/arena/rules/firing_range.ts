/** How far the player is from a shot at each cell, which guides the search. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, type Field, opposite, type Tank } from "../../rules/field.ts";
import { impactOf, traceBeam } from "../../rules/laser.ts";

const OUT_OF_RANGE = 30;

/** One number for a cell and a facing. */
export function poseOf({ cell, facing }: Tank): number {
  return cell * 4 + (facing === "up" ? 0 : facing === "right" ? 1 : facing === "down" ? 2 : 3);
}

/** An estimate: it takes no account of tanks or bricks, and takes swivels either way. */
export class FiringRange {
  readonly #field: Field;
  /** For each cell, the poses whose shot would destroy a tank there. */
  readonly #shooters: number[][];
  readonly #turns: (Uint8Array | undefined)[];

  constructor(start: Field) {
    const cellsOf = (piece: string) => start.cells().filter((cell) => start.at(cell) === piece);
    this.#field = start.with(cellsOf("bricks"), "floor");
    this.#shooters = start.pieces.map(() => []);
    this.#turns = start.pieces.map(() => undefined);
    const flipped = this.#field.with(cellsOf("swivel/"), "swivel\\")
      .with(cellsOf("swivel\\"), "swivel/");
    for (const field of new Set([this.#field, flipped])) this.#addShots(field);
  }

  /** The keys that `tank` needs before it can fire at `target`. */
  turnsToShot(tank: Tank, target: Cell): number {
    return (this.#turns[target] ??= this.#countTurns(target))[poseOf(tank)]!;
  }

  #addShots(field: Field): void {
    for (const cell of field.cells()) {
      if (field.at(cell) !== "floor") continue;
      for (const facing of DIRECTIONS) {
        const pose = poseOf({ cell, facing });
        const { path, end } = traceBeam(field, { cell, facing }, () => false);
        const { blast } = impactOf(field, { path: [], end });
        for (const step of path) this.#shooters[step.cell]!.push(pose);
        if (!blast.includes(cell)) blast.forEach((hit) => this.#shooters[hit]!.push(pose));
      }
    }
  }

  /** Breadth first, backwards from the shots. */
  #countTurns(target: Cell): Uint8Array {
    const turns = new Uint8Array(this.#field.pieces.length * 4).fill(OUT_OF_RANGE);
    const queue: number[] = [];
    function reach(pose: number, count: number): void {
      if (turns[pose]! <= count) return;
      turns[pose] = count;
      queue.push(pose);
    }
    for (const pose of this.#shooters[target]!) reach(pose, 0);
    for (const pose of queue) {
      const cell = pose >> 2;
      const count = turns[pose]! + 1;
      for (let turned = cell * 4; turned < cell * 4 + 4; turned++) reach(turned, count);
      const behind = this.#field.next(cell, opposite(DIRECTIONS[pose & 3]!));
      if (this.#field.at(behind) === "floor") reach(behind * 4 + (pose & 3), count);
    }
    return turns;
  }
}
