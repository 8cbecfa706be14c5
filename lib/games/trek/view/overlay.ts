import { clamp, type Rect } from "../../../core/grid.ts";
import { displayWidth } from "../../../core/text.ts";
import { drawDialog } from "../../../shell/dialogs.ts";
import type { KeyHint } from "../../../shell/scene.ts";
import { KEY } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { findCommand } from "../commands/table.ts";
import type { Line } from "../text/line.ts";

/** A page that would leave less than this of the panels in view covers their whole width. */
const NARROWEST_SURROUND = 24;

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

  scroll(rows: number, area: Rect): void {
    const { hidden, top } = this.#layOut(area);
    this.#top = clamp(top + rows, 0, hidden);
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
