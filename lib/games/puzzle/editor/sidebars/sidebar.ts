import type { CommandTable } from "../../../../shell/commands.ts";
import type { KeyHint } from "../../../../shell/drawing.ts";
import type { Command, Outcome } from "../../../../shell/scene.ts";
import type { Input } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Layout } from "../view/layout.ts";

/** What stands beside the board. Its keys come before those that work everywhere. */
export interface Sidebar {
  readonly commands: readonly Command[];
  /** The first row of keys at the foot of the screen. */
  hints(table: CommandTable): KeyHint[];
  /** A line of advice, shown when there is nothing else to say. */
  tip(table: CommandTable): string;
  handle?(input: Input, layout: Layout): Outcome;
  draw(screen: Screen, table: CommandTable): void;
}
