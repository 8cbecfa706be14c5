/** The panels of running text: the log, and pages such as help. */
import { clamp, type Rect } from "../../../core/grid.ts";
import { wrap } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import { drawBox, drawHints, hintsWidth, type KeyHint } from "../../../shell/drawing.ts";
import { KEY, MUTED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { findCommand } from "../commands/table.ts";
import type { Line } from "../text/line.ts";
import { TONES } from "./styles.ts";

const LOG_LENGTH = 500;
/** A page that would leave less than this of the panels in view covers their whole width. */
const NARROWEST_SURROUND = 24;
const LOG_HINTS: readonly KeyHint[] = [
  ["Tab", "complete"],
  ["PgUp", "log"],
  ["↑", "history"],
  ["?", "help"],
  ["Esc", "leave"],
];

export class Log {
  readonly #lines: Line[] = [];
  /** Where the latest order begins. Older lines are dimmed. */
  #latest = 0;
  /** How many rows the player has scrolled back. */
  #back = 0;
  #page = 1;

  get length(): number {
    return this.#lines.length;
  }

  beginOrder(): void {
    this.#lines.splice(0, this.#lines.length - LOG_LENGTH);
    this.#latest = this.#lines.length;
  }

  add(lines: readonly Line[]): void {
    this.#lines.push(...lines);
    this.#back = 0;
  }

  scroll(pages: number): void {
    this.#back = Math.max(0, this.#back - pages * this.#page);
  }

  /** An animation draws only the first `length` lines, so as not to give away its end. */
  draw(screen: Screen, area: Rect, length = this.length): void {
    const inside = drawBox(screen, area, "Log");
    const rows = this.#lines.slice(0, length).flatMap(({ text, tone }, index) =>
      wrap(text, inside.width).map((row) => ({ row, tone, isLatest: index >= this.#latest }))
    );
    this.#page = inside.height - 1;
    this.#back = clamp(this.#back, 0, rows.length - inside.height);
    const top = Math.max(0, rows.length - inside.height - this.#back);
    rows.slice(top, top + inside.height).forEach(({ row, tone, isLatest }, y) => {
      inside.write(0, y, row, isLatest || this.#back > 0 ? TONES[tone] : MUTED);
    });
    const unseen = rows.slice(0, top).filter(({ isLatest, tone }) => isLatest && tone !== "typed");
    const more = this.#back > 0 ? `↓ ${this.#back} more: PgDn` : `↑ ${unseen.length} more: PgUp`;
    if (this.#back > 0 || unseen.length > 0) {
      screen.write(area.x + area.width - more.length - 4, area.y, ` ${more} `, WARNING);
    }
    drawFoot(screen, area, LOG_HINTS);
  }
}

/** Text laid over the panels. The command line stays live beneath it, so no key is swallowed. */
export class Page {
  readonly #title: string;
  readonly #lines: readonly Line[];
  #top = 0;
  #page = 1;

  /** The first line is the title. */
  constructor([title, ...lines]: readonly Line[]) {
    this.#title = title?.text ?? "";
    this.#lines = lines;
  }

  scroll(pages: number): void {
    this.#top += pages * this.#page;
  }

  draw(screen: Screen, area: Rect): void {
    const height = Math.min(this.#lines.length, area.height - 2);
    const hidden = this.#lines.length - height;
    this.#page = height - 1;
    this.#top = clamp(this.#top, 0, hidden);
    const longest = Math.max(...this.#lines.map(({ text }) => text.length));
    const width = longest > area.width - NARROWEST_SURROUND ? area.width : longest;
    const scrolling: KeyHint[] = hidden > 0 ? [["PgUp PgDn", "scroll"]] : [];
    const hints: KeyHint[] = [...scrolling, ["Esc", "close, or just type a command"]];
    const inside = drawDialog(screen.region(area), this.#title, { width, height }, hints);
    this.#lines.slice(this.#top, this.#top + height).forEach(({ text }, y) => {
      inside.write(0, y, text);
      for (const { 0: word, index } of text.matchAll(/\b[A-Z]{3,}\b/g)) {
        if (findCommand(word)) inside.write(index, y, word, KEY);
      }
    });
  }
}

function drawFoot(screen: Screen, area: Rect, hints: readonly KeyHint[]): void {
  const shown = [...hints];
  while (hintsWidth(shown) > area.width - 6) shown.splice(-3, 1);
  const foot = {
    x: area.x + 2,
    y: area.y + area.height - 1,
    width: hintsWidth(shown) + 2,
    height: 1,
  };
  screen.fill(foot);
  drawHints(screen.region(foot), 1, 0, shown);
}
