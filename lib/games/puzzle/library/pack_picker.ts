/** The library: choosing a pack, or a chapter of one. */
import { contains } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { QUIT } from "../../../shell/commands.ts";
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
import { absolutePath, isFolder } from "../../../storage/files.ts";
import { pathAsTyped } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { type Input, type Mouse, typedCharacter } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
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
  keepingEnd,
  layOutPicker,
  packName,
  type PickerLayout,
} from "./picker_view.ts";
import { PACK_EXTENSIONS } from "../file_kinds.ts";

/** With no level, at the one that was played last. */
export type OpenPack = (path: string, level?: number) => Promise<Reply>;

const HELP: Scene["help"] = {
  title: "The library",
  about: [
    "The built-in levels, the packs that you played lately, those in the folder that you started " +
    "in, and those in a folder of your choice. To open any other, just type its path.",
    "",
    "A level with a par gives one star for any win, two for your own within a quarter over " +
    "par's moves, and three for par.",
  ],
};

export function askForPack(open: OpenPack, initial = ""): Reply {
  const text = "The path of a .lvl or .ltp file, or builtin. Tab completes it.";
  return {
    question: pathQuestion({
      extensions: PACK_EXTENSIONS,
      title: "Open a pack",
      text,
      initial,
      accept: (path) => open(path),
    }),
  };
}

export class PackPicker implements Scene {
  readonly usesMouse = true;
  readonly help = HELP;
  readonly #store: Store;
  readonly #progress: PackProgress;
  readonly #open: OpenPack;
  /** Packs, and the headings and blank lines between their groups. */
  #rows: (PackSurvey | string)[] = [];
  #cursor = new ListCursor(0);
  /** It exists while the right pane has the focus. */
  #partCursor?: ListCursor;

  constructor(store: Store, progress: PackProgress, open: OpenPack) {
    this.#store = store;
    this.#progress = new PackProgress(store, progress.pack, progress.stored.settings); // With what other copies have won.
    this.#open = open;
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
        label: "type a path",
        help: "type a pack's path",
        run: () => askForPack(this.#open),
      },
      {
        name: "folder",
        keys: "ctrl+f",
        label: "folder",
        help: "choose your folder of packs",
        run: () => this.#askForFolder(),
      },
      { ...QUIT, keys: "escape", label: "back", help: "back" },
    ];
  }

  /** The pack in hand comes first, whenever it changes. */
  get job(): Job {
    return { key: this.#selected, run: () => this.#survey() };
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
    if (typed?.trim()) return askForPack(this.#open, typed);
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
    const right = drawPane(screen, parts, packName(path), !!this.#partCursor);
    this.#visibleParts(right.length).forEach((index, y) => {
      drawPart(right[y]!, this.#selected.parts![index]!, index === this.#partCursor?.index);
    });
    const inside = { x: parts.x + 2, y: parts.y + 1, width: parts.width - 4, height: right.length };
    if (problem) writeWrapped(screen.region(inside), 0, problem, WARNING);
    if (notice) drawNotice(screen.region(foot), notice);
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
    return this.#open(path, this.#partCursor && parts![this.#partCursor.index]!.start);
  }

  #askForFolder(): Reply {
    const accept = (typed: string): Reply => {
      const folder = absolutePath(pathAsTyped(typed));
      const [first] = typed.trim() === "" ? [BUILTIN] : packsUnder(folder);
      if (first === BUILTIN) this.#store.remove(FOLDER_FORMAT, FOLDER_KEY);
      else if (first) this.#store.write(FOLDER_FORMAT, FOLDER_KEY, { folder });
      else {
        const cause = isFolder(folder) ? "it has no .lvl or .ltp file" : "no such folder";
        throw new InputError(`Cannot use ${quote(typed)}: ${cause}`);
      }
      this.#list(first);
      return {};
    };
    const text =
      "Its packs, and those one folder down, are listed from now on. Leave it empty for none.";
    const initial = this.#store.read(FOLDER_FORMAT, FOLDER_KEY)?.folder;
    return {
      question: pathQuestion({
        extensions: PACK_EXTENSIONS,
        title: "Your folder of packs",
        text,
        initial,
        accept,
      }),
    };
  }
}
