import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import type { Input, Mouse } from "../../../../terminal/keys.ts";
import { cellAt, type Heading, nextCell, OFF_BOARD } from "../../rules/board.ts";
import type { Layout } from "../view/layout.ts";

/** The cell that keys act on, which the sidebars share. */
export class Cursor {
  cell = cellAt(7, 7);

  move(direction: Direction): void {
    const next = nextCell(this.cell, DIRECTIONS.indexOf(direction) as Heading);
    if (next !== OFF_BOARD) this.cell = next;
  }

  /** Goes to where the left button acts on the board, if it does, and says how it acted. */
  follow(input: Input, layout: Layout): Mouse["action"] | undefined {
    if (input.type !== "mouse" || input.button !== "left") return undefined;
    const cell = layout.cellAt(input);
    this.cell = cell ?? this.cell;
    return cell === undefined ? undefined : input.action;
  }
}
