import { InputError } from "../../../core/input_error.ts";
import { grouped } from "../../../core/text.ts";
import { QUIT } from "../../../shell/commands.ts";
import { CANCEL } from "../../../shell/dialogs.ts";
import type { Command, GameContext, Job, Outcome, Reply } from "../../../shell/scene.ts";
import type { Scene, Status, Viewport } from "../../../shell/scene.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { packFormatOf } from "../packs/pack_files.ts";
import { type Cell, cellName } from "../rules/board.ts";
import { FLAG } from "../rules/pieces.ts";
import { Position } from "../rules/position.ts";
import { Checker } from "./checker.ts";
import { DetailsForm } from "./details_form.ts";
import { blankLevel, type PackDocument } from "./document.ts";
import { pieceName } from "./palette.ts";
import { Recovery } from "./recovery.ts";
import { Save, saveMenu } from "./saving.ts";
import { painted } from "./shapes.ts";
import { Drawing } from "./sidebars/drawing.ts";
import { levelList } from "./sidebars/level_list.ts";
import type { Sidebar } from "./sidebars/sidebar.ts";
import { wholeBoard } from "./sidebars/whole_board.ts";
import { layOut } from "./view/layout.ts";
import { drawFoot, drawTitle } from "./view/status.ts";
import { type Warning, warningsOf } from "./warnings.ts";
import type { Workspace } from "./workspace.ts";

const ABOUT = "A level needs a tank and a flag. After each change the solver looks for a route " +
  "from one to the other, and its verdict appears under the board.";
const FIRST_STEP = "Pick a piece by its key (F for a flag), then paint it with Space or a click";

export class EditorScene implements Scene {
  readonly usesMouse = true;
  readonly isCaseSensitive = true;
  readonly help = { title: "Level editor", about: [ABOUT] };
  readonly #context: GameContext;
  readonly #workspace: Workspace;
  readonly #document: PackDocument;
  readonly #recovery: Recovery;
  readonly #drawing: Drawing;
  readonly #checker = new Checker();
  #sidebar: Sidebar;
  #showsLinesOfFire = false;

  /** With `restores`, the author has already asked to have unsaved work back. */
  constructor(context: GameContext, workspace: Workspace, { restores = false } = {}) {
    this.#context = context;
    this.#workspace = workspace;
    this.#document = workspace.document;
    this.#recovery = new Recovery(context.store, workspace, restores);
    this.#sidebar = this.#drawing = new Drawing(this.#document, () => this.#editDetails());
  }

  get commands(): Command[] {
    const document = this.#document;
    const show = (sidebar: Sidebar) => void (this.#sidebar = sidebar);
    const close = () => show(this.#drawing);
    const whileDrawing = (command: Command) => this.#sidebar === this.#drawing ? [command] : [];
    // deno-fmt-ignore
    const everywhere: Command[] = [
      ...whileDrawing({ name: "board", keys: "m", label: "whole board",
        help: "shift, mirror, rotate or clear the whole board",
        run: () => show(wholeBoard(document, close)) }),
      { name: "undo", keys: "u", label: "undo", help: "undo",
        run: () => document.undo() ? {} : { text: ["There is nothing to undo"] } },
      { name: "redo", keys: "U ctrl+y", help: "redo",
        run: () => document.redo() ? {} : { text: ["There is nothing to redo"] } },
      { name: "watch", keys: "p", label: "watch", heading: "Testing", run: () => this.#watch(),
        help: "watch the solver's route, which may be an unmeant shortcut" },
      ...whileDrawing({ name: "play", keys: "enter", label: "play", run: () => this.#play(),
        help: "play the level, and come back" }),
      ...whileDrawing({ name: "search", keys: "c", label: "search longer",
        run: () => this.#checker.extend(document.level.cells),
        help: "search for longer, after the solver ran out of time" }),
      { name: "fire", keys: "t", run: () => this.#toggleLinesOfFire(),
        help: "show or hide the anti-tanks' lines of fire" },
      { name: "details", keys: "e", label: "name and hint", heading: "The pack",
        help: "name, author, difficulty and hint", run: () => this.#editDetails() },
      { name: "previous", keys: "[", help: "previous and next level", run: () => this.#step(-1) },
      { name: "next", keys: "]", help: "previous and next level", run: () => this.#step(1) },
      { name: "new", keys: "n", label: "new", help: "add a new level", run: () => this.#addLevel() },
      { name: "levels", keys: "l", label: "levels", run: () => show(levelList(document, close)),
        help: "list the levels, to copy, delete and reorder them" },
      { name: "save-menu", keys: "S", label: "save", run: () => saveMenu(this.#workspace),
        help: "save: over this level, as a new level, or as another file" },
      { name: "save", keys: "ctrl+s", help: "save at once", run: () => new Save(this.#workspace).start() },
      { ...QUIT, help: "leave. Unsaved work is never dropped without asking", run: () => this.#quit() },
    ];
    const own = this.#sidebar.commands;
    return [...own, ...everywhere].map((command) => ({
      ...command,
      run: () => {
        if (!own.includes(command)) this.#drawing.dropShape();
        return command.run("") ?? {};
      },
    }));
  }

  get job(): Job | undefined {
    return this.#checker.job(this.#document.level.cells);
  }

  start(): Reply {
    const text = this.#document.level.cells.includes(FLAG) ? undefined : [FIRST_STEP];
    return { text, ...this.#recovery.offer() };
  }

  handle(input: Input, viewport: Viewport): Outcome {
    return this.#sidebar.handle?.(input, layOut(viewport, this.#context.settings.current.artSize));
  }

  draw(screen: Screen, status: Status): void {
    const layout = layOut(screen, this.#context.settings.current.artSize);
    const { unfinishedShape } = this.#drawing;
    const cursor = this.#sidebar === this.#drawing ? this.#drawing.cursor : undefined;
    const { cells } = this.#document.level;
    const warnings = warningsOf(cells);
    drawTitle(screen.region(layout.title), this.#workspace);
    layout.view.draw(screen.region(layout.board), {
      position: Position.of({ cells: unfinishedShape ? painted(cells, unfinishedShape) : cells }),
      linesOfFire: this.#showsLinesOfFire,
      highlights: highlightsOf(warnings, unfinishedShape?.from, cursor),
    });
    layout.view.drawSizeHint(screen.region(layout.board));
    this.#sidebar.draw(screen.region(layout.sidebar), status.table);
    drawFoot(screen.region(layout.foot), status, {
      verdict: this.#checker.verdict(cells),
      warnings,
      sidebar: this.#sidebar,
      place: cursor === undefined ? "" : `${pieceName(cells[cursor]!)} at ${cellName(cursor)}`,
    });
  }

  save(): void {
    this.#recovery.keep();
  }

  #toggleLinesOfFire(): Reply {
    this.#showsLinesOfFire = !this.#showsLinesOfFire;
    return { text: [`Lines of fire are ${this.#showsLinesOfFire ? "shown" : "hidden"}`] };
  }

  /** Each key goes into the level, and so into its draft. All of them are one step of undo. */
  #editDetails(): Reply {
    const document = this.#document;
    // A copy may yet be saved in either format, so it keeps to the stricter one.
    const format = packFormatOf(this.#workspace.source.path ?? "") ?? "lvl";
    const { level } = document;
    document.endStep();
    this.#drawing.dropShape();
    return { dialog: new DetailsForm(level, format, (edited) => document.edit(edited, true)) };
  }

  #step(places: 1 | -1): Reply | void {
    const { index, count } = this.#document;
    if (index + places < 0) return { text: ["This is the first level"] };
    if (index + places === count) return { text: ["This is the last level. Press n to add one"] };
    this.#document.select(index + places);
  }

  #addLevel(): Reply {
    const { chapter } = this.#document.level;
    this.#document.add({ ...blankLevel(this.#context.settings.current.name), chapter });
    return { text: [`Added level ${grouped(this.#document.index + 1)}`] };
  }

  #play(): Reply {
    const { level } = this.#document;
    return {
      open: async () => (await import("../play/trial.ts")).trialScene(this.#context, level),
    };
  }

  #watch(): Reply {
    const { level } = this.#document;
    const verdict = this.#checker.verdict(level.cells);
    if (verdict.status !== "solved") {
      const reason = verdict.status === "impossible" ? "there is none" : "none is known yet";
      throw new InputError(`Cannot play a route: ${reason}`);
    }
    return {
      open: async () =>
        (await import("../play/replay.ts")).replayScene(this.#context, level, verdict.keys),
    };
  }

  #quit(): Reply {
    if (!this.#document.isChanged) return { done: true };
    const save = new Save(this.#workspace, "and leave");
    // Not s and d: those move the cursor, and q is a slip of the finger away from them.
    const answers = [
      { name: "yes", keys: "y", label: "save and leave", run: () => save.start() },
      { name: "no", keys: "n", label: "discard them", run: () => this.#recovery.abandon() },
      { ...CANCEL, label: "stay" },
    ];
    const text = "Your changes are not saved. Save them?";
    return { question: { title: "Leave the editor", text, answers } };
  }
}

function highlightsOf(warnings: readonly Warning[], anchor?: Cell, cursor?: Cell) {
  const highlights = new Map<Cell, "cursor" | "selection" | "alert">();
  for (const cell of warnings.flatMap(({ cells }) => cells)) highlights.set(cell, "alert");
  if (anchor !== undefined) highlights.set(anchor, "selection");
  if (cursor !== undefined) highlights.set(cursor, "cursor");
  return highlights;
}
