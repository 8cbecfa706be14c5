import { clamp, type Point, type Rect, type Size } from "../core/grid.ts";
import { cellGlyph } from "./glyphs.ts";
import { DEFAULT_COLOR, type Look, type Style } from "./style.ts";

/** A cell is four numbers, at these offsets. */
export const GLYPH = 0, FG = 1, BG = 2, EFFECTS = 3, CELL_LENGTH = 4;
export const BOLD = 1, INVERSE = 2, UNDERLINE = 4;
export const SPACE = 0x20;

/** The cells of one frame, which a screen and its regions share. */
export interface Picture extends Size {
  readonly cells: Int32Array;
  cursor?: Point;
}

/**
 * A grid of cells to draw on. Whatever falls outside is clipped, and whatever is not one
 * harmless column wide is replaced, so any text may be written anywhere.
 */
export class Screen implements Size {
  readonly picture: Picture;
  readonly look: Look;
  readonly width: number;
  readonly height: number;
  readonly #origin: Point;

  private constructor(picture: Picture, look: Look, area: Rect) {
    this.picture = picture;
    this.look = look;
    this.width = area.width;
    this.height = area.height;
    this.#origin = area;
  }

  static blank({ width, height }: Size, look: Look): Screen {
    const cells = new Int32Array(width * height * CELL_LENGTH);
    for (let i = GLYPH; i < cells.length; i += CELL_LENGTH) cells[i] = SPACE;
    return new Screen({ width, height, cells }, look, { x: 0, y: 0, width, height });
  }

  /** A part of this screen, with its own top left corner at 0,0. */
  region(area: Rect): Screen {
    const x = clamp(area.x, 0, this.width);
    const y = clamp(area.y, 0, this.height);
    return new Screen(this.picture, this.look, {
      x: this.#origin.x + x,
      y: this.#origin.y + y,
      width: clamp(area.width, 0, this.width - x),
      height: clamp(area.height, 0, this.height - y),
    });
  }

  /** Writes one line of text, and returns the column after it. */
  write(x: number, y: number, text: string, style: Style = {}): number {
    for (const character of text) this.#put(x++, y, character.codePointAt(0)!, style);
    return x;
  }

  fill(area: Rect, style: Style = {}, glyph = " "): void {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        this.#put(x, y, glyph.codePointAt(0)!, style);
      }
    }
  }

  /** Copies a screen of the same look here. It is much quicker than drawing it again. */
  paste(x: number, y: number, source: Screen): void {
    const from = source.picture.cells;
    const to = this.picture.cells;
    const left = Math.max(0, -x);
    const length = (Math.min(source.width, this.width - x) - left) * CELL_LENGTH;
    const bottom = Math.min(source.height, this.height - y);
    for (let row = Math.max(0, -y); row < bottom; row++) {
      const start = source.#index(left, row);
      const target = this.#index(x + left, y + row);
      for (let i = 0; i < length; i++) to[target + i] = from[start + i]!;
    }
  }

  /** Shows the terminal's cursor there. It is hidden unless this is called. */
  placeCursor(x: number, y: number): void {
    if (this.#has(x, y)) this.picture.cursor = { x: this.#origin.x + x, y: this.#origin.y + y };
  }

  hideCursor(): void {
    this.picture.cursor = undefined;
  }

  /** The text alone, without trailing spaces. */
  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      const codes = Array.from(
        { length: this.width },
        (_, x) => this.picture.cells[this.#index(x, y) + GLYPH]!,
      );
      return String.fromCodePoint(...codes).trimEnd();
    });
  }

  #has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  #index(x: number, y: number): number {
    return ((this.#origin.y + y) * this.picture.width + this.#origin.x + x) * CELL_LENGTH;
  }

  #put(x: number, y: number, code: number, style: Style): void {
    if (!this.#has(x, y)) return;
    const { cells } = this.picture;
    const index = this.#index(x, y);
    const colored = this.look.depth !== "none";
    cells[index + GLYPH] = cellGlyph(code, this.look.ascii);
    cells[index + FG] = colored ? style.fg ?? DEFAULT_COLOR : DEFAULT_COLOR;
    cells[index + BG] = colored ? style.bg ?? DEFAULT_COLOR : DEFAULT_COLOR;
    cells[index + EFFECTS] = (style.bold ? BOLD : 0) | (style.inverse ? INVERSE : 0) |
      (style.underline ? UNDERLINE : 0);
  }
}
