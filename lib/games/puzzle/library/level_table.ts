/** The table of all packs' levels and scores, with search, filters and a preview. */
import { contains } from "../../../core/grid.ts";
import { displayWidth, grouped, truncate } from "../../../core/text.ts";
import { BACK } from "../../../shell/commands.ts";
import { drawHints, drawNotice, writeWrapped } from "../../../shell/drawing.ts";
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
import { runSlice } from "../../../shell/slices.ts";
import { KEY, MUTED, TITLE } from "../../../shell/theme.ts";
import type { Input, Mouse } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { toEnd, type Work } from "../packs/verdict.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { askRatings } from "./ask_ratings.ts";
import { type LevelChoice, type Order, ORDERS, SHOWN } from "../saves.ts";
import type { Catalog, Entry } from "./catalog.ts";
import { askToClear } from "./clearing.ts";
import { briefFilterText, orderText, RATINGS, viewName } from "./level_choice.ts";
import type { LevelChooser } from "./level_chooser.ts";
import { searchTest, searchTextsOf } from "./search.ts";
import {
  drawPreview,
  drawRow,
  drawTitles,
  layOutTable,
  MARKS,
  orderOf,
  type TableLayout,
} from "./table_view.ts";

export interface TableHost {
  readonly settings: Settings;
  readonly chooser: LevelChooser;
  play(entry: Entry): Reply;
}

const HELP: Scene["help"] = {
  title: "The table of levels",
  about: [
    "Type words in any order: of a name, an author, a pack or a record's holder, or a level's " +
    "number. @MB finds only MB's records. Scores are moves/shots. As you play, next and previous " +
    "follow this list.",
  ],
  more: [
    [MARKS.better[0], "beats the world record, or par where there is none"],
    [MARKS.equal[0], "equals it"],
    [MARKS.worse[0], "won"],
    [MARKS.helped[0], "won with help"],
    ["K E M H D", "Kids, Easy, Medium, Hard, Deadly; U is unrated"],
  ],
};

/** The gap comes with its view. */
const SORTED_BY = ORDERS.filter((order) => order !== "gap");
/** More are listed and counted beside the table, which opens first. */
const MOST_AT_ONCE = 2500;

export class LevelTable implements Scene {
  readonly usesMouse = true;
  readonly help = HELP;
  readonly #host: TableHost;
  readonly #current: Entry;
  readonly #catalog: Catalog;
  readonly #search = new LineEditor({ maxLength: 60 });
  #cursor = new ListCursor(0);
  /** The levels that the filters leave, and those of them that the search does. */
  #chosen: readonly Entry[] = [];
  #rows: readonly Entry[] = [];
  /** Thousands of wins take a while to read. Whatever needs the rows finishes this first. */
  #listing?: Work<void>;
  /** None until every level has been looked at. */
  #solvedCount?: number;

  constructor(host: TableHost, current: Entry) {
    this.#host = host;
    this.#current = current;
    this.#catalog = host.chooser.catalogAround(current.progress);
    host.chooser.search = "";
    this.#catalog.packs.forEach(searchTextsOf); // So that the first letter need not wait.
    if (this.#catalog.entries.length <= MOST_AT_ONCE) this.#countSolved();
    this.#list(current);
  }

  get commands(): Command[] {
    const { order } = this.#host.chooser.choice;
    const rating = { label: "rating", help: "one difficulty after another" };
    const views = this.#views.map((shown) => viewName(shown, this.#subject) || "all levels");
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
        help: views.join(", "),
        run: () => this.#nextView(),
      },
      {
        name: "sort",
        keys: "ctrl+s",
        label: "sort",
        help: "the next order; or click a column's title",
        run: () => this.#change({ order: after<Order>(SORTED_BY, order) }),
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
      { ...BACK, keys: "escape" },
    ];
  }

  get job(): Job | undefined {
    const listing = this.#listing;
    if (listing) return { key: listing, run: () => thenRedraw(listing) };
    if (this.#solvedCount !== undefined) return undefined;
    return { key: this, run: () => thenRedraw(this.#countInSteps()) };
  }

  handle(input: Input, viewport: Viewport): Outcome {
    const selected = this.#settled();
    const layout = this.#layOut(viewport);
    if (this.#cursor.handle(input, layout.list.height)) return {};
    if (input.type === "mouse") {
      return input.action === "press" ? this.#click(input, layout) : undefined;
    }
    const searched = this.#search.text;
    this.#search.handle(input);
    if (this.#search.text !== searched) this.#find(selected);
    return {};
  }

  draw(screen: Screen, { table, notice }: Status): void {
    const layout = this.#layOut(screen);
    const { list, columns, board, preview } = layout;
    const { choice } = this.#host.chooser;
    const selected = this.#rows[this.#cursor.index];
    this.#drawHead(screen.region({ ...list, y: 0 }), selected);
    drawTitles(screen, layout, choice.order);
    if (!selected) {
      const area = { ...list, x: list.x + 2, width: list.width - 2 };
      writeWrapped(screen.region(area), 0, this.#whyEmpty(), MUTED);
    }
    this.#cursor.visible(list.height).forEach((index, y) => {
      const row = screen.region({ ...list, y: list.y + y, height: 1 });
      drawRow(row, columns, this.#rows[index]!, index === this.#cursor.index);
    });
    if (selected && preview) drawPreview(screen.region(preview), board, selected);
    const foot = { x: list.x, y: screen.height - 2, width: screen.width, height: 1 };
    const order = orderText(choice, this.#subject);
    if (notice) screen.fill(foot);
    else if (order) screen.write(foot.x, foot.y, `Sorted ${order}`, MUTED);
    drawNotice(screen.region(foot), notice);
    drawHints(screen, list.x, screen.height - 1, table.hints());
  }

  /** The pack whose words for a target stand for all. */
  get #subject(): PackProgress {
    return this.#catalog.packs.find((it) => it.hasWorldRecords) ?? this.#current.progress;
  }

  /** Those that can hold any level. */
  get #views(): LevelChoice["shown"][] {
    const { added, changed, lost } = this.#catalog.news;
    const isOffered: Partial<Record<LevelChoice["shown"], boolean>> = {
      records: this.#subject.hasWorldRecords,
      new: added.size + changed.size > 0,
      lost: lost.size > 0,
    };
    return SHOWN.filter((shown) => isOffered[shown] ?? true);
  }

  /** The selected level, once the list is whole. */
  #settled(): Entry | undefined {
    if (this.#listing) toEnd(this.#listing);
    return this.#rows[this.#cursor.index];
  }

  #layOut(window: Viewport): TableLayout {
    const { packs } = this.#catalog;
    const { order, shown } = this.#host.chooser.choice;
    return layOutTable(window, this.#host.settings, {
      packs,
      isMixed: packs.length > 1 && (order !== "number" || !["all", "unsolved"].includes(shown)),
      entriesIn: (rows) => this.#cursor.visible(rows).map((at) => this.#rows[at]!),
    });
  }

  /** Naming every level takes a while. The names are remembered. */
  *#countInSteps(): Work<void> {
    for (const { progress, number } of this.#catalog.entries) yield void progress.isSolved(number);
    this.#countSolved();
  }

  #countSolved(): void {
    this.#solvedCount = this.#catalog.packs.reduce((sum, it) => sum + it.solvedCount(), 0);
  }

  #whyEmpty(): string {
    if (this.#listing) return "Reading your scores…";
    const { shown } = this.#host.chooser.choice;
    if (shown === "records" && this.#current.progress.player.initials === "") {
      return "No level matches. Records go by your initials, which the settings do not have yet.";
    }
    // The view lasts from an earlier day, and is easily forgotten.
    return shown === "all"
      ? "No level matches."
      : "No level matches in this view. Tab shows the next.";
  }

  #drawHead(screen: Screen, selected: Entry | undefined): void {
    const count = this.#catalog.entries.length;
    /** Returns the room that is left of it. */
    function writeAtRight(y: number, text: string): number {
      screen.write(screen.width - displayWidth(text), y, text, MUTED);
      return screen.width - displayWidth(text) - 1;
    }
    const solved = this.#solvedCount === undefined
      ? ""
      : `${grouped(this.#solvedCount)} of ${grouped(count)} solved`;
    const { name } = (selected ?? this.#current).progress;
    screen.write(0, 0, truncate(name, writeAtRight(0, solved)), TITLE);
    const isFiltered = !this.#listing && this.#rows.length < count;
    const left = isFiltered ? `${grouped(this.#rows.length)} of ${grouped(count)}` : "";
    const room = writeAtRight(1, left);
    const x = screen.write(0, 1, "Search ", KEY);
    if (this.#search.text === "") {
      const words = [
        "name",
        ...this.#subject.hasWorldRecords ? ["@holder"] : [],
        "author",
        "number",
      ];
      screen.write(x, 1, words.slice(0, isFiltered ? 2 : undefined).join(", "), MUTED);
    }
    this.#search.draw(screen.region({ x, y: 1, width: room - x, height: 1 }));
    screen.write(0, 2, "Show", KEY);
    const packs = this.#catalog.packs.length;
    const all = packs > 1 ? `all levels of ${packs} packs` : "all levels";
    screen.write(x, 2, briefFilterText(this.#host.chooser.choice, this.#subject) || all);
  }

  #click(mouse: Mouse, { list, columns }: TableLayout): Outcome {
    const column = columns.findLast(({ x }) => x <= mouse.x - list.x);
    const titles = { ...list, y: list.y - 1, height: 1 };
    if (column && contains(titles, mouse)) return this.#change({ order: orderOf(column) });
    if (contains({ ...titles, y: 2 }, mouse)) return this.#nextView();
    if (!contains(list, mouse)) return;
    const index = this.#cursor.visible(list.height)[mouse.y - list.y];
    if (index === this.#cursor.index) return this.#play();
    if (index !== undefined) this.#cursor.select(index, list.height);
  }

  #play(): Reply {
    const selected = this.#settled();
    if (!selected) return {};
    const reply = this.#host.play(selected);
    // A number only leads to its level.
    if (this.#rows.length > 1 && !this.#typedNumber) this.#host.chooser.search = this.#search.text;
    return reply;
  }

  get #typedNumber(): number | undefined {
    return Number(/(?:^|\s)(\d+)\s*$/.exec(this.#search.text)?.[1]) || undefined;
  }

  #list(wanted: Entry | undefined): void {
    this.#rows = [];
    this.#cursor = new ListCursor(0);
    const listing = this.#listing = this.#listed(wanted);
    const { difficulties, shown, order } = this.#host.chooser.choice;
    const isQuick = this.#catalog.entries.length <= MOST_AT_ONCE ||
      (difficulties.length === 0 && shown === "all" && order === "number");
    if (isQuick) toEnd(listing);
    else runSlice(listing);
  }

  *#listed(wanted: Entry | undefined): Work<void> {
    this.#chosen = yield* this.#host.chooser.list(this.#current.progress);
    this.#find(wanted);
    this.#listing = undefined;
  }

  /** The cursor goes to a typed number, or to `wanted`; failing that to the next level, or the top. */
  #find(wanted: Entry | undefined): void {
    const catalog = this.#catalog;
    const { text } = this.#search;
    const rows = this.#rows = this.#chosen.filter(searchTest(text, catalog.packs.length > 1));
    const typed = this.#typedNumber;
    const sought = typed ? { progress: this.#current.progress, number: typed } : wanted;
    const isBrowsing = this.#host.chooser.choice.order === "number" && text === "";
    const place = sought && isBrowsing ? catalog.indexOf(sought) : Infinity;
    let index = sought && !isBrowsing
      ? rows.findIndex((it) => it.number === sought.number && it.progress === sought.progress)
      : rows.findIndex((it) => catalog.indexOf(it) >= place);
    if (index < 0 && typed) index = rows.findIndex(({ number }) => number === typed);
    this.#cursor = new ListCursor(rows.length, index);
  }

  /** The cursor stays on its level, unless the order is a new one. */
  #change(changes: Partial<LevelChoice>): Reply {
    const { chooser } = this.#host;
    const selected = this.#rows[this.#cursor.index] ?? this.#current;
    const old = chooser.choice;
    const { order, shown } = chooser.choice = { ...old, ...changes };
    const isNewView = shown !== old.shown && !["all", "unsolved"].includes(shown);
    const startsAtTop = isNewView || (order !== old.order && order !== "number");
    const isBackToAll = shown !== old.shown && shown === "all";
    this.#list(startsAtTop ? undefined : isBackToAll ? this.#current : selected);
    return {};
  }

  #nextView(): Reply {
    const { choice } = this.#host.chooser;
    const shown = after(this.#views, choice.shown);
    const order = shown === "worse" ? "gap" : choice.order === "gap" ? "number" : choice.order;
    return this.#change({ shown, order });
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
    const selected = this.#settled();
    if (!selected) return;
    return askToClear(selected.progress, selected.number, () => {
      this.#countSolved();
      this.#list(selected);
    });
  }
}

function* thenRedraw(work: Work<void>): Generator<Reply | void> {
  // Not `yield*`, through which an aborted job would end work that a key is about to finish.
  while (!work.next().done) yield;
  yield {};
}

function after<T>(choices: readonly T[], choice: T): T {
  return choices[(choices.indexOf(choice) + 1) % choices.length]!;
}
