import { InputError } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import { QUIT, sharing } from "../../../shell/commands.ts";
import { CANCEL } from "../../../shell/dialogs.ts";
import type {
  Command,
  Job,
  Outcome,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { levelOfEntry, type PackEntry } from "../formats/pack.ts";
import { BUILTIN, openPack, packFormatOf } from "../packs/pack_files.ts";
import { ORIGINAL_HELP_KEY } from "../play/original_keys.ts";
import type { Cell } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import { FLAG } from "../rules/pieces.ts";
import { Position } from "../rules/position.ts";
import { scoreText } from "../wording.ts";
import { DetailsForm } from "./view/details_form.ts";
import type { PackDocument } from "./document.ts";
import { Recovery } from "./files/recovery.ts";
import { Save, saveMenu } from "./files/saving.ts";
import { Clipboard } from "./sidebars/clipboard.ts";
import { Cursor, type Preview, type Sidebar } from "./sidebars/sidebar.ts";
import { DrawingSidebar } from "./sidebars/drawing.ts";
import { levelList } from "./sidebars/level_list.ts";
import { wholeBoard } from "./sidebars/whole_board.ts";
import { Testing } from "./checking/testing.ts";
import { layOut } from "./view/layout.ts";
import { drawFoot, drawTitle } from "./view/status.ts";
import { proofWarning, type Warning, warningsOf } from "./checking/warnings.ts";
import { blankLevel, Workspace } from "./files/workspace.ts";

const ABOUT = "A level needs a tank and a flag. After each change the solver looks for a route " +
  "from one to the other, and its verdict appears under the board.";
const FIRST_STEP = "Pick a piece by its key (F for a flag), then paint it with Space or a click";

/** `path` is a pack, a pack that is yet to be made, or `BUILTIN` for a copy of those levels. */
export async function editPack(context: GameContext, path: string, number = 1): Promise<Scene> {
  const workspace = path === BUILTIN
    ? Workspace.ofBuiltin(await openPack(BUILTIN))
    : Workspace.ofFile(path, blankLevel(context.settings.current.name), context.store.warn);
  const { document } = workspace;
  if (number > document.count) {
    const size = counted(document.count, "level");
    throw new InputError(`Cannot open level ${number}: ${quote(path)} has ${size}`);
  }
  document.select(number - 1);
  return new EditorScene(context, workspace);
}

/** Opens a copy of a level, which belongs to no file until it is saved. */
export function editCopy(context: GameContext, level: Level, options = { restores: false }): Scene {
  const { chapter: _chapter, ...copy } = level;
  return new EditorScene(context, Workspace.ofCopy(copy), options);
}

class EditorScene implements Scene {
  readonly usesMouse = true;
  readonly originalKeys = ORIGINAL_HELP_KEY;
  readonly help = { title: "Level editor", about: [ABOUT] };
  readonly #context: GameContext;
  readonly #workspace: Workspace;
  readonly #document: PackDocument;
  readonly #recovery: Recovery;
  readonly #drawing: DrawingSidebar;
  readonly #clipboard: Clipboard;
  readonly #testing: Testing;
  readonly #backToDrawing = () => this.#show(this.#drawing);
  #sidebar: Sidebar;

  /** With `restores`, the author has already asked to have unsaved work back. */
  constructor(context: GameContext, workspace: Workspace, { restores = false } = {}) {
    this.#context = context;
    this.#workspace = workspace;
    this.#document = workspace.document;
    this.#recovery = new Recovery(context.store, workspace, restores);
    this.#testing = new Testing(context, workspace, () => this.save());
    const cursor = new Cursor();
    this.#clipboard = new Clipboard(this.#document, cursor, this.#backToDrawing);
    this.#sidebar = this.#drawing = new DrawingSidebar(
      this.#document,
      cursor,
      () => this.#editDetails(),
    );
  }

  /** The sidebar's keys come first. Any other command ends a shape that was begun. */
  get commands(): Command[] {
    const everywhere = [...this.#boardCommands, ...this.#testing.commands, ...this.#packCommands];
    const own = this.#sidebar.commands;
    const taken = own.flatMap(({ keys }) => keys?.split(" "));
    const free = everywhere.filter(({ name, keys }) => name === QUIT.name || !taken.includes(keys));
    return [...own, ...free].map((command) => ({
      ...command,
      run: () => {
        if (!own.includes(command)) this.#drawing.dropShape();
        return this.#tellingOfPar(() => command.run("")) ?? {};
      },
    }));
  }

  get #boardCommands(): Command[] {
    return [
      {
        name: "copy-region",
        keys: "y",
        label: "copy",
        help: "copy or cut a region, which begins at the cursor",
        run: () => this.#show(this.#clipboard.copying()),
      },
      {
        name: "paste-region",
        keys: "v",
        label: this.#clipboard.isEmpty ? undefined : "paste",
        help: "paste it, in this level or another",
        run: () => this.#show(this.#clipboard.pasting()),
      },
      {
        name: "board",
        keys: "m",
        label: "whole board",
        help: "shift, mirror, rotate or clear the whole board",
        run: () => this.#show(wholeBoard(this.#document, this.#backToDrawing)),
      },
      { name: "undo", keys: "u", label: "undo", help: "undo", run: () => this.#undo() },
      { name: "redo", keys: "U", help: "redo", run: () => this.#redo() },
    ];
  }

  get #packCommands(): Command[] {
    const workspace = this.#workspace;
    return [
      {
        name: "details",
        keys: "e",
        label: "name and hint",
        heading: "The pack",
        help: "name, author, difficulty and hint",
        run: () => this.#editDetails(),
      },
      ...sharing({ help: "previous and next level" }, {
        name: "previous",
        keys: "[",
        run: () => this.#step(-1),
      }, { name: "next", keys: "]", run: () => this.#step(1) }),
      {
        name: "new",
        keys: "n",
        label: "new",
        help: "add a new level",
        run: () => this.#addLevel(),
      },
      {
        name: "levels",
        keys: "l",
        label: "levels",
        help: "list the levels, to copy, delete and reorder them",
        run: () => this.#show(levelList(this.#document, this.#backToDrawing)),
      },
      {
        name: "save-menu",
        keys: "S",
        label: "save",
        help: "save: over this level, as a new level, or as another file",
        run: () => saveMenu(workspace),
      },
      {
        name: "save",
        keys: "ctrl+s",
        help: "save at once",
        run: () => new Save(workspace).start(),
      },
      {
        ...QUIT,
        help: "leave. Unsaved work is never dropped without asking",
        run: () => this.#quit(),
      },
    ];
  }

  get job(): Job | undefined {
    return this.#testing.check.job;
  }

  start(): Outcome {
    const text = this.#document.level.cells.includes(FLAG) ? undefined : [FIRST_STEP];
    return this.#recovery.offer({ text });
  }

  handle(input: Input, viewport: Viewport): Outcome {
    const layout = layOut(viewport, this.#context.settings.current.artSize);
    return this.#tellingOfPar(() => this.#sidebar.handle?.(input, layout));
  }

  draw(screen: Screen, status: Status): void {
    const layout = layOut(screen, this.#context.settings.current.artSize);
    const preview = this.#sidebar.preview?.() ?? {};
    const { cursor } = preview;
    const { cells } = this.#document.level;
    const { check, showsLinesOfFire: linesOfFire } = this.#testing;
    const warnings = [proofWarning(check) ?? [], warningsOf(cells)].flat();
    drawTitle(screen.region(layout.title), this.#workspace);
    layout.view.draw(screen.region(layout.board), {
      position: Position.of({ cells: preview.cells ?? cells }),
      linesOfFire,
      highlights: highlightsOf(warnings, preview),
    });
    layout.view.drawSizeHint(screen.region(layout.board));
    this.#sidebar.draw(screen.region(layout.sidebar), status.table);
    drawFoot(screen.region(layout.foot), status, {
      check,
      warnings,
      sidebar: this.#sidebar,
      cursor,
    });
  }

  save(): void {
    this.#recovery.keep();
  }

  /** Any change to the board drops the level's par. */
  #tellingOfPar(action: () => Outcome): Outcome {
    const document = this.#document;
    const { level: { par }, index, count } = document;
    const outcome = action();
    const isSameLevel = document.index === index && document.count === count;
    if (!par || document.level.par || !isSameLevel || outcome instanceof Promise) return outcome;
    const text = `The par of ${
      scoreText(par)
    } was for the old board, and is gone. Undo brings both back`;
    return { ...outcome, text: [text] };
  }

  #show(sidebar: Sidebar): void {
    this.#sidebar = sidebar;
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

  /** The next stroke ends redo. So keys that are on their way stop at a step that is hard to repeat. */
  #undo(): Reply {
    const document = this.#document;
    const before = [...document.entries];
    const wasRestored = this.#recovery.hasRestored && document.isChanged;
    if (!document.undo()) return { text: ["There is nothing to undo"] };
    const halts = wasRestored && !document.isChanged ||
      losesMoreThanStrokes(before, document.entries);
    return halts ? { halts, text: ["Undone. U brings it back, until the next change"] } : {};
  }

  #redo(): Reply {
    return this.#document.redo() ? {} : { text: ["There is nothing to redo"] };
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

/** Whether a level, its words or its proof would go. */
function losesMoreThanStrokes(before: readonly PackEntry[], after: readonly PackEntry[]): boolean {
  if (before.length !== after.length) return before.length > after.length;
  const changed = before.findIndex((entry, index) => entry !== after[index]);
  if (changed < 0) return false;
  const [was, is] = [levelOfEntry(before[changed]!), levelOfEntry(after[changed]!)];
  return (["name", "author", "hint", "proof"] as const).some((field) =>
    was[field] && was[field] !== is[field]
  );
}

function highlightsOf(warnings: readonly Warning[], { selected = [], cursor }: Preview) {
  const highlights = new Map<Cell, "cursor" | "selection" | "alert">();
  for (const cell of warnings.flatMap(({ cells }) => cells)) highlights.set(cell, "alert");
  for (const cell of selected) highlights.set(cell, "selection");
  if (cursor !== undefined) highlights.set(cursor, "cursor");
  return highlights;
}
