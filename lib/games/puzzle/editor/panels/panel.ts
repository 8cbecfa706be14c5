import type { KeyHint } from "../../../../shell/drawing.ts";
import type { Input } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Cell } from "../../rules/board.ts";

/** What stands beside the board. It decides what the keys mean, and the board shows the result. */
export interface Panel {
  /** The first row of keys at the foot of the screen. */
  readonly hints: readonly KeyHint[];
  /** A line of advice, shown when there is nothing else to say. */
  readonly tip: string;
  /**
   * A mouse position counts from the panel's corner, and `cell` is the board's cell there, if any.
   * An input that the panel passes over (`undefined`) may still be a key that works everywhere.
   */
  commandFor(input: Input, cell?: Cell): string | undefined;
  draw(screen: Screen): void;
}
