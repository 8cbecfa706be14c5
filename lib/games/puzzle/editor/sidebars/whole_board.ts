import { directionCommands } from "../../../../shell/commands.ts";
import type { Command } from "../../../../shell/scene.ts";
import { KEY } from "../../../../shell/theme.ts";
import type { PackDocument } from "../document.ts";
import { emptyBoard, transformed, type TransformName } from "../transforms.ts";
import { drawHeading } from "../view/heading.ts";
import type { Sidebar } from "./sidebar.ts";

/** The changes that apply to the whole board. */
export function wholeBoard(document: PackDocument, close: () => void): Sidebar {
  const apply = (name: TransformName) => document.redraw(transformed(document.level.cells, name));
  const transform = (name: TransformName, keys: string, label: string): Command => (
    { name, keys, label, help: label.toLowerCase(), run: () => apply(name) }
  );
  function clear() {
    document.redraw(emptyBoard());
    return { text: ["The board is clear. Press u to get it back"] };
  }
  const shift = { label: "Shift it by one cell", help: "shift it by one cell" };
  const changes = [
    ...directionCommands(shift, (direction) => apply(`shift-${direction}`)),
    transform("mirror-across", "h", "Mirror it, left to right"),
    transform("mirror-down", "v", "Mirror it, top to bottom"),
    transform("rotate-right", "r", "Rotate it clockwise"),
    transform("rotate-left", "R", "Rotate it anticlockwise"),
    { name: "clear", keys: "c", label: "Clear it", help: "clear it", run: clear },
  ];
  const label = "back to drawing";
  return {
    commands: [...changes, { name: "back", keys: "enter escape m", help: label, run: close }],
    hints: (table) => [[`${table.keyOf("back")} or Esc`, label]],
    tip: () => "Pieces turn with the board. What leaves at one edge comes in at the other",
    draw(screen, table) {
      drawHeading(screen, 0, "The whole board");
      table.hints(...changes.map(({ name }) => name)).forEach(([key, action], row) => {
        screen.write(4 - key.length, 2 + 2 * row, key, KEY);
        screen.write(6, 2 + 2 * row, action);
      });
    },
  };
}
