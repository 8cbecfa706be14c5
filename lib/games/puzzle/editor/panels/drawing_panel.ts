import { contains, type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import type { KeyHint } from "../../../../shell/drawing.ts";
import { type Bindings, boundCommand, DIRECTION_KEYS } from "../../../../shell/key_bindings.ts";
import type { Input, Key, Mouse } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { type Cell, cellAt, type Heading, nextCell, OFF_BOARD } from "../../rules/board.ts";
import { GROUND, type Piece, SOLID, usualCode } from "../../rules/pieces.ts";
import { canTurn, familyOf, pieceAfter, pieceOfKey, turned } from "../palette.ts";
import type { Stroke, Tool } from "../shapes.ts";
import { drawToolbox, type Target, TOOL_KEYS } from "../view/toolbox.ts";
import type { Workspace } from "../workspace.ts";
import type { Panel } from "./panel.ts";

/** The first piece, or the second. */
type Hand = 0 | 1;

const KEYS: Bindings = { enter: "test", m: "panel board", c: "search-longer" };
const PAINTING_KEYS = new Map<string, Hand>([
  ["space", 0],
  ["x", 1],
  ["delete", 1],
  ["backspace", 1],
]);
const SHAPES: readonly Tool[] = ["line", "frame", "box"];

/** The cursor, the pieces in hand and the tool: all that drawing needs and undo leaves alone. */
export class DrawingPanel implements Panel {
  readonly hints: readonly KeyHint[] = [
    ["←↑↓→", "move"],
    ["Space", "paint"],
    ["Tab", "piece"],
    ["r", "rotate"],
    ["m", "whole board"],
    ["Enter", "play"],
  ];
  readonly #workspace: Workspace;
  readonly #held: [Piece, Piece] = [SOLID, GROUND];
  #cursor = cellAt(7, 7);
  #tool: Tool = "brush";
  /** Where a shape or a drag began. */
  #anchor?: { readonly cell: Cell; readonly hand: Hand };
  /** Whether the last press of a button was on the board. */
  #isDragging = false;
  #targets: readonly Target[] = [];

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  /** The shape that has been begun, as it would be if it ended at the cursor. */
  get unfinishedShape(): Stroke | undefined {
    if (!this.#anchor || !SHAPES.includes(this.#tool)) return undefined;
    const { cell, hand } = this.#anchor;
    return { tool: this.#tool, piece: this.#held[hand], from: cell, to: this.#cursor };
  }

  get tip(): string {
    if (this.unfinishedShape) return `Move, then paint again to end the ${this.#tool}. Esc cancels`;
    if (SHAPES.includes(this.#tool)) {
      return `Press Space at each end of the ${this.#tool}, or drag from one to the other`;
    }
    if (this.#tool === "fill") return "Space or a click fills all the like cells that touch";
    const { name, about, key, members } = familyOf(this.#held[0]);
    return `${name}: ${about}${members.length === 4 ? `. ${key} again turns it` : ""}`;
  }

  get #underCursor(): Piece {
    return usualCode(this.#workspace.document.level.cells[this.#cursor]!);
  }

  dropShape(): void {
    this.#anchor = undefined;
  }

  commandFor(input: Input, cell?: Cell): string | undefined {
    if (input.type === "key") return this.#press(input);
    if (input.button === "wheel-up" || input.button === "wheel-down") {
      this.#held[0] = pieceAfter(this.#held[0], input.button === "wheel-up" ? -1 : 1);
      return undefined;
    }
    return input.action === "press" ? this.#click(input, cell) : this.#drag(input, cell);
  }

  draw(screen: Screen): void {
    const { level } = this.#workspace.document;
    this.#targets = drawToolbox(screen, { held: this.#held, tool: this.#tool, level });
  }

  #press(input: Key): string | undefined {
    const { key } = input;
    const direction = boundCommand(DIRECTION_KEYS, input) ??
      DIRECTIONS.find((each) => key === `shift+${each}`);
    if (direction) return this.#move(direction as Direction, key.startsWith("shift+"));
    const hand = PAINTING_KEYS.get(key);
    if (hand !== undefined) return this.#paint(hand);
    if (key === "r") return this.#turn();
    if (key === "escape" && this.unfinishedShape) return "panel drawing";
    this.#pick(key);
    return boundCommand(KEYS, input);
  }

  #pick(key: string): void {
    const held = this.#held;
    const tool = TOOL_KEYS.get(key);
    if (tool) this.#takeTool(tool);
    else if (key === "X") held.reverse();
    else if (key === "g") held[0] = this.#underCursor;
    else if (key === "tab") held[0] = pieceAfter(held[0], 1);
    else if (key === "shift+tab") held[0] = pieceAfter(held[0], -1);
    else held[0] = pieceOfKey(key, held[0]) ?? held[0];
  }

  /** The piece under the cursor, or else the one in hand. */
  #turn(): string | undefined {
    if (canTurn(this.#underCursor) || !canTurn(this.#held[0])) return `turn ${this.#cursor}`;
    this.#held[0] = turned(this.#held[0]);
    return undefined;
  }

  #takeTool(tool: Tool): void {
    if (!SHAPES.includes(tool) || !this.unfinishedShape) this.dropShape();
    this.#tool = tool;
  }

  #move(direction: Direction, paints: boolean): string | undefined {
    const from = this.#cursor;
    const next = nextCell(from, DIRECTIONS.indexOf(direction) as Heading);
    if (next !== OFF_BOARD) this.#cursor = next;
    return paints && !this.unfinishedShape ? this.#command("draw", "brush", 0, from) : undefined;
  }

  #paint(hand: Hand): string | undefined {
    if (!SHAPES.includes(this.#tool)) return this.#command("draw", this.#tool, hand, this.#cursor);
    if (this.#anchor) return this.#endShape();
    this.#anchor = { cell: this.#cursor, hand };
    return undefined;
  }

  #endShape(): string {
    const { cell, hand } = this.#anchor!;
    this.dropShape();
    return this.#command("draw", this.#tool, hand, cell);
  }

  #click(mouse: Mouse, cell?: Cell): string | undefined {
    const hand = mouse.button === "right" ? 1 : 0;
    this.#isDragging = cell !== undefined && mouse.button !== "middle";
    if (cell === undefined) {
      const target = this.#targets.find(({ area }) => contains(area, mouse));
      if (target?.tool) this.#takeTool(target.tool);
      else if (target?.piece !== undefined) this.#held[hand] = target.piece;
      return target?.command;
    }
    this.#cursor = cell;
    if (mouse.button === "middle") return `turn ${cell}`;
    if (this.#tool === "brush") this.#anchor = { cell, hand };
    return this.#paint(hand);
  }

  #drag({ action }: Mouse, cell?: Cell): string | undefined {
    if (!this.#anchor || !this.#isDragging) return undefined;
    const { cell: start, hand } = this.#anchor;
    const from = this.#cursor;
    this.#cursor = cell ?? from;
    if (this.#tool !== "brush") {
      // After a click that went nowhere, a second click ends the shape.
      return action === "release" && this.#cursor !== start ? this.#endShape() : undefined;
    }
    if (action === "release") this.dropShape();
    return from === this.#cursor ? undefined : this.#command("drag", "brush", hand, from);
  }

  #command(verb: "draw" | "drag", tool: Tool, hand: Hand, from: Cell): string {
    return `${verb} ${tool} ${this.#held[hand]} ${from} ${this.#cursor}`;
  }
}
