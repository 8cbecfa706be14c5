/** The library: choosing a pack, or a chapter of one. */
import { contains } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { BACK } from "../../../shell/commands.ts";
import { drawHints, drawNotice, writeWrapped } from "../../../shell/drawing.ts";
import { ListCursor, scrollDistance } from "../../../shell/list_cursor.ts";
import type {
  Command,
  Job,
  Outcome,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import { MUTED, TITLE, WARNING } from "../../../shell/theme.ts";
import { LongTask } from "../../../shell/slices.ts";
import { absolutePath, isFolder } from "../../../storage/files.ts";
import { extensionOf, fileName, pathAsTyped } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { type Input, type Mouse, typedCharacter } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Report } from "../import/report.ts";
import { ownPacks } from "../packs/own_packs.ts";
import type { Work } from "../packs/verdict.ts";
import { MORE_LEVELS } from "./newcomer.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import { packsUnder } from "../packs/recorded_pack.ts";
import { pathQuestion } from "../../../shell/path_question.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { packGroups, PackSurvey } from "./pack_survey.ts";
import { FOLDER_FORMAT, FOLDER_KEY } from "../saves.ts";
import {
  drawPack,
  drawPane,
  drawPart,
  drawWelcome,
  keepingEnd,
  layOutPicker,
  packName,
  type PickerLayout,
} from "./picker_view.ts";
import { PACK_EXTENSIONS } from "../file_kinds.ts";

export interface PickerHost {
  /** With no level, at the one that was played last. */
  open(path: string, level?: number): Promise<Reply>;
  /** After an import, the game takes up that pack afresh, or else the one in hand. */
  reopen(path?: string): PackProgress;
}

const IMPORTING = "Importing";

const HELP: Scene["help"] = {
  title: "The library",
  about: [
    "The built-in levels, the packs that you imported, those in the folder that you chose or " +
    "started in, and those that you played lately. Type or drop a path to open a pack, to list " +
    "a folder and import it, or to import a zip.",
    "",
    MORE_LEVELS.join(" "),
    "",
    "A level with a par gives one star for any win, two for your own within a quarter over " +
    "par's moves, and three for par.",
  ],
};

export function askForPack(open: PickerHost["open"]): Reply {
  const text = "The path of a .lvl or .ltp file, or builtin. Tab completes it.";
  return {
    question: pathQuestion({
      extensions: PACK_EXTENSIONS,
      title: "Open a pack",
      text,
      accept: (path) => open(path),
    }),
  };
}

export class PackPicker implements Scene {
  readonly usesMouse = true;
  readonly help = HELP;
  readonly #store: Store;
  readonly #host: PickerHost;
  readonly #task = new LongTask();
  /** The folder that the program was started on. */
  readonly #folder?: string;
  #progress: PackProgress;
  /** Packs, and the headings and blank lines between their groups. */
  #rows: (PackSurvey | string)[] = [];
  #cursor = new ListCursor(0);
  /** It exists while the right pane has the focus. */
  #partCursor?: ListCursor;

  constructor(progress: PackProgress, host: PickerHost, folder?: string) {
    const store = this.#store = progress.stored.store;
    this.#progress = new PackProgress(store, progress.pack, progress.stored.settings); // With what other copies have won.
    this.#host = host;
    this.#folder = folder;
    this.#list(progress.path);
  }

  get commands(): Command[] {
    const panes = { label: "chapters", help: "between the packs and their chapters" };
    return [
      { name: "packs", keys: "left", ...panes, run: () => this.#focusPart(undefined) },
      { name: "chapters", keys: "right", ...panes, run: () => this.#focusPart(0) },
      {
        name: "open",
        keys: "enter",
        label: "open",
        help: "go on with the pack, or start on the chapter's first unsolved level",
        run: () => this.#openSelected(),
      },
      {
        name: "path",
        keys: "tab",
        label: "add or open by path",
        help: "the path of a pack, a LaserTank folder or a zip",
        run: () => this.#askForPath(""),
      },
      { ...BACK, keys: "escape", run: () => this.#leave() },
    ];
  }

  /** The pack in hand comes first, whenever it changes. */
  get job(): Job {
    return this.#task.job ?? { key: this.#selected, run: () => this.#survey() };
  }

  start(): Outcome {
    if (this.#folder !== undefined) return this.#useFolder(this.#folder, { asksAgain: false });
  }

  handle(input: Input, viewport: Viewport): Outcome {
    const layout = layOutPicker(viewport);
    const height = layout.packs.height - 2;
    if (this.#partCursor?.handle(input, height)) return {};
    const distance = scrollDistance(input, height);
    if (distance !== undefined) return this.#move(distance, height);
    if (input.type === "mouse") {
      return input.action === "press" ? this.#click(input, layout) : undefined;
    }
    const typed = input.type === "paste" ? input.text.trim() : typedCharacter(input);
    if (typed?.trim()) return this.#askForPath(typed);
  }

  draw(screen: Screen, { table, notice }: Status): void {
    const { packs, parts, foot } = layOutPicker(screen);
    const { path, problem } = this.#selected;
    const left = drawPane(screen, packs, "Packs", !this.#partCursor);
    this.#cursor.visible(left.length).forEach((index, y) => {
      const [entry, row] = [this.#rows[index]!, left[y]!];
      if (typeof entry === "string") {
        row.write(0, 0, keepingEnd(entry, row.width), { ...MUTED, ...TITLE });
      } else drawPack(row, entry, entry === this.#selected && !this.#partCursor);
    });
    if (this.#rows.length === 1) drawWelcome(screen, packs, MORE_LEVELS);
    const right = drawPane(screen, parts, packName(path), !!this.#partCursor);
    this.#visibleParts(right.length).forEach((index, y) => {
      drawPart(right[y]!, this.#selected.parts![index]!, index === this.#partCursor?.index);
    });
    const inside = { x: parts.x + 2, y: parts.y + 1, width: parts.width - 4, height: right.length };
    if (problem) writeWrapped(screen.region(inside), 0, problem, WARNING);
    const isStale = notice?.text.startsWith(IMPORTING) && !this.#task.job;
    if (notice && !isStale) drawNotice(screen.region(foot), notice);
    else if (path !== BUILTIN) screen.write(foot.x, foot.y, keepingEnd(path, foot.width), MUTED);
    drawHints(screen, foot.x, foot.y + 1, table.hints());
  }

  get #selected(): PackSurvey {
    return this.#rows[this.#cursor.index] as PackSurvey;
  }

  #list(selectedPath: string | undefined): void {
    this.#rows = packGroups(this.#store, this.#progress.path).flatMap(({ heading, paths }) => [
      ...heading ? ["", heading] : [],
      ...paths.map((path) => new PackSurvey(path, this.#progress)),
    ]);
    const index = this.#rows.findIndex((row) =>
      typeof row !== "string" && row.path === selectedPath
    );
    this.#cursor = new ListCursor(this.#rows.length, index);
    this.#partCursor = undefined;
  }

  async *#survey(): AsyncGenerator<Reply> {
    const selected = this.#selected;
    for (const row of [selected, ...this.#rows]) {
      if (typeof row === "string") continue;
      for await (const _ of row.survey(row === selected)) yield {};
    }
  }

  #visibleParts(height: number): number[] {
    return (this.#partCursor ?? new ListCursor(this.#selected.parts?.length ?? 0)).visible(height);
  }

  /** The first and last rows are packs, so there is always one to stop at. */
  #move(distance: number, height: number): Reply {
    this.#cursor.select(this.#cursor.index + distance, height);
    while (typeof this.#rows[this.#cursor.index] === "string") {
      this.#cursor.select(this.#cursor.index + Math.sign(distance), height);
    }
    return {};
  }

  #focusPart(index: number | undefined): Reply {
    const { parts } = this.#selected;
    this.#partCursor = parts && index !== undefined
      ? new ListCursor(parts.length, index)
      : undefined;
    return {};
  }

  /** A click selects, and a second one opens. */
  #click(mouse: Mouse, { packs, parts }: PickerLayout): Outcome {
    const [height, y] = [packs.height - 2, mouse.y - packs.y - 1];
    if (contains(parts, mouse)) {
      const index = this.#visibleParts(height)[y];
      if (index === undefined) return;
      return index === this.#partCursor?.index ? this.#openSelected() : this.#focusPart(index);
    }
    const index = contains(packs, mouse) ? this.#cursor.visible(height)[y] : undefined;
    if (index === undefined || typeof this.#rows[index] === "string") return;
    if (index === this.#cursor.index && !this.#partCursor) return this.#openSelected();
    this.#cursor.select(index, height);
    return this.#focusPart(undefined);
  }

  #openSelected(): Outcome {
    const { path, parts } = this.#selected;
    if (this.#task.job) throw new InputError("Importing is not finished yet");
    return this.#host.open(path, this.#partCursor && parts![this.#partCursor.index]!.start);
  }

  #askForPath(initial: string): Reply {
    const accept = (typed: string): Outcome => {
      const path = pathAsTyped(typed);
      if (path === "") throw new InputError("Type a path");
      if (path !== BUILTIN && isFolder(path)) return this.#useFolder(path, { asksAgain: true });
      return extensionOf(path) === ".zip" ? this.#import(path) : this.#host.open(typed);
    };
    return {
      question: pathQuestion({
        title: "Add or open",
        text: "A pack, a LaserTank folder, or a zip of updates. Tab completes its path.",
        extensions: [...PACK_EXTENSIONS, ".zip"],
        initial,
        accept,
      }),
    };
  }

  /** Lists its packs from now on, and offers to import it. */
  #useFolder(path: string, { asksAgain }: { asksAgain: boolean }): Reply {
    const folder = absolutePath(path);
    const packs = packsUnder(folder).map(absolutePath);
    if (packs.length === 0) {
      throw new InputError(`Cannot use ${quote(path)}: it has no .lvl or .ltp file`);
    }
    this.#store.write(FOLDER_FORMAT, FOLDER_KEY, { folder });
    this.#list(asksAgain ? packs[0] : this.#progress.path);
    const nameOf = (pack: string): string => fileName(pack).toLowerCase();
    const imported = new Set(ownPacks(this.#store).map(nameOf));
    if (!asksAgain && packs.every((pack) => imported.has(nameOf(pack)))) {
      return { text: ["These packs are imported already. To import again: Tab, and the path."] };
    }
    return {
      question: {
        title: "Move in?",
        text: `${quote(fileName(folder))} has ${counted(packs.length, "pack")}. Importing copies ` +
          "them here, with your own recordings, scores, name and skin. Nothing in the folder changes.",
        answers: [
          { name: "yes", keys: "y enter", label: "import", run: () => this.#import(folder) },
          { name: "no", keys: "n escape", label: "just play them there", run: () => ({}) },
        ],
      },
    };
  }

  async #import(path: string): Promise<Reply> {
    const { importAll } = await import("../import/mod.ts");
    return this.#task.begin(
      IMPORTING,
      this.#importing(path, importAll(this.#progress.stored, path)),
    );
  }

  *#importing(path: string, work: Work<Report>): Work<Reply> {
    const report = yield* work;
    const isListed = this.#store.read(FOLDER_FORMAT, FOLDER_KEY)?.folder === path;
    if (isListed) this.#store.remove(FOLDER_FORMAT, FOLDER_KEY);
    this.#progress = this.#host.reopen(report.lastPack);
    this.#list(this.#progress.path);
    return { question: { title: "Imported", lines: report.lines() } };
  }

  /** An import stops where it is, and what it has taken stays. */
  #leave(): Reply {
    if (this.#task.job) this.#host.reopen();
    return { done: true };
  }
}
