import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { InputError } from "../../../../core/input_error.ts";
import { directionCommands, sharing } from "../../../../shell/commands.ts";
import type { Command, CommandTable, KeyHint, Outcome, Reply } from "../../../../shell/scene.ts";
import type { Input, Mouse } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { type Cell, cellName } from "../../rules/board.ts";
import { GROUND, type Piece, SOLID, usualCode } from "../../rules/pieces.ts";
import type { PackDocument } from "../document.ts";
import { canTurn, familyOf, PICKS, pieceAfter, pieceName, turned } from "../painting/palette.ts";
import { painted, type Stroke, type Tool } from "../painting/shapes.ts";
import type { Layout } from "../view/layout.ts";
import { drawToolbox, targetAt } from "../view/toolbox.ts";
import type { Cursor, Preview, Sidebar } from "./sidebar.ts";

/** The first piece, or the second. */
type Hand = 0 | 1;

const SHAPES: readonly Tool[] = ["line", "frame", "box"];

/** The pieces in hand and the tool, which undo leaves alone. */
export class DrawingSidebar implements Sidebar {
  readonly #cursor: Cursor;
  readonly #document: PackDocument;
  readonly #editDetails: () => Reply;
  readonly #held: [Piece, Piece] = [SOLID, GROUND];
  #tool: Tool = "brush";
  /** Where a shape or a drag began. */
  #anchor?: { readonly cell: Cell; readonly hand: Hand };
  /** Whether the last press of a button was on the board. */
  #isDragging = false;

  constructor(document: PackDocument, cursor: Cursor, editDetails: () => Reply) {
    this.#cursor = cursor;
    this.#document = document;
    this.#editDetails = editDetails;
  }

  get commands(): Command[] {
    const drop = { name: "drop", keys: "escape", run: () => this.dropShape() };
    return [
      ...this.#unfinishedShape ? [drop] : [],
      ...this.#paintCommands,
      ...this.#pieceCommands,
      ...this.#toolCommands,
    ];
  }

  get #paintCommands(): Command[] {
    const help = "move the cursor, as the arrows do; with Shift, those paint";
    const paintTowards = (way: Direction): Command => (
      { name: `paint-${way}`, keys: `shift+${way}`, run: () => this.#move(way, true) }
    );
    return [
      ...directionCommands({ heading: "Drawing", label: "move", help }, (way) => this.#move(way)),
      ...DIRECTIONS.map(paintTowards),
      {
        name: "paint",
        keys: "space",
        label: "paint",
        help: "paint the first piece; or click, or drag",
        run: () => this.#paint(0),
      },
      {
        name: "paint-second",
        keys: "x delete backspace",
        help: "paint the second piece, ground at first; or right click",
        run: () => this.#paint(1),
      },
    ];
  }

  get #pieceCommands(): Command[] {
    const held = this.#held;
    const hold = (piece: Piece) => void (held[0] = piece);
    const swap = () => void held.reverse();
    const grab = () => hold(this.#underCursor);
    const turnsHeld = () => canTurn(held[0]) && !canTurn(this.#underCursor);
    return [
      {
        name: "next-piece",
        keys: "tab",
        label: "piece",
        help: "pick the next piece; or click one, or press its key",
        run: () => hold(pieceAfter(held[0], 1)),
      },
      { name: "previous-piece", keys: "shift+tab", run: () => hold(pieceAfter(held[0], -1)) },
      ...PICKS.map(({ name, key, pick }) => ({ name, keys: key, run: () => hold(pick(held[0])) })),
      { name: "swap", keys: "X", help: "swap the first and second pieces", run: swap },
      {
        name: "grab",
        keys: "g",
        help: "grab the piece under the cursor, to paint with it",
        run: grab,
      },
      {
        name: "rotate",
        keys: "r",
        label: "rotate",
        help: "rotate the piece under the cursor, or else the first piece",
        run: () => turnsHeld() ? hold(turned(held[0])) : this.#turn(),
      },
    ];
  }

  get #toolCommands(): Command[] {
    const tool = (name: Tool, keys: string) => ({ name, keys, run: () => this.#takeTool(name) });
    const shapes = "line, frame, box: paint at each end, or drag";
    return [
      ...sharing({ help: "brush, fill" }, tool("brush", "b"), tool("fill", "f")),
      ...sharing({ help: shapes }, tool("line", "i"), tool("frame", "o"), tool("box", "k")),
    ];
  }

  /** The shape that has been begun, as it would be if it ended at the cursor. */
  get #unfinishedShape(): Stroke | undefined {
    if (!this.#anchor || !SHAPES.includes(this.#tool)) return undefined;
    const { cell, hand } = this.#anchor;
    return { tool: this.#tool, piece: this.#held[hand], from: cell, to: this.#cursor.cell };
  }

  get #underCursor(): Piece {
    return usualCode(this.#document.level.cells[this.#cursor.cell]!);
  }

  hints(table: CommandTable): KeyHint[] {
    return table.hints(
      ...DIRECTIONS,
      "paint",
      "next-piece",
      "rotate",
      "board",
      "copy-region",
      "play",
    );
  }

  tip(table: CommandTable): string {
    const [tool, paint] = [this.#tool, table.keyOf("paint")];
    if (this.#unfinishedShape) return `Move, then paint again to end the ${tool}. Esc cancels`;
    if (tool === "fill") return `${paint} or a click fills all the like cells that touch`;
    if (tool !== "brush") {
      return `Press ${paint} at each end of the ${tool}, or drag from one to the other`;
    }
    const { name, about, members } = familyOf(this.#held[0]);
    return `${name}: ${about}${
      members.length === 4 ? `. ${table.keyOf(name)} again turns it` : ""
    }`;
  }

  preview(): Preview {
    const shape = this.#unfinishedShape;
    const cells = shape && painted(this.#document.level.cells, shape);
    return { cells, cursor: this.#cursor.cell, selected: shape && [shape.from] };
  }

  dropShape(): void {
    this.#anchor = undefined;
  }

  handle(input: Input, layout: Layout): Outcome {
    if (input.type !== "mouse") return;
    if (input.button === "wheel-up" || input.button === "wheel-down") {
      this.#held[0] = pieceAfter(this.#held[0], input.button === "wheel-up" ? -1 : 1);
      return {};
    }
    if (input.action === "press") return this.#click(input, layout) ?? {};
    this.#drag(input, layout.cellAt(input));
  }

  draw(screen: Screen, table: CommandTable): void {
    drawToolbox(screen, table, { held: this.#held, tool: this.#tool, level: this.#document.level });
  }

  #turn(): void {
    this.dropShape();
    const piece = this.#underCursor;
    if (!canTurn(piece)) {
      throw new InputError(
        `Cannot rotate the ${pieceName(piece).toLowerCase()} at ${cellName(this.#cursor.cell)}: ` +
          "only anti-tanks, conveyors and mirrors turn",
      );
    }
    this.#document.redraw(this.#document.level.cells.with(this.#cursor.cell, turned(piece)));
  }

  #takeTool(tool: Tool): void {
    if (!SHAPES.includes(tool) || !this.#unfinishedShape) this.dropShape();
    this.#tool = tool;
  }

  #move(direction: Direction, paints = false): void {
    const from = this.#cursor.cell;
    this.#cursor.move(direction);
    if (paints && !this.#unfinishedShape) this.#stroke("brush", 0, from);
  }

  #paint(hand: Hand): void {
    const anchor = this.#anchor;
    if (!SHAPES.includes(this.#tool)) return this.#stroke(this.#tool, hand, this.#cursor.cell);
    this.#anchor = anchor ? undefined : { cell: this.#cursor.cell, hand };
    if (anchor) this.#stroke(this.#tool, anchor.hand, anchor.cell);
  }

  #click(mouse: Mouse, layout: Layout): Reply | void {
    const hand = mouse.button === "right" ? 1 : 0;
    const cell = layout.cellAt(mouse);
    this.#isDragging = cell !== undefined && mouse.button !== "middle";
    if (cell === undefined) {
      const target = targetAt(mouse, layout.sidebar, this.#held[0]);
      if (target === "details") return this.#editDetails();
      if (typeof target === "number") this.#held[hand] = target;
      else if (target) this.#takeTool(target);
      return;
    }
    this.#cursor.cell = cell;
    if (mouse.button === "middle") return this.#turn();
    if (this.#tool === "brush") this.#anchor = { cell, hand };
    this.#paint(hand);
  }

  #drag({ action }: Mouse, cell = this.#cursor.cell): void {
    if (!this.#anchor || !this.#isDragging) return;
    const { cell: start, hand } = this.#anchor;
    const from = this.#cursor.cell;
    this.#cursor.cell = cell;
    if (this.#tool === "brush") {
      if (action === "release") this.dropShape();
      if (from !== cell) this.#stroke("brush", hand, from, true);
    } else if (action === "release" && cell !== start) this.#paint(hand); // Or a second click does.
  }

  #stroke(tool: Tool, hand: Hand, from: Cell, continues = false): void {
    const stroke = { tool, piece: this.#held[hand], from, to: this.#cursor.cell };
    this.#document.redraw(painted(this.#document.level.cells, stroke), continues);
  }
}
