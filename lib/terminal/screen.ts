import { clamp, type Point, type Rect, type Size } from "../core/grid.ts";
import { displayWidth } from "../core/text.ts";
import { cellGlyph, isWide, QUESTION_MARK } from "./glyphs.ts";
import type { Placement } from "./graphics/image.ts";
import { type Color, DEFAULT_COLOR, type Look, type Style } from "./style.ts";

/** A cell is four numbers, at these offsets. */
export const GLYPH = 0, FG = 1, BG = 2, EFFECTS = 3, CELL_LENGTH = 4;
export const BOLD = 1, INVERSE = 2, UNDERLINE = 4;
/** A bitmap shows in the cell, until something is written there. */
export const PIXELS = 8;
export const SPACE = 0x20;
/** The glyph of the cell under the right half of a wide character. */
export const RIGHT_HALF = 0;

/** Accents and Hangul in parts, as macOS spells file names. */
const DECOMPOSED = /[\u0300-\u036f\u1100-\u11ff\u3099\u309a]/;
const PIXEL_CELL = Int32Array.of(SPACE, DEFAULT_COLOR, DEFAULT_COLOR, PIXELS);

/** The cells of one frame, which a screen and its regions share. */
export interface Picture extends Size {
  readonly cells: Int32Array;
  cursor?: Point;
  hasWide?: boolean;
  /** Later ones cover earlier ones. */
  readonly bitmaps: Bitmap[];
  /** Something was drawn that would look better in pixels. */
  wantsPixels?: boolean;
  /** Something was drawn that looks otherwise at the next `beat` of the look. */
  moves?: boolean;
}

/** Images that cover `area` without a gap. They are placed in pixels from its corner. */
export interface Bitmap {
  readonly area: Rect;
  readonly placements: readonly Placement[];
}

/** A style as the numbers of a cell. Styles come in many shapes, and are slow to read for each. */
interface Ink {
  readonly fg: Color;
  readonly bg: Color;
  readonly effects: number;
}

/**
 * A grid of cells to draw on. Whatever falls outside is clipped, and whatever is not
 * harmless is replaced, so any text may be written anywhere. It takes its `displayWidth`.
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
    cells[GLYPH] = SPACE;
    for (let done = CELL_LENGTH; done < cells.length; done *= 2) cells.copyWithin(done, 0, done);
    return new Screen({ width, height, cells, bitmaps: [] }, look, { x: 0, y: 0, width, height });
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
    const showsWide = !this.look.ascii || this.look.keepsWide;
    const ink = this.#inkOf(style);
    for (const character of DECOMPOSED.test(text) ? text.normalize() : text) {
      const code = character.codePointAt(0)!;
      const glyph = cellGlyph(code, this.look.ascii);
      if (glyph !== QUESTION_MARK) this.#put(x++, y, glyph, ink);
      else if (isWide(code) && showsWide) x = this.#putWide(x, y, code, ink);
      else for (let left = displayWidth(character); left > 0; left--) this.#put(x++, y, glyph, ink);
    }
    return x;
  }

  fill(area: Rect, style: Style = {}, glyph = " "): void {
    const code = cellGlyph(glyph.codePointAt(0)!, this.look.ascii);
    const ink = this.#inkOf(style);
    const left = Math.max(0, area.x);
    const top = Math.max(0, area.y);
    const right = Math.min(this.width, area.x + area.width);
    const bottom = Math.min(this.height, area.y + area.height);
    if (left >= right || top >= bottom) return;
    for (let x = left; x < right; x++) this.#put(x, top, code, ink);
    const { cells } = this.picture;
    for (let y = top + 1; y < bottom; y++) {
      cells.copyWithin(this.#index(left, y), this.#index(left, top), this.#index(right, top));
    }
  }

  /** Copies a screen of the same look here. It is much quicker than drawing it again. */
  paste(x: number, y: number, source: Screen): void {
    const from = source.picture.cells;
    const to = this.picture.cells;
    this.picture.hasWide ||= source.picture.hasWide;
    const left = Math.max(0, -x);
    const length = (Math.min(source.width, this.width - x) - left) * CELL_LENGTH;
    const bottom = Math.min(source.height, this.height - y);
    for (let row = Math.max(0, -y); row < bottom; row++) {
      const start = source.#index(left, row);
      const target = this.#index(x + left, y + row);
      for (let i = 0; i < length; i++) to[target + i] = from[start + i]!;
    }
    for (const { placements } of source.picture.bitmaps) {
      this.region({ x, y, width: source.width, height: source.height }).showBitmap(placements);
    }
  }

  /** Fills this screen with images, which are placed in pixels from its top left corner. */
  showBitmap(placements: readonly Placement[]): void {
    const { width, height, picture } = this;
    picture.bitmaps.push({ area: { ...this.#origin, width, height }, placements });
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) picture.cells.set(PIXEL_CELL, this.#index(x, y));
    }
  }

  /** Shows the terminal's cursor there. It is hidden unless this is called. */
  placeCursor(x: number, y: number): void {
    if (this.#has(x, y)) this.picture.cursor = { x: this.#origin.x + x, y: this.#origin.y + y };
  }

  hideCursor(): void {
    this.picture.cursor = undefined;
  }

  /** Blanks what is left of any wide character that was half drawn over. */
  mendHalves(): void {
    const { cells, hasWide } = this.picture;
    for (let i = GLYPH; hasWide && i < cells.length; i += CELL_LENGTH) {
      if (isWide(cells[i]!) && cells[i + CELL_LENGTH] === RIGHT_HALF) i += CELL_LENGTH;
      else if (isWide(cells[i]!) || cells[i] === RIGHT_HALF) cells[i] = SPACE;
    }
  }

  /** The text alone, without trailing spaces. */
  rows(): string[] {
    this.mendHalves();
    return Array.from({ length: this.height }, (_, y) => {
      const codes = Array.from(
        { length: this.width },
        (_, x) => this.picture.cells[this.#index(x, y) + GLYPH]!,
      );
      return String.fromCodePoint(...codes.filter((code) => code !== RIGHT_HALF)).trimEnd();
    });
  }

  #has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  #index(x: number, y: number): number {
    return ((this.#origin.y + y) * this.picture.width + this.#origin.x + x) * CELL_LENGTH;
  }

  #inkOf({ fg = DEFAULT_COLOR, bg = DEFAULT_COLOR, bold, inverse, underline }: Style): Ink {
    const effects = (bold ? BOLD : 0) | (inverse ? INVERSE : 0) | (underline ? UNDERLINE : 0);
    const colored = this.look.depth !== "none";
    return { fg: colored ? fg : DEFAULT_COLOR, bg: colored ? bg : DEFAULT_COLOR, effects };
  }

  #putWide(x: number, y: number, code: number, ink: Ink): number {
    const isWhole = this.#has(x, y) && this.#has(x + 1, y);
    this.#put(x, y, isWhole ? code : SPACE, ink);
    this.#put(x + 1, y, isWhole ? RIGHT_HALF : SPACE, ink);
    this.picture.hasWide = true;
    return x + 2;
  }

  #put(x: number, y: number, glyph: number, { fg, bg, effects }: Ink): void {
    if (!this.#has(x, y)) return;
    const { cells } = this.picture;
    const index = this.#index(x, y);
    cells[index + GLYPH] = glyph;
    cells[index + FG] = fg;
    cells[index + BG] = bg;
    cells[index + EFFECTS] = effects;
  }
}
