/** A square of pixels that becomes half-block characters. */
import type { Point } from "../core/grid.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Color } from "../terminal/style.ts";
import { blend } from "./palette.ts";
import type { Inks } from "./sprite.ts";

export class Canvas {
  readonly side: number;
  readonly #pixels: Color[];

  constructor(side: number, background: Color) {
    this.side = side;
    this.#pixels = new Array<Color>(side * side).fill(background);
  }

  /** Letters without an ink leave their pixels alone. */
  stamp(letters: readonly string[], inks: Inks): void {
    letters.forEach((letter, i) => this.#pixels[i] = inks[letter] ?? this.#pixels[i]!);
  }

  /** Mixes a share of `hue` into every pixel, or those that `where` picks. */
  tint(hue: Color, share: number, where: (pixel: Point) => boolean = () => true): void {
    this.#pixels.forEach((old, i) => {
      const pixel = { x: i % this.side, y: Math.floor(i / this.side) };
      if (where(pixel)) this.#pixels[i] = blend(old, hue, share);
    });
  }

  colorAt({ x, y }: Point): Color {
    return this.#pixels[y * this.side + x]!;
  }

  drawOn(screen: Screen): void {
    for (let row = 0; row < this.side / 2; row++) {
      for (let x = 0; x < this.side; x++) {
        const upper = this.colorAt({ x, y: 2 * row });
        const lower = this.colorAt({ x, y: 2 * row + 1 });
        // Where a font's blocks fall short of the line, the lower half leaves the smaller seam.
        if (upper === lower) screen.write(x, row, " ", { bg: upper });
        else screen.write(x, row, "▄", { fg: lower, bg: upper });
      }
    }
  }
}
