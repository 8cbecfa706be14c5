import type { KeyHint } from "../../../../shell/drawing.ts";
import { type Bindings, boundCommand, DIRECTION_KEYS } from "../../../../shell/key_bindings.ts";
import { KEY } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { drawHeading } from "../view/heading.ts";
import type { Panel } from "./panel.ts";

const KEYS: Bindings = {
  h: "transform mirror-across",
  v: "transform mirror-down",
  r: "transform rotate-right",
  R: "transform rotate-left",
  c: "clear",
  m: "panel drawing",
  enter: "panel drawing",
  escape: "panel drawing",
};

const CHOICES: readonly KeyHint[] = [
  ["↑↓←→", "Shift it by one cell"],
  ["h", "Mirror it, left to right"],
  ["v", "Mirror it, top to bottom"],
  ["r", "Rotate it clockwise"],
  ["R", "Rotate it anticlockwise"],
  ["c", "Clear it"],
];

/** The changes that apply to the whole board. */
export const BOARD_PANEL: Panel = {
  hints: [["Enter or Esc", "back to drawing"]],
  tip: "Pieces turn with the board. What leaves at one edge comes in at the other",
  commandFor(input) {
    const direction = boundCommand(DIRECTION_KEYS, input);
    return direction ? `transform shift-${direction}` : boundCommand(KEYS, input);
  },
  draw(screen: Screen) {
    drawHeading(screen, 0, "The whole board");
    CHOICES.forEach(([key, action], row) => {
      screen.write(4 - key.length, 2 + 2 * row, key, KEY);
      screen.write(6, 2 + 2 * row, action);
    });
  },
};
