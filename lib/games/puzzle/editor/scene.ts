import type { Point } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";
import { choiceDialog, pageDialog } from "../../../shell/dialogs.ts";
import type { GameContext, Notice, Reply, Scene } from "../../../shell/scene.ts";
import { type Bindings, boundCommand, COMMON_KEYS } from "../../../shell/key_bindings.ts";
import { isForUser } from "../../../storage/file_errors.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { packFormatOf } from "../packs/pack_files.ts";
import { type Cell, cellName } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import { FLAG } from "../rules/pieces.ts";
import { Position } from "../rules/position.ts";
import { Checker } from "./checker.ts";
import { DetailsForm } from "./details_form.ts";
import { blankLevel, EDITS } from "./edits.ts";
import { HELP } from "./help.ts";
import { pieceName } from "./palette.ts";
import { BOARD_PANEL } from "./panels/board_panel.ts";
import { DrawingPanel } from "./panels/drawing_panel.ts";
import { LevelsPanel } from "./panels/levels_panel.ts";
import type { Panel } from "./panels/panel.ts";
import { Recovery } from "./recovery.ts";
import { Saving } from "./saving.ts";
import { painted } from "./shapes.ts";
import { type Layout, layOut } from "./view/layout.ts";
import { drawFoot, drawTitle } from "./view/status.ts";
import { type Warning, warningsOf } from "./warnings.ts";
import type { Workspace } from "./workspace.ts";

/** These work beside every panel, unless it has a use of its own for the key. */
const KEYS: Bindings = {
  ...COMMON_KEYS,
  u: "undo",
  U: "redo",
  "ctrl+y": "redo",
  "[": "previous",
  "]": "next",
  e: "edit-details",
  n: "new-level",
  l: "panel levels",
  p: "watch",
  t: "lines-of-fire",
  S: "save-menu",
  "ctrl+s": "save",
};

const FIRST_STEP = "Pick a piece by its key (F for a flag), then paint it with Space or a click";

export interface EditorOptions {
  /** The author has already asked to have unsaved work back. */
  readonly restores?: boolean;
}

export class EditorScene implements Scene {
  readonly usesMouse = true;
  readonly #context: GameContext;
  readonly #workspace: Workspace;
  readonly #recovery: Recovery;
  readonly #saving: Saving;
  readonly #drawing: DrawingPanel;
  readonly #checker = new Checker();
  readonly #restores: boolean;
  #panel: Panel;
  #showsLinesOfFire = false;
  #layout?: Layout;
  /** Kept here, since moving the cursor is no command and yet should clear it. */
  #notice?: Notice;

  constructor(context: GameContext, workspace: Workspace, options: EditorOptions = {}) {
    this.#context = context;
    this.#restores = options.restores ?? false;
    this.#workspace = workspace;
    this.#recovery = new Recovery(context.store, workspace);
    this.#saving = new Saving(workspace, () => this.#recovery.forget());
    this.#panel = this.#drawing = new DrawingPanel(workspace);
  }

  get #level(): Level {
    return this.#workspace.document.level;
  }

  start(): Reply {
    if (!this.#level.cells.includes(FLAG)) this.#notice = { text: FIRST_STEP, isError: false };
    const offer = this.#recovery.offer();
    return this.#restores ? this.run("restore") : this.#withSearch(offer);
  }

  resume(): Reply {
    return this.#withSearch({});
  }

  commandFor(input: Input): string | undefined {
    if (input.type === "key" || input.action === "press") this.#notice = undefined;
    if (input.type === "key") return this.#panel.commandFor(input) ?? boundCommand(KEYS, input);
    if (!this.#layout) return undefined;
    const { view, board, panel } = this.#layout;
    const cell = view.cellAt(relativeTo(board, input));
    return this.#panel.commandFor({ ...input, ...relativeTo(panel, input) }, cell);
  }

  /** A refusal is shown rather than thrown, since only a reply can keep the search going. */
  run(command: string): Reply {
    const [verb = ""] = command.split(" ", 1);
    if (verb !== "draw" && verb !== "drag") this.#drawing.dropShape();
    try {
      const { text, ...reply } = this.#obey(verb, command.slice(verb.length + 1)) ?? {};
      this.#notice = text && { text: text.join(" "), isError: false };
      return this.#withSearch(reply);
    } catch (error) {
      if (!isForUser(error)) throw error;
      this.#notice = { text: error.message, isError: true };
      return this.#withSearch({});
    }
  }

  draw(screen: Screen, notice = this.#notice): void {
    const layout = this.#layout = layOut(screen, this.#context.settings.current.artSize);
    const { cursor, unfinishedShape } = this.#drawing;
    const { cells } = this.#level;
    const shown = unfinishedShape ? painted(cells, unfinishedShape) : cells;
    const warnings = warningsOf(cells);
    const hasCursor = this.#panel === this.#drawing;
    drawTitle(screen.region(layout.title), this.#workspace);
    layout.view.draw(screen.region(layout.board), {
      position: Position.of({ cells: shown }),
      linesOfFire: this.#showsLinesOfFire,
      highlights: highlightsOf(warnings, unfinishedShape?.from, hasCursor ? cursor : undefined),
    });
    this.#panel.draw(screen.region(layout.panel));
    drawFoot(screen.region(layout.foot), {
      verdict: this.#checker.verdict(cells),
      warnings,
      panel: this.#panel,
      place: hasCursor ? `${pieceName(cells[cursor]!)} at ${cellName(cursor)}` : "",
      notice,
    });
  }

  save(): void {
    this.#recovery.keep();
  }

  #obey(verb: string, argument: string): Reply | void {
    const { document } = this.#workspace;
    switch (verb) {
      case "panel":
        return this.#showPanel(argument);
      case "edit-details":
        return this.#editDetails();
      case "close-details":
        return;
      case "new-level":
        return this.#addLevel();
      case "lines-of-fire":
        this.#showsLinesOfFire = !this.#showsLinesOfFire;
        return { text: [`Lines of fire are ${this.#showsLinesOfFire ? "shown" : "hidden"}`] };
      case "test":
        return this.#test();
      case "watch":
        return this.#watch();
      case "search-longer":
        return this.#checker.extend(this.#level.cells);
      case "save-menu":
        return this.#saving.menu();
      case "save":
        return this.#saving.save(argument);
      case "ask-path":
        return this.#saving.askPath();
      case "save-as":
        return this.#saving.saveAs(argument);
      case "append":
        return this.#saving.append(argument);
      case "overwrite":
        return this.#saving.overwrite(argument);
      case "restore":
        return this.#recovery.restore();
      case "discard-draft":
        return this.#recovery.discardOffered();
      case "help":
        return { dialog: pageDialog("Level editor", HELP) };
      case "quit":
        return this.#quit();
      case "abandon":
        this.#recovery.forget();
        return { done: true };
    }
    const edit = EDITS.get(verb);
    if (!edit) throw new InputError(`Unknown command ${quote(verb)}`);
    return edit(document, argument);
  }

  #withSearch(reply: Reply): Reply {
    if (reply.done || reply.open) return reply;
    return { ...reply, ...this.#checker.search(this.#level.cells) };
  }

  #showPanel(name: string): void {
    if (name === "levels") this.#panel = new LevelsPanel(this.#workspace);
    else this.#panel = name === "board" ? BOARD_PANEL : this.#drawing;
  }

  /** Each key goes into the level, and so into its draft. All of them are one step of undo. */
  #editDetails(): Reply {
    const { document, source } = this.#workspace;
    // A copy may yet be saved in either format, so it keeps to the stricter one.
    const format = packFormatOf(source.path ?? "") ?? "lvl";
    const level = this.#level;
    document.endStep();
    return {
      dialog: new DetailsForm(
        level,
        format,
        (details) => document.edit({ ...level, ...details }, true),
      ),
    };
  }

  #addLevel(): Reply {
    const { document } = this.#workspace;
    const level = blankLevel(this.#context.settings.current.name);
    document.add({ ...level, chapter: this.#level.chapter });
    return { text: [`Added level ${grouped(document.index + 1)}`] };
  }

  #test(): Reply {
    const level = this.#level;
    return {
      open: async () => (await import("../play/trial.ts")).trialScene(this.#context, level),
    };
  }

  #watch(): Reply {
    const level = this.#level;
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
    if (!this.#workspace.document.isChanged) return { done: true };
    // Not s and d: those move the cursor, and q is a slip of the finger away from them.
    return {
      dialog: choiceDialog("Leave the editor", "Your changes are not saved. Save them?", [
        { key: "y", label: "save and leave", command: "save and-leave" },
        { key: "n", label: "discard them", command: "abandon" },
      ], { label: "stay" }),
    };
  }
}

function relativeTo(corner: Point, { x, y }: Point): Point {
  return { x: x - corner.x, y: y - corner.y };
}

function highlightsOf(warnings: readonly Warning[], anchor?: Cell, cursor?: Cell) {
  const highlights = new Map<Cell, "cursor" | "selection" | "alert">();
  for (const cell of warnings.flatMap(({ cells }) => cells)) highlights.set(cell, "alert");
  if (anchor !== undefined) highlights.set(anchor, "selection");
  if (cursor !== undefined) highlights.set(cursor, "cursor");
  return highlights;
}
