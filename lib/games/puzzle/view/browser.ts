/** The list of a pack's levels, with search, filters and a preview. */
import { contains } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { grouped, truncate } from "../../../core/text.ts";
import { CANCEL } from "../../../shell/dialogs.ts";
import { centered, drawHints, writeWrapped } from "../../../shell/drawing.ts";
import type { Command, Dialog, Outcome, Reply, Status, Viewport } from "../../../shell/scene.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { ListCursor } from "../../../shell/list_cursor.ts";
import type { Settings } from "../../../shell/settings.ts";
import { GOOD, KEY, MUTED, SELECTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { BoardView } from "../art/board_view.ts";
import { highScoreText } from "../formats/high_scores.ts";
import { matchingLevels } from "../packs/level_filter.ts";
import { bestText, type PackProgress } from "../progress/pack_progress.ts";
import { DIFFICULTIES, difficultyName } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { DIFFICULTY_STYLES, drawLevelTitle } from "./sidebar.ts";

const FILTERS = [undefined, ...DIFFICULTIES.slice(1), "Unrated"] as const;
const LIST_WIDTH = { min: 40, max: 48 };
const GAP = 2;
const LIST_TOP = 4;
const ROWS_AROUND_PREVIEW = 5;

export class Browser implements Dialog {
  readonly #progress: PackProgress;
  readonly #settings: Settings;
  readonly #search = new LineEditor({ maxLength: 30 });
  readonly #play: (number: number) => Reply;
  #cursor: ListCursor;
  #filter = 0;
  #unsolvedOnly = false;
  #numbers: number[];

  constructor(
    progress: PackProgress,
    settings: Settings,
    current: number,
    play: (number: number) => Reply,
  ) {
    this.#play = play;
    this.#progress = progress;
    this.#settings = settings;
    this.#numbers = matchingLevels(progress.pack, "");
    this.#cursor = new ListCursor(this.#numbers.length, current - 1);
  }

  get commands(): Command[] {
    const solved = this.#unsolvedOnly ? "solved too" : "unsolved only";
    // deno-fmt-ignore
    return [
      { name: "easier", keys: "left", label: "difficulty", run: () => this.#refilter(-1) },
      { name: "harder", keys: "right", label: "difficulty", run: () => this.#refilter(1) },
      { name: "unsolved", keys: "tab", label: solved, run: () => this.#refilter(0, !this.#unsolvedOnly) },
      { name: "play", keys: "enter", label: "play", run: () => this.#choose() },
      { ...CANCEL, label: "back" },
    ];
  }

  handle(input: Input, viewport: Viewport): Outcome {
    const { list } = this.#layOut(viewport);
    if (this.#cursor.handle(input, list.height)) return;
    const searched = this.#search.text;
    this.#search.handle(input);
    if (this.#search.text !== searched) this.#refilter();
    if (input.type !== "mouse" || input.action !== "press" || !contains(list, input)) return;
    const index = this.#cursor.visible(list.height)[input.y - list.y];
    if (index === this.#cursor.index) return this.#choose();
    if (index !== undefined) this.#cursor.select(index, list.height);
  }

  draw(screen: Screen, { table }: Status): void {
    const { view, whole, list } = this.#layOut(screen);
    screen.fill({ x: 0, y: 0, width: screen.width, height: screen.height });
    this.#drawFilters(screen.region({ ...whole, width: list.width }));
    this.#drawList(screen.region(list), this.#cursor.visible(list.height));
    const preview = { ...whole, x: whole.x + list.width + GAP, width: view.size.width };
    this.#drawPreview(screen.region(preview), view);
    drawHints(screen, whole.x + 1, screen.height - 1, [["↑↓", "choose"], ...table.hints()]);
  }

  #layOut(window: Viewport) {
    const { height, look } = window;
    const space = {
      width: window.width - LIST_WIDTH.min - GAP,
      height: height - ROWS_AROUND_PREVIEW,
    };
    const view = BoardView.fitting(space, look, this.#settings.current.artSize);
    const width = Math.min(window.width - view.size.width - GAP, LIST_WIDTH.max);
    const whole = centered(window, { width: width + GAP + view.size.width, height });
    return { view, whole, list: { x: whole.x, y: LIST_TOP, width, height: height - LIST_TOP - 2 } };
  }

  get #selected(): number | undefined {
    return this.#numbers[this.#cursor.index];
  }

  #choose(): Outcome {
    if (this.#selected !== undefined) return this.#play(this.#selected);
  }

  #refilter(harderBy = 0, unsolvedOnly = this.#unsolvedOnly): void {
    this.#filter = (this.#filter + harderBy + FILTERS.length) % FILTERS.length;
    this.#unsolvedOnly = unsolvedOnly;
    const { pack } = this.#progress;
    const difficulty = FILTERS[this.#filter];
    const typedNumber = Number(this.#search.text);
    const kept = pack.has(typedNumber) ? typedNumber : this.#selected;
    this.#numbers = matchingLevels(pack, this.#search.text).filter((number) =>
      (!difficulty || difficultyName(pack.summary(number).difficulty) === difficulty) &&
      !(this.#unsolvedOnly && this.#progress.isSolved(number))
    );
    this.#cursor = new ListCursor(this.#numbers.length, this.#numbers.indexOf(kept ?? 0));
  }

  #drawFilters(screen: Screen): void {
    const { pack, name } = this.#progress;
    const count = `${grouped(this.#numbers.length)} of ${grouped(pack.count)}`;
    screen.write(1, 0, truncate(name, screen.width - count.length - 2), TITLE);
    screen.write(screen.width - count.length, 0, count, MUTED);
    const x = screen.write(1, 1, "Search ", KEY);
    if (this.#search.text === "") screen.write(x, 1, "type a name, author or number", MUTED);
    this.#search.draw(screen.region({ x, y: 1, width: screen.width, height: 1 }));
    const difficulty = FILTERS[this.#filter];
    const after = screen.write(
      screen.write(1, 2, "Show   ", KEY),
      2,
      difficulty ?? "any difficulty",
      difficulty && DIFFICULTY_STYLES[difficulty],
    );
    if (this.#unsolvedOnly) screen.write(after, 2, ", unsolved only");
    screen.write(0, 3, "─".repeat(screen.width), MUTED);
  }

  #drawList(screen: Screen, indexes: readonly number[]): void {
    const { pack } = this.#progress;
    const digits = String(pack.count).length;
    const difficultyX = screen.width - "Unrated".length;
    if (indexes.length === 0) screen.write(1, 0, "No level matches.", MUTED);
    indexes.forEach((index, y) => {
      const number = this.#numbers[index]!;
      const { name, difficulty } = pack.summary(number);
      const selected = index === this.#cursor.index ? SELECTED : undefined;
      const rating = difficultyName(difficulty);
      screen.fill({ x: 0, y, width: screen.width, height: 1 }, selected);
      if (this.#progress.isSolved(number)) screen.write(1, y, "✓", selected ?? GOOD);
      const x = screen.write(3, y, String(number).padStart(digits), selected ?? MUTED) + 1;
      screen.write(x, y, truncate(name.trim(), difficultyX - x - 1), selected);
      screen.write(difficultyX, y, rating, selected ?? DIFFICULTY_STYLES[rating]);
    });
  }

  #drawPreview(screen: Screen, view: BoardView): void {
    const number = this.#selected;
    if (number === undefined) return;
    const text = screen.region({ x: 3, y: 0, width: screen.width, height: screen.height });
    try {
      const level = this.#progress.pack.level(number);
      drawLevelTitle(text, 0, level);
      view.draw(screen.region({ x: 0, y: 3, ...view.size }), { position: Position.of(level) });
      const best = bestText(this.#progress.best(number));
      const record = highScoreText(this.#progress.worldRecord(number));
      const par = highScoreText(level.par);
      const scores = [best && `Best ${best}`, record && `Record ${record}`, par && `Par ${par}`];
      text.write(0, 3 + view.size.height, scores.filter((score) => score).join(" · "));
      text.write(0, 2, level.chapter ?? "", MUTED);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      writeWrapped(text, 0, error.message, WARNING);
    }
  }
}
