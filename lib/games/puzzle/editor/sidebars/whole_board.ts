import { directionCommands } from "../../../../shell/commands.ts";
import type { Reply } from "../../../../shell/scene.ts";
import type { PackDocument } from "../document.ts";
import {
  emptyBoard,
  transformed,
  transformedKeys,
  type TransformName,
} from "../painting/transforms.ts";
import { keyList, type Sidebar, turningCommands } from "./sidebar.ts";

/** The changes that apply to the whole board. */
export function wholeBoard(document: PackDocument, close: () => void): Sidebar {
  function apply(name: TransformName): void {
    const { par: _par, cells, proof, ...rest } = document.level;
    const keys = proof && transformedKeys(proof, name);
    document.edit({ ...rest, cells: transformed(cells, name), proof: keys });
  }
  function clear(): Reply {
    const { par: _par, proof: _proof, ...rest } = document.level;
    document.edit({ ...rest, cells: emptyBoard() });
    return { text: ["The board is clear. Undo brings it back"] };
  }
  return {
    ...keyList(() => "The whole board", [
      ...directionCommands({ label: "Shift it by one cell" }, (way) => apply(`shift-${way}`)),
      ...turningCommands(apply),
      { name: "clear", keys: "c", label: "Clear it", run: clear },
    ], { keys: "enter escape m", label: "back to drawing", run: close }),
    tip: () => "Pieces turn with the board. What leaves at one edge comes in at the other",
  };
}
