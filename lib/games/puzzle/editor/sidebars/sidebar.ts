import { displayWidth } from "../../../../core/text.ts";
import type { Command, CommandTable, KeyHint, Outcome } from "../../../../shell/scene.ts";
import { KEY } from "../../../../shell/theme.ts";
import type { Input } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Cell } from "../../rules/board.ts";
import type { TransformName } from "../transforms.ts";
import { drawHeading } from "../view/heading.ts";
import type { Layout } from "../view/layout.ts";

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
