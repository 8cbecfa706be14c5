/** The table of a pack's levels and scores, with search, filters and a preview. */
import { contains } from "../../../core/grid.ts";
import { displayWidth, grouped, truncate } from "../../../core/text.ts";
import { QUIT } from "../../../shell/commands.ts";
import { drawHints, drawNotice } from "../../../shell/drawing.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { ListCursor } from "../../../shell/list_cursor.ts";
import type {
  Command,
  Job,
  Outcome,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import type { Settings } from "../../../shell/settings.ts";
import { KEY, MUTED, TITLE } from "../../../shell/theme.ts";
import type { Input, Mouse } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { askRatings } from "./ask_ratings.ts";
import { askToClear } from "./clearing.ts";
import { briefFilterText, chosenLevels, RATINGS } from "./level_choice.ts";
import { type LevelChoice, type Order, ORDERS, SHOWN } from "../saves.ts";
import type { LevelChooser } from "./level_chooser.ts";
import {
  drawPreview,
  drawRow,
  drawTitles,
  layOutTable,
  MARKS,
  type TableLayout,
} from "./table_view.ts";

export interface TableHost {
  readonly progress: PackProgress;
  readonly settings: Settings;
  readonly chooser: LevelChooser;
  play(number: number): Reply;
}

const HELP: Scene["help"] = {
  title: "The table of levels",
  about: [
    "Type words of a name or an author, in any order, or a level's number. Scores are moves/shots. " +
    "The filters last, and next and previous obey them as you play.",
  ],
  more: [
    [MARKS.better[0], "beats the world record, or par where there is none"],
    [MARKS.equal[0], "equals it"],
    [MARKS.worse[0], "won"],
    [MARKS.helped[0], "won with help"],
    ["K E M H D", "Kids, Easy, Medium, Hard, Deadly; U is unrated"],
  ],
};

/** A larger pack is counted beside the table, which opens first. */
const MOST_COUNTED_AT_ONCE = 2500;

export class LevelTable implements Scene {
  readonly usesMouse = true;
  readonly help = HELP;
  readonly #host: TableHost;
  readonly #search = new LineEditor({ maxLength: 60 });
  #cursor = new ListCursor(0);
  #numbers: number[] = [];
  /** None until every level has been looked at. */
  #solvedCount?: number;

  constructor(host: TableHost, current: number) {
    this.#host = host;
    if (host.progress.pack.count <= MOST_COUNTED_AT_ONCE) {
      this.#solvedCount = host.progress.solvedCount();
    }
    this.#list(current);
  }

  get commands(): Command[] {
    const { shown, order } = this.#host.chooser.choice;
    const rating = { label: "rating", help: "one difficulty after another" };
    const show =
      `all levels, the unsolved, or your wins that are worse than ${this.#host.progress.targetName}`;
    return [
      { name: "easier", keys: "left", ...rating, run: () => this.#stepRating(-1) },
      { name: "harder", keys: "right", ...rating, run: () => this.#stepRating(1) },
      {
        name: "several",
        keys: "ctrl+f",
        label: "several",
        help: "choose several difficulties",
        run: () => this.#askRatings(),
      },
      {
        name: "show",
        keys: "tab",
        label: "show",
        help: show,
        run: () => this.#change({ shown: after(SHOWN, shown) }),
      },
      {
        name: "sort",
        keys: "ctrl+s",
        label: "sort",
        help: "the next order; or click a column's title",
        run: () => this.#sort(after(ORDERS, order)),
      },
      {
        name: "clear",
        keys: "ctrl+x",
        help: "clear your score on this level",
        run: () => this.#clear(),
      },
      {
        name: "play",
        keys: "enter",
        label: "play",
        help: "play this level",
        run: () => this.#play(),
      },
      { ...QUIT, keys: "escape", label: "back", help: "back" },
    ];
  }

  get job(): Job | undefined {
    return this.#solvedCount === undefined
      ? { key: this, run: () => this.#countSolved() }
      : undefined;
  }

  handle(input: Input, viewport: Viewport): Outcome {
    const layout = this.#layOut(viewport);
    if (this.#cursor.handle(input, layout.list.height)) return {};
    if (input.type === "mouse") {
      return input.action === "press" ? this.#click(input, layout) : undefined;
    }
    const searched = this.#search.text;
    this.#search.handle(input);
    const typedNumber = Number(this.#search.text);
    if (this.#search.text !== searched) this.#list(typedNumber || this.#selected);
    return {};
  }

  draw(screen: Screen, { table, notice }: Status): void {
    const layout = this.#layOut(screen);
    const { list, columns, board, preview } = layout;
    const { progress, chooser: { choice } } = this.#host;
    this.#drawHead(screen.region({ ...list, y: 0 }));
    drawTitles(screen, layout, choice.order);
    if (this.#numbers.length === 0) {
      screen.write(list.x + 2, list.y, "No level matches.", MUTED);
    }
    this.#cursor.visible(list.height).forEach((index, y) => {
      const row = screen.region({ ...list, y: list.y + y, height: 1 });
      drawRow(row, columns, progress, this.#numbers[index]!, index === this.#cursor.index);
    });
    if (this.#selected) drawPreview(screen.region(preview), board, progress, this.#selected);
    const foot = { x: list.x, y: screen.height - 2, width: screen.width, height: 1 };
    if (notice) screen.fill(foot);
    else screen.write(foot.x, foot.y, this.#orderText(), MUTED);
    drawNotice(screen.region(foot), notice);
    drawHints(screen, list.x, screen.height - 1, table.hints());
  }

  get #selected(): number | undefined {
    return this.#numbers[this.#cursor.index];
  }

  #layOut(window: Viewport): TableLayout {
    const levelsIn = (rows: number) => this.#cursor.visible(rows).map((at) => this.#numbers[at]!);
    return layOutTable(window, this.#host.progress, this.#host.settings, levelsIn);
  }

  /** Naming every level of a large pack takes a while. The names are remembered. */
  *#countSolved(): Generator<Reply | void> {
    const { progress } = this.#host;
    for (let number = 1; number <= progress.pack.count; number++) {
      progress.isSolved(number);
      yield;
    }
    this.#solvedCount = progress.solvedCount();
    yield {};
  }

  #drawHead(screen: Screen): void {
    const { progress, chooser: { choice } } = this.#host;
    const { count } = progress.pack;
    /** Returns the room that is left of it. */
    function writeAtRight(y: number, text: string): number {
      screen.write(screen.width - displayWidth(text), y, text, MUTED);
      return screen.width - displayWidth(text) - 1;
    }
    const solved = this.#solvedCount === undefined
      ? ""
      : `${grouped(this.#solvedCount)} of ${grouped(count)} solved`;
    screen.write(0, 0, truncate(progress.name, writeAtRight(0, solved)), TITLE);
    const room = writeAtRight(
      1,
      this.#numbers.length < count ? `${grouped(this.#numbers.length)} of ${grouped(count)}` : "",
    );
    const x = screen.write(0, 1, "Search ", KEY);
    if (this.#search.text === "") {
      screen.write(x, 1, truncate("name, author, number", room - x), MUTED);
    }
    this.#search.draw(screen.region({ x, y: 1, width: room - x, height: 1 }));
    screen.write(0, 2, "Show", KEY);
    screen.write(x, 2, briefFilterText(choice, progress) || "all levels");
  }

  #orderText(): string {
    const { progress: { targetName }, chooser: { choice: { order } } } = this.#host;
    const names: Partial<Record<Order, string>> = {
      best: "your best",
      target: targetName,
      gap: `the gap to ${targetName}`,
    };
    return order === "number" ? "" : `Sorted by ${names[order] ?? order}`;
  }

  #click(mouse: Mouse, { list, columns }: TableLayout): Outcome {
    const column = columns.findLast(({ x }) => x <= mouse.x - list.x);
    const titles = { ...list, y: list.y - 1, height: 1 };
    if (column && contains(titles, mouse)) return this.#sort(column.order);
    if (contains({ ...titles, y: 2 }, mouse)) return this.#askRatings();
    if (!contains(list, mouse)) return;
    const index = this.#cursor.visible(list.height)[mouse.y - list.y];
    if (index === this.#cursor.index) return this.#play();
    if (index !== undefined) this.#cursor.select(index, list.height);
  }

  #play(): Reply {
    return this.#selected === undefined ? {} : this.#host.play(this.#selected);
  }

  /** The cursor goes to that level; if it is not listed, to the next by number, or else the top. */
  #list(wanted: number | undefined): void {
    const { progress, chooser: { choice } } = this.#host;
    const numbers = this.#numbers = chosenLevels(choice, progress, this.#search.text);
    const isBrowsing = choice.order === "number" && this.#search.text === "";
    const index = numbers.findIndex((number) =>
      number === wanted || (isBrowsing && number > wanted!)
    );
    this.#cursor = new ListCursor(numbers.length, index);
  }

  #change(changes: Partial<LevelChoice>): Reply {
    this.#host.chooser.choice = { ...this.#host.chooser.choice, ...changes };
    this.#list(this.#selected);
    return {};
  }

  #sort(order: Order): Reply {
    this.#change({ order });
    if (order !== "number") this.#cursor = new ListCursor(this.#numbers.length);
    return {};
  }

  /** Through each difficulty alone, and then all of them. */
  #stepRating(by: 1 | -1): Reply {
    const steps = [undefined, ...RATINGS];
    const { difficulties } = this.#host.chooser.choice;
    const now = steps.indexOf(difficulties.at(by > 0 ? -1 : 0));
    const next = steps.at((now + by) % steps.length);
    return this.#change({ difficulties: next ? [next] : [] });
  }

  #askRatings(): Reply {
    const { difficulties } = this.#host.chooser.choice;
    return askRatings(difficulties, (difficulties) => this.#change({ difficulties }));
  }

  #clear(): Outcome {
    const [number, { progress }] = [this.#selected, this.#host];
    if (number === undefined) return;
    return askToClear(progress, number, () => {
      this.#solvedCount = progress.solvedCount();
      this.#list(number);
    });
  }
}

function after<T>(choices: readonly T[], choice: T): T {
  return choices[(choices.indexOf(choice) + 1) % choices.length]!;
}
