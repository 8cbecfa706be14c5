/** What the sidebars share. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { displayWidth } from "../../../../core/text.ts";
import type { Command, CommandTable, KeyHint, Outcome } from "../../../../shell/scene.ts";
import { KEY } from "../../../../shell/theme.ts";
import type { Input, Mouse } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { type Cell, cellAt, type Heading, nextCell, OFF_BOARD } from "../../rules/board.ts";
import type { TransformName } from "../painting/transforms.ts";
import { drawHeading, type Layout } from "../view/layout.ts";

/** What stands beside the board. Its keys come before those that work everywhere. */
export interface Sidebar {
  readonly commands: readonly Command[];
  /** The first row of keys at the foot of the screen. */
  hints(table: CommandTable): KeyHint[];
  /** A line of advice, shown when there is nothing else to say. */
  tip(table: CommandTable): string;
  preview?(): Preview;
  handle?(input: Input, layout: Layout): Outcome;
  draw(screen: Screen, table: CommandTable): void;
}

/** What the board shows that is not, or not yet, in the level. */
export interface Preview {
  readonly cells?: Uint8Array;
  readonly cursor?: Cell;
  readonly selected?: readonly Cell[];
}

/** The cell that keys act on. */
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

/** A sidebar that lists its commands by their labels. `back` leaves it. */
export function keyList(
  title: () => string,
  listed: readonly Command[],
  back: Omit<Command, "name">,
): Omit<Sidebar, "tip"> {
  return {
    commands: [...listed, { ...back, name: "back" }]
      .map((command) => ({ ...command, help: command.label?.toLowerCase() })),
    hints: (table) => table.hints("back"),
    draw(screen, table) {
      drawHeading(screen, 0, title());
      table.hints(...listed.map(({ name }) => name)).forEach(([key, action], row) => {
        screen.write(5 - displayWidth(key), 2 + 2 * row, key, KEY);
        screen.write(7, 2 + 2 * row, action);
      });
    },
  };
}

export function turningCommands(apply: (name: TransformName) => void): Command[] {
  return ([
    ["mirror-across", "h", "Mirror it, left to right"],
    ["mirror-down", "v", "Mirror it, top to bottom"],
    ["rotate-right", "r", "Rotate it clockwise"],
    ["rotate-left", "R", "Rotate it anticlockwise"],
  ] as const).map(([name, keys, label]) => ({ name, keys, label, run: () => apply(name) }));
}
