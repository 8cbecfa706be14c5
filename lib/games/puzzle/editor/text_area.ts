import type { Point } from "../../../core/grid.ts";
import { displayWidth } from "../../../core/text.ts";
import { TextBuffer } from "../../../shell/text_buffer.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";

export const TEXT_WIDTH = 51;

/** What a field may hold. */
export interface TextLimit {
  readonly length: number;
  readonly hasLines: boolean;
  /** Why a character cannot be stored, if it cannot. */
  problemWith?(character: string): string | undefined;
}

interface Row {
  readonly start: number;
  readonly characters: readonly string[];
}

/** Text being typed, over several rows if need be, that never outgrows its place in the file. */
export class TextArea extends TextBuffer {
  readonly limit: number;
  readonly #original: string;

  constructor(text: string, { length, hasLines, problemWith }: TextLimit) {
    const refuses = (character: string, before: string) =>
      forStoring(before + character).length > length
        ? `The limit is ${length} characters`
        : problemWith?.(character);
    super({ initial: forEditing(text), maxLength: length, hasLines, refuses });
    this.limit = length;
    this.#original = text;
  }

  /** Untouched text comes back exactly, odd line ends included. */
  get stored(): string {
    return this.text === forEditing(this.#original) ? this.#original : forStoring(this.text);
  }

  /** Joined to its letter, an accent fits a `.lvl`. Far past the limit, nothing is looked at. */
  override insert(text: string): boolean {
    return super.insert(text.slice(0, 4 * this.limit).normalize());
  }

  /** Moves the cursor a row up or down, and says whether there was such a row. */
  moveByRow(rows: 1 | -1): boolean {
    const { x, y } = this.#cursorIn(this.#rows());
    const target = this.#rows()[y + rows];
    if (target) this.cursor = target.start + fitting(target.characters.slice(0, -1), x);
    return target !== undefined;
  }

  /** Fills `screen`, scrolled so that the cursor shows. */
  draw(screen: Screen, style: Style, hasFocus: boolean): void {
    const rows = this.#rows();
    const cursor = this.#cursorIn(rows);
    const top = hasFocus ? Math.max(0, cursor.y - screen.height + 1) : 0;
    rows.slice(top).forEach(({ characters }, y) => {
      screen.write(0, y, characters.join("").trimEnd(), style);
    });
    if (hasFocus) screen.placeCursor(cursor.x, cursor.y - top);
  }

  /** Each row keeps the space or line end that closes it, so every character has a place. */
  #rows(): Row[] {
    const all = [...this.text, "\n"];
    const rows: Row[] = [];
    for (let start = 0; start < all.length;) {
      const rest = all.slice(start, start + fitting(all.slice(start), TEXT_WIDTH));
      const length = rest.indexOf("\n") + 1 || rest.lastIndexOf(" ") + 1 || rest.length;
      rows.push({ start, characters: rest.slice(0, length) });
      start += length;
    }
    return rows;
  }

  #cursorIn(rows: readonly Row[]): Point {
    const y = rows.findLastIndex(({ start }) => start <= this.cursor);
    const { start, characters } = rows[y]!;
    return { x: displayWidth(characters.slice(0, this.cursor - start).join("")), y };
  }
}

/** How many of the characters fit in that many columns. */
function fitting(characters: readonly string[], columns: number): number {
  const over = characters.findIndex((character) => (columns -= displayWidth(character)) < 0);
  return over < 0 ? characters.length : over;
}

function forEditing(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** A line end takes two characters of a level's room. */
function forStoring(text: string): string {
  return text.replaceAll("\n", "\r\n");
}
