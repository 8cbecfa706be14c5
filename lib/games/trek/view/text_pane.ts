/** The panels of running text: the log, and pages such as help. */
import { clamp, type Rect } from "../../../core/grid.ts";
import { displayWidth, wrap } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import { drawBox, drawFoot, type KeyHint } from "../../../shell/drawing.ts";
import { KEY, MUTED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { findCommand } from "../commands/table.ts";
import type { Line } from "../text/line.ts";
import { TONES } from "./styles.ts";

const LOG_LENGTH = 500;
/** A page that would leave less than this of the panels in view covers their whole width. */
const NARROWEST_SURROUND = 24;
const EDITING_HINTS: readonly KeyHint[] = [["Tab", "complete"], ["PgUp", "log"], ["↑", "history"]];

export class Log {
  readonly #lines: Line[] = [];
  /** Where the latest order begins. Older lines are dimmed. */
  #latest = 0;
  /** How many rows the player has scrolled back. */
  #back = 0;

  get length(): number {
    return this.#lines.length;
  }

  beginOrder(): void {
    this.#lines.splice(0, this.#lines.length - LOG_LENGTH);
    this.#latest = this.#lines.length;
  }

  add(...lines: readonly Line[]): void {
    this.#lines.push(...lines);
    this.#back = 0;
  }

  scroll(pages: number, area: Rect): void {
    const { hidden, back } = this.#layOut(area);
    this.#back = clamp(back - pages * (area.height - 3), 0, hidden);
  }

  /** An animation draws only the first `length` lines, so as not to give away its end. */
  draw(screen: Screen, area: Rect, hints: readonly KeyHint[], length?: number): void {
    const inside = drawBox(screen, area, "Log");
    const { rows, hidden, back } = this.#layOut(area, length);
    rows.slice(hidden - back).forEach(({ row, tone, isLatest }, y) => {
      inside.write(0, y, row, isLatest || back > 0 ? TONES[tone] : MUTED);
    });
    const unseen = rows.slice(0, hidden).filter(({ isLatest, tone }) =>
      isLatest && tone !== "typed"
    );
    const more = back > 0 ? `↓ ${back} more: PgDn` : `↑ ${unseen.length} more: PgUp`;
    if (back > 0 || unseen.length > 0) {
      screen.write(area.x + area.width - more.length - 4, area.y, ` ${more} `, WARNING);
    }
    drawFoot(screen, area, [...EDITING_HINTS, ...hints]);
  }

  #layOut(area: Rect, length?: number) {
    const rows = this.#lines.slice(0, length).flatMap(({ text, tone }, index) =>
      wrap(text, area.width - 4).map((row) => ({ row, tone, isLatest: index >= this.#latest }))
    );
    const hidden = Math.max(0, rows.length - (area.height - 2));
    return { rows, hidden, back: Math.min(this.#back, hidden) };
  }
}

/** Text laid over the panels. Unlike a dialog it leaves the command line live, and takes no key. */
export class Overlay {
  readonly #title: string;
  readonly #lines: readonly Line[];
  #top = 0;

  /** The first line is the title. */
  constructor([title, ...lines]: readonly Line[]) {
    this.#title = title?.text ?? "";
    this.#lines = lines;
  }

  scroll(pages: number, area: Rect): void {
    const { height, hidden, top } = this.#layOut(area);
    this.#top = clamp(top + pages * (height - 1), 0, hidden);
  }

  draw(screen: Screen, area: Rect): void {
    const { height, hidden, top } = this.#layOut(area);
    const longest = Math.max(...this.#lines.map(({ text }) => displayWidth(text)));
    const width = longest > area.width - NARROWEST_SURROUND ? area.width : longest;
    const scrolling: KeyHint[] = hidden > 0 ? [["PgUp PgDn", "scroll"]] : [];
    const hints: KeyHint[] = [...scrolling, ["Esc", "close, or just type a command"]];
    const inside = drawDialog(screen.region(area), this.#title, { width, height }, hints);
    this.#lines.slice(top, top + height).forEach(({ text }, y) => {
      inside.write(0, y, text);
      for (const { 0: word, index } of text.matchAll(/\b[A-Z]{3,}\b/g)) {
        if (findCommand(word)) inside.write(displayWidth(text.slice(0, index)), y, word, KEY);
      }
    });
  }

  #layOut(area: Rect) {
    const height = Math.min(this.#lines.length, area.height - 2);
    const hidden = this.#lines.length - height;
    return { height, hidden, top: Math.min(this.#top, hidden) };
  }
}
