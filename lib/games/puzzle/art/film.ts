/** A key's pictures with their times, and between them the tank and objects on their way. */
import type { Glide } from "../../../board/bitmap/bitmap_art.ts";
import { type Cell, CELL_COUNT, HEADINGS, nextCell, OFF_BOARD, pointOf } from "../rules/board.ts";
import { isTunnel } from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import type { Footage } from "../turn.ts";
import type { BoardPicture } from "./picture.ts";
import { picturesOf } from "./tick_frames.ts";

export interface Still {
  readonly picture: BoardPicture;
  readonly ms: number;
}

export interface Pace {
  readonly tickMs: number;
  /** Only pixels can show a piece between two cells. */
  readonly glides: boolean;
}

/** How far things have come in the pictures before they rest, and before any other tick. */
const LAST_STEP = [0.3, 0.6, 0.85];
const PASSING_STEP = [0.5, 1];

/** Made as it is asked for. The still picture that follows is left out. */
export function* filmOf(turn: Footage, { tickMs, glides }: Pace): Generator<Still> {
  function glide(from: Position, to: BoardPicture, stages: readonly number[]): Still[] {
    const steps = glides ? stepsBetween(from, to.position) : [];
    return steps.length === 0 ? [] : stages.map((progress) => ({
      picture: { ...to, glides: steps.map((step) => ({ ...step, progress })) },
      ms: tickMs / PASSING_STEP.length,
    }));
  }
  let last = turn.before;
  for (const picture of picturesOf(turn)) {
    const stills = glide(last, picture, PASSING_STEP);
    yield* stills.length > 0 ? stills : [{ picture, ms: tickMs }];
    last = picture.position;
  }
  if (turn.after) yield* glide(last, { position: turn.after }, LAST_STEP);
}

/** What went through a tunnel has jumped, and is not among them. */
function stepsBetween(before: Position, after: Position): Omit<Glide, "progress">[] {
  const steps: Omit<Glide, "progress">[] = [];
  const add = (to: Cell, cameFrom: (cell: Cell) => boolean): void => {
    const beside = (cell: Cell) =>
      HEADINGS.map((heading) => nextCell(cell, heading)).filter((next) => next !== OFF_BOARD);
    // Ice or a conveyor adds a second step to the same tick.
    const farther = isTunnel(after.terrainAt(to)) ? [] : beside(to).flatMap(beside);
    const from = [...beside(to), ...farther].find((cell) => cell !== to && cameFrom(cell));
    if (from !== undefined) steps.push({ from: pointOf(from), to: pointOf(to) });
  };
  add(after.tank, (cell) => cell === before.tank);
  for (let to = 0; to < CELL_COUNT; to++) {
    if (after.isOpen(to) || !before.isOpen(to)) continue;
    const piece = after.objectAt(to);
    add(to, (cell) => before.objectAt(cell) === piece && after.objectAt(cell) !== piece);
  }
  return steps;
}
