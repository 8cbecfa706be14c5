import type { Point } from "../../../../core/grid.ts";
import { displayWidth, fitting, grouped } from "../../../../core/text.ts";
import { TextBuffer } from "../../../../shell/text_buffer.ts";
import type { Input } from "../../../../terminal/keys.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import type { Style } from "../../../../terminal/style.ts";

export const TEXT_WIDTH = 51;
/** Only a pack that was typed elsewhere has more. Each key would put a copy into the undo history. */
const LONGEST_EDITED = 10_000;
const TOO_LONG = `Over ${grouped(LONGEST_EDITED)} characters: it can only be cleared, by Ctrl-U`;

/** What a field may hold. */
export interface TextLimit {
  readonly length: number;
  readonly hasLines: boolean;
  /** Why a character cannot be stored, if it cannot. */
  problemWith?(character: string): string | undefined;
}

interface Row {
  readonly start: number;
  readonly text: string;
}

/** Text being typed, over several rows if need be, that never outgrows its place in the file. */
export class TextArea extends TextBuffer {
  readonly limit: number;
  readonly #original: string;
  readonly #initial: string;

  constructor(text: string, { length, hasLines, problemWith }: TextLimit) {
    const refuses = (character: string, before: string) =>
      forStoring(before + character).length > length
        ? `The limit is ${length} characters`
        : problemWith?.(character);
    super({ initial: forEditing(text), maxLength: length, hasLines, refuses });
    this.limit = length;
    this.#original = text;
    this.#initial = this.text;
    if (this.#isTooLong) this.cursor = 0;
  }

  /** Untouched text comes back exactly, odd line ends included. */
  get stored(): string {
    return this.text === this.#initial ? this.#original : forStoring(this.text);
  }

  override get refusal(): string | undefined {
    return this.#isTooLong ? TOO_LONG : super.refusal;
  }

  override handle(input: Input): void {
    if (!this.#isTooLong) super.handle(input);
    else if (input.type === "key" && input.key === "ctrl+u") this.text = "";
  }

  /** Joined to its letter, an accent fits a `.lvl`. Far past the limit, nothing is looked at. */
  override insert(text: string): boolean {
    return super.insert(text.slice(0, 4 * this.limit).normalize());
  }

  /** Moves the cursor a row up or down, and says whether there was such a row. */
  moveByRow(rows: 1 | -1): boolean {
    const all = this.#rows();
    const { x, y } = this.#cursorIn(all);
    const target = all[y + rows];
    if (target) this.cursor = target.start + fitting(target.text.replace(/.$/su, ""), x);
    return target !== undefined;
  }

  /** Fills `screen`, scrolled so that the cursor shows. */
  draw(screen: Screen, style: Style, hasFocus: boolean): void {
    const rows = this.#rows();
    const cursor = this.#cursorIn(rows);
    const top = hasFocus ? Math.max(0, cursor.y - screen.height + 1) : 0;
    rows.slice(top, top + screen.height).forEach(({ text }, y) => {
      screen.write(0, y, text.trimEnd(), style);
    });
    if (hasFocus) screen.placeCursor(cursor.x, cursor.y - top);
  }

  get #isTooLong(): boolean {
    return this.text.length > LONGEST_EDITED;
  }

  /** Each row keeps the space or line end that closes it, so every character has a place. */
  #rows(): Row[] {
    const all = `${this.text.slice(0, LONGEST_EDITED)}\n`;
    const rows: Row[] = [];
    for (let start = 0; start < all.length;) {
      const rest = all.slice(start, start + fitting(all.slice(start), TEXT_WIDTH));
      const length = rest.indexOf("\n") + 1 || rest.lastIndexOf(" ") + 1 || rest.length;
      rows.push({ start, text: rest.slice(0, length) });
      start += length;
    }
    return rows;
  }

  #cursorIn(rows: readonly Row[]): Point {
    const y = rows.findLastIndex(({ start }) => start <= this.cursor);
    const { start, text } = rows[y]!;
    return { x: displayWidth(text.slice(0, this.cursor - start)), y };
  }
}

function forEditing(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** A line end takes two characters of a level's room. */
function forStoring(text: string): string {
  return text.replaceAll("\n", "\r\n");
}
