import { clamp } from "../../../../core/grid.ts";
import { counted, truncate } from "../../../../core/text.ts";
import type { KeyHint } from "../../../../shell/drawing.ts";
import { type Bindings, boundCommand, scrollDistance } from "../../../../shell/key_bindings.ts";
import { ListCursor } from "../../../../shell/list_cursor.ts";
import { MUTED, SELECTED, WARNING } from "../../../../shell/theme.ts";
import type { Input } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Cell } from "../../rules/board.ts";
import { difficultyName } from "../../rules/level.ts";
import { levelTitle } from "../../wording.ts";
import { drawHeading } from "../view/heading.ts";
import type { Workspace } from "../workspace.ts";
import type { Panel } from "./panel.ts";

const KEYS: Bindings = {
  w: "previous",
  s: "next",
  c: "copy-level",
  x: "delete-level",
  delete: "delete-level",
  "-": "move-by -1",
  "shift+up": "move-by -1",
  "+": "move-by 1",
  "=": "move-by 1",
  "shift+down": "move-by 1",
  m: "ask-place",
  g: "ask-level",
  l: "panel drawing",
  enter: "panel drawing",
  escape: "panel drawing",
};

const DIFFICULTY_WIDTH = 7;

/** The pack's levels. The selected one is the level in hand, so the board previews it. */
export class LevelsPanel implements Panel {
  readonly hints: readonly KeyHint[] = [
    ["↑↓", "choose"],
    ["Enter", "edit"],
    ["n", "new"],
    ["c", "copy"],
    ["x", "delete"],
    ["-+", "move"],
    ["m", "move to"],
    ["g", "go to"],
  ];
  readonly tip = "Undo brings back a deleted level. A * marks those that are not saved";
  readonly #workspace: Workspace;
  readonly #cursor = new ListCursor(0);
  #count = 0;
  #shown: readonly number[] = [];

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  commandFor(input: Input, cell?: Cell): string | undefined {
    const { index, count } = this.#workspace.document;
    const distance = scrollDistance(input, Math.max(1, this.#shown.length));
    if (distance !== undefined) return `level ${clamp(index + distance, 0, count - 1) + 1}`;
    if (input.type === "key") return boundCommand(KEYS, input);
    if (input.action !== "press") return undefined;
    if (cell !== undefined) return "panel drawing";
    const clicked = input.x >= 0 ? this.#shown[input.y - 1] : undefined;
    return clicked === undefined ? undefined : `level ${clicked + 1}`;
  }

  draw(screen: Screen): void {
    const { index, count } = this.#workspace.document;
    if (count !== this.#count) this.#cursor.reset(this.#count = count);
    this.#cursor.select(index);
    this.#shown = this.#cursor.visible(screen.height - 1);
    drawHeading(screen, 0, counted(count, "level"));
    this.#shown.forEach((shown, row) => this.#drawRow(screen, row + 1, shown));
  }

  #drawRow(screen: Screen, y: number, index: number): void {
    const { document } = this.#workspace;
    const summary = document.summary(index);
    const selected = index === document.index ? SELECTED : undefined;
    const isEdited = document.savedNumber(document.entries[index]!) === undefined;
    screen.fill({ x: 0, y, width: screen.width, height: 1 }, selected);
    const number = String(index + 1).padStart(String(document.count).length + 1);
    let x = screen.write(0, y, number, selected ?? MUTED);
    x = screen.write(x, y, isEdited ? "* " : "  ", selected ?? WARNING);
    const right = screen.width - DIFFICULTY_WIDTH;
    screen.write(x, y, truncate(levelTitle(summary), right - x - 1), selected);
    const difficulty = difficultyName(summary.difficulty);
    if (difficulty !== "Unrated") screen.write(right, y, difficulty, selected ?? MUTED);
  }
}
