/** The commands that change a document or move through it. */
import { InputError } from "../../../core/input_error.ts";
import { parseChoice, parseWholeNumber } from "../../../core/parse.ts";
import { grouped } from "../../../core/text.ts";
import { promptDialog } from "../../../shell/dialogs.ts";
import type { Reply } from "../../../shell/scene.ts";
import { textProblem } from "../formats/fields.ts";
import { LEVEL_FIELDS } from "../formats/lvl.ts";
import { cellName } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import { levelTitle } from "../wording.ts";
import type { PackDocument } from "./document.ts";
import { canTurn, pieceName, turned } from "./palette.ts";
import { painted, TOOLS } from "./shapes.ts";
import { emptyBoard, TRANSFORM_NAMES, transformed } from "./transforms.ts";

type Edit = (document: PackDocument, argument: string) => Reply | void;

/** By the command's first word. */
export const EDITS: ReadonlyMap<string, Edit> = new Map(Object.entries<Edit>({
  draw: (document, stroke) => paint(document, stroke, false),
  drag: (document, stroke) => paint(document, stroke, true),
  turn,
  transform(document, name) {
    const transform = parseChoice("Transform", name, TRANSFORM_NAMES);
    changeBoard(document, transformed(document.level.cells, transform));
  },
  clear(document) {
    changeBoard(document, emptyBoard());
    return { text: ["The board is clear. Press u to get it back"] };
  },
  undo: (document) => document.undo() ? {} : { text: ["There is nothing to undo"] },
  redo: (document) => document.redo() ? {} : { text: ["There is nothing to redo"] },

  level: (document, number) => document.select(indexOf(document, number)),
  previous: (document) => step(document, -1),
  next: (document) => step(document, 1),
  "ask-level": (document) => askNumber(document, "Go to a level", "level"),
  "ask-place": (document) => askNumber(document, "Move this level to", "move-to"),
  "move-to": (document, number) => document.moveTo(indexOf(document, number)),
  "move-by"(document, places) {
    const index = document.index + Number(places);
    if (index >= 0 && index < document.count) document.moveTo(index);
  },
  "copy-level"(document) {
    document.add({ ...document.level });
    return { text: [`Level ${grouped(document.index + 1)} is a copy of the one before it`] };
  },
  "delete-level"(document) {
    const title = levelTitle(document.level);
    document.remove();
    return { text: [`Deleted "${title}". Press u to get it back`] };
  },
}));

/** The player's name is its author's, if either format can hold it. */
export function blankLevel(playerName: string): Level {
  const author = textProblem(LEVEL_FIELDS.author, playerName) ? "" : playerName;
  return { name: "", author, hint: "", difficulty: 0, cells: emptyBoard() };
}

function paint(document: PackDocument, stroke: string, continues: boolean): void {
  const [name = "", ...numbers] = stroke.split(" ");
  const [piece = 0, from = 0, to = 0] = numbers.map(Number);
  const tool = parseChoice("Tool", name, TOOLS);
  changeBoard(document, painted(document.level.cells, { tool, piece, from, to }), continues);
}

function turn(document: PackDocument, number: string): void {
  const { cells } = document.level;
  const cell = Number(number);
  const piece = cells[cell]!;
  if (!canTurn(piece)) {
    throw new InputError(
      `Cannot rotate the ${pieceName(piece).toLowerCase()} at ${cellName(cell)}: ` +
        "only anti-tanks, conveyors and mirrors turn",
    );
  }
  changeBoard(document, cells.with(cell, turned(piece)));
}

/** The par was a score on the old board, and may now be out of reach. */
function changeBoard(document: PackDocument, cells: Uint8Array, continues = false): void {
  const { par: _par, ...rest } = document.level;
  document.edit({ ...rest, cells }, continues);
}

function step(document: PackDocument, places: 1 | -1): Reply | void {
  const index = document.index + places;
  if (index < 0) return { text: ["This is the first level"] };
  if (index === document.count) return { text: ["This is the last level. Press n to add one"] };
  document.select(index);
}

function askNumber({ count }: PackDocument, title: string, command: string): Reply {
  const question = `Type a number from 1 to ${count}.`;
  const accepts = (character: string) => /\d/.test(character);
  return { dialog: promptDialog({ title, question, command, maxLength: 5, accepts }) };
}

function indexOf({ count }: PackDocument, number: string): number {
  return parseWholeNumber("Level", number, { min: 1, max: count }) - 1;
}
