import { InputError } from "../../../../core/input_error.ts";
import { directionCommands } from "../../../../shell/commands.ts";
import type { Command, Reply } from "../../../../shell/scene.ts";
import { GROUND } from "../../rules/pieces.ts";
import type { PackDocument } from "../document.ts";
import { pasted, placed, type Region, sizeText, transformedRegion } from "../painting/region.ts";
import { box, painted } from "../painting/shapes.ts";
import { type Cursor, keyList, type Sidebar, turningCommands } from "./sidebar.ts";

/** Copying a region and pasting it. It outlasts a change of level, and undo leaves it alone. */
export class Clipboard {
  readonly #document: PackDocument;
  readonly #cursor: Cursor;
  readonly #close: () => void;
  #region?: Region;

  constructor(document: PackDocument, cursor: Cursor, close: () => void) {
    this.#document = document;
    this.#cursor = cursor;
    this.#close = close;
  }

  get isEmpty(): boolean {
    return !this.#region;
  }

  get #cancel(): Omit<Command, "name"> {
    return { keys: "escape q", label: "cancel", run: this.#close };
  }

  /** A region from the cursor to wherever that is taken. */
  copying(): Sidebar {
    const cursor = this.#cursor;
    let from = cursor.cell;
    const region = (): Region => ({ cells: this.#document.level.cells, from, to: cursor.cell });
    const selectAll = () => void ([from, cursor.cell] = [0, region().cells.length - 1]);
    const commands = [
      ...directionCommands({ label: "Move the far corner" }, (way) => cursor.move(way)),
      { name: "copy", keys: "enter space y", label: "Copy it", run: () => this.#copy(region()) },
      { name: "cut", keys: "x delete", label: "Cut it out", run: () => this.#cut(region()) },
      { name: "all", keys: "A", label: "Take the whole board", run: selectAll },
    ];
    return {
      ...keyList(() => `Copy ${sizeText(region())}`, commands, this.#cancel),
      tip: () => "The region reaches from where you began to the cursor. Or drag over it",
      preview: () => ({ cursor: cursor.cell, selected: box(from, cursor.cell) }),
      handle(input, layout) {
        if (cursor.follow(input, layout) === "press") from = cursor.cell;
      },
    };
  }

  pasting(): Sidebar {
    if (!this.#region) throw new InputError("There is nothing to paste: copy a region first");
    const cursor = this.#cursor;
    const board = () => pasted(this.#document.level.cells, this.#region!, cursor.cell);
    const paste = (): Reply => {
      this.#document.redraw(board());
      this.#close();
      return { text: [`Pasted ${sizeText(this.#region!)} cells`] };
    };
    let isHeld = false;
    return {
      ...keyList(() => `Paste ${sizeText(this.#region!)}`, [
        ...directionCommands({ label: "Move it" }, (way) => cursor.move(way)),
        { name: "put", keys: "enter space", label: "Put it here", run: paste },
        ...turningCommands((name) => void (this.#region = transformedRegion(this.#region!, name))),
      ], this.#cancel),
      tip: () => "Its top left corner is at the cursor. A click or a drag puts it down too",
      // Only its far corner is marked, since a mark would hide what is being pasted.
      preview: () => {
        const selected = [...placed(this.#region!, cursor.cell).keys()].slice(-1);
        return { cells: board(), cursor: cursor.cell, selected };
      },
      handle(input, layout) {
        const action = cursor.follow(input, layout);
        isHeld ||= action === "press";
        if (action === "release" && isHeld) return paste();
      },
    };
  }

  #copy(region: Region, verb = "Copied"): Reply {
    this.#region = region;
    this.#close();
    return { text: [`${verb} ${sizeText(region)} cells, to paste here or in another level`] };
  }

  #cut(region: Region): Reply {
    this.#document.redraw(painted(region.cells, { ...region, tool: "box", piece: GROUND }));
    return this.#copy(region, "Cut out");
  }
}
