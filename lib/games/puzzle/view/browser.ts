/** The list of a pack's levels, with search, filters and a preview. */
import { contains, type Rect } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { grouped, truncate } from "../../../core/text.ts";
import { centered, drawHints, writeWrapped } from "../../../shell/drawing.ts";
import type { Dialog } from "../../../shell/scene.ts";
import { LineEditor } from "../../../shell/line_editor.ts";
import { ListCursor } from "../../../shell/list_cursor.ts";
import type { Settings } from "../../../shell/settings.ts";
import { GOOD, KEY, MUTED, SELECTED, TITLE, WARNING } from "../../../shell/theme.ts";
import type { Input, Mouse } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { BoardView } from "../art/board_view.ts";
import { highScoreText } from "../formats/high_scores.ts";
import { matchingLevels } from "../packs/level_filter.ts";
import { bestText, type PackProgress } from "../progress/pack_progress.ts";
import { DIFFICULTIES, difficultyName } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { DIFFICULTY_STYLES, drawLevelTitle } from "./panel.ts";

const FILTERS = [undefined, ...DIFFICULTIES.slice(1), "Unrated"] as const;
const LIST_WIDTH = { min: 40, max: 48 };
const GAP = 2;
const LIST_TOP = 4;
const ROWS_AROUND_PREVIEW = 5;

type Answer = ReturnType<Dialog["handle"]>;

export class Browser implements Dialog {
  readonly #progress: PackProgress;
  readonly #settings: Settings;
  readonly #search = new LineEditor({ maxLength: 30 });
  readonly #cursor: ListCursor;
  #filter = 0;
  #unsolvedOnly = false;
  #numbers: number[];
  #list?: { area: Rect; indexes: number[] };

  constructor(progress: PackProgress, settings: Settings, current: number) {
    this.#progress = progress;
    this.#settings = settings;
    this.#numbers = matchingLevels(progress.pack, "");
    this.#cursor = new ListCursor(this.#numbers.length, current - 1);
  }

  handle(input: Input): Answer {
    if (this.#cursor.handle(input)) return "stay";
    if (input.type === "mouse") return this.#click(input);
    const searched = this.#search.text;
    switch (input.key) {
      case "escape":
        return "close";
      case "enter":
        return this.#choose();
      case "left":
      case "right":
        this.#filter = (this.#filter + (input.key === "right" ? 1 : FILTERS.length - 1)) %
          FILTERS.length;
        break;
      case "tab":
        this.#unsolvedOnly = !this.#unsolvedOnly;
        break;
      default:
        this.#search.handle(input);
        if (this.#search.text === searched) return "stay";
    }
    this.#refilter();
    return "stay";
  }

  draw(screen: Screen): void {
    screen.fill({ x: 0, y: 0, width: screen.width, height: screen.height });
    const space = {
      width: screen.width - LIST_WIDTH.min - GAP,
      height: screen.height - ROWS_AROUND_PREVIEW,
    };
    const view = BoardView.fitting(space, screen.look, this.#settings.current.artSize);
    const width = Math.min(screen.width - view.size.width - GAP, LIST_WIDTH.max);
    const whole = centered(screen, { width: width + GAP + view.size.width, height: screen.height });
    const left = screen.region({ ...whole, width });
    this.#drawFilters(left);
    const area = { x: whole.x, y: LIST_TOP, width, height: screen.height - LIST_TOP - 2 };
    this.#list = { area, indexes: this.#cursor.visible(area.height) };
    this.#drawList(screen.region(area), this.#list.indexes);
    this.#drawPreview(
      screen.region({ ...whole, x: whole.x + width + GAP, width: view.size.width }),
      view,
    );
    drawHints(screen, whole.x + 1, screen.height - 1, [
      ["↑↓", "choose"],
      ["←→", "difficulty"],
      ["Tab", this.#unsolvedOnly ? "solved too" : "unsolved only"],
      ["Enter", "play"],
      ["Esc", "back"],
    ]);
  }

  get #selected(): number | undefined {
    return this.#numbers[this.#cursor.index];
  }

  #choose(): Answer {
    return this.#selected === undefined ? "stay" : { command: `level ${this.#selected}` };
  }

  #click(mouse: Mouse): Answer {
    if (mouse.action !== "press" || !this.#list || !contains(this.#list.area, mouse)) return "stay";
    const index = this.#list.indexes[mouse.y - this.#list.area.y];
    if (index === this.#cursor.index) return this.#choose();
    if (index !== undefined) this.#cursor.select(index);
    return "stay";
  }

  #refilter(): void {
    const { pack } = this.#progress;
    const difficulty = FILTERS[this.#filter];
    const typedNumber = Number(this.#search.text);
    const kept = pack.has(typedNumber) ? typedNumber : this.#selected;
    this.#numbers = matchingLevels(pack, this.#search.text).filter((number) =>
      (!difficulty || difficultyName(pack.summary(number).difficulty) === difficulty) &&
      !(this.#unsolvedOnly && this.#progress.isSolved(number))
    );
    this.#cursor.reset(this.#numbers.length, this.#numbers.indexOf(kept ?? 0));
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
