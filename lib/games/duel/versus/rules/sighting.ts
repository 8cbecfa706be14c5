/** What can be told of a tank that was seen a moment ago: where it is going, and what it could hit. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import type { Cell, Field } from "../../rules/field.ts";
import { type Fighter, type Round, type Side, ticksAnAction } from "./round.ts";
import { aimOf } from "./routes.ts";

/** How many cells ahead a driving tank is followed. */
const COURSE_CELLS = 6;
/** It is feared in so many of those, and to this distance: a longer shot can be dodged. */
const FEARED = { cells: 3, range: 9 };
/** A tank that has done nothing for this long is not about to. */
const STILL_TICKS = 10;

/** A cell, and the ticks from now until something gets there. They are negative if it has. */
export interface Arrival {
  readonly cell: Cell;
  readonly ticks: number;
}

export class Sighting {
  readonly tank: Fighter;
  readonly isStill: boolean;
  /** The cells that it comes to if it drives on. */
  readonly course: Arrival[] = [];
  readonly #field: Field;
  readonly #pace: number;
  readonly #start: Arrival;

  constructor(then: Round, side: Side, { field, tick }: Round) {
    const tank = this.tank = then.fighters[side]!;
    this.isStill = tank.readyAt + STILL_TICKS < then.tick;
    this.#field = field;
    this.#pace = ticksAnAction(tank, tick);
    let last = this.#start = { cell: tank.cell, ticks: tank.readyAt - this.#pace - tick };
    while (tank.readyAt + 1 >= then.tick && this.course.length < COURSE_CELLS) {
      last = { cell: field.next(last.cell, tank.facing), ticks: last.ticks + this.#pace };
      if (field.at(last.cell) !== "floor") break;
      this.course.push(last);
    }
  }

  /** The soonest that its next shot could reach each cell. `gun` is the latest that is known of that. */
  threats({ charges, laser }: Fighter): Arrival[] {
    const field = this.#field;
    const freeIn = laser ? aimOf(field, { cell: laser.cell, facing: laser.heading }).length + 2 : 1;
    const origins = [...charges > 0 ? [this.#start] : [], ...this.course.slice(0, FEARED.cells)];
    const threats: Arrival[] = [];
    for (const { cell, ticks } of origins) {
      for (const facing of DIRECTIONS) {
        const actions = facing === this.tank.facing ? 1 : 2;
        const firesIn = Math.max(freeIn, ticks + actions * this.#pace);
        aimOf(field, { cell, facing }).slice(0, FEARED.range).forEach((step, distance) =>
          threats.push({ cell: step.cell, ticks: firesIn + distance })
        );
      }
    }
    return threats;
  }
}
