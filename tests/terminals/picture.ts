/** Finding things in a picture by their colour, in ways that hold for any art and any palette. */
import type { Point, Rect } from "../../lib/core/grid.ts";

export type Color = (red: number, green: number, blue: number) => boolean;

export interface Patch extends Rect {
  readonly pixels: number;
  readonly centre: Point;
}

/** A patch reaches this far across other colours, such as the outlines within a tank. */
const GAP = 4;

/** A part of an X screen, whose pixels are blue, green, red and a spare byte. */
export class Picture {
  constructor(readonly bytes: Uint8Array, readonly stride: number, readonly area: Rect) {}

  crop(area: Rect): Picture {
    return new Picture(this.bytes, this.stride, area);
  }

  /** The share of the area that has that colour. */
  share(color: Color): number {
    let count = 0;
    this.#scan(color, () => count++);
    return count / Math.max(1, this.area.width * this.area.height);
  }

  shades(color: Color): number {
    const shades = new Set<number>();
    this.#scan(color, (_x, _y, rgb) => shades.add(rgb));
    return shades.size;
  }

  /** The largest first. */
  patches(color: Color): Patch[] {
    const width = this.stride / 4;
    const unvisited = new Uint8Array(this.bytes.length / 4);
    this.#scan(color, (x, y) => unvisited[y * width + x] = 1);
    const patches: Patch[] = [];
    for (let first = unvisited.indexOf(1); first >= 0; first = unvisited.indexOf(1, first)) {
      patches.push(takePatch(unvisited, width, first));
    }
    return patches.sort((a, b) => b.pixels - a.pixels);
  }

  rgb(): Uint8Array {
    const rgb: number[] = [];
    this.#scan(() => true, (_x, _y, pixel) => rgb.push(pixel >> 16, pixel >> 8, pixel));
    return new Uint8Array(rgb);
  }

  #scan(color: Color, found: (x: number, y: number, rgb: number) => void): void {
    const { bytes, area } = this;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x, at = y * this.stride + x * 4; x < area.x + area.width; x++, at += 4) {
        const red = bytes[at + 2]!, green = bytes[at + 1]!, blue = bytes[at]!;
        if (color(red, green, blue)) found(x, y, red << 16 | green << 8 | blue);
      }
    }
  }
}

/** Clears the pixels that are joined to `first`. */
function takePatch(unvisited: Uint8Array, rowLength: number, first: number): Patch {
  const steps = [1, GAP, rowLength, GAP * rowLength].flatMap((step) => [step, -step]);
  let [left, right, top, bottom, pixels] = [Infinity, 0, Infinity, 0, 0];
  unvisited[first] = 0;
  for (const open = [first]; open.length > 0; pixels++) {
    const pixel = open.pop()!;
    left = Math.min(left, pixel % rowLength);
    right = Math.max(right, pixel % rowLength + 1);
    top = Math.min(top, Math.floor(pixel / rowLength));
    bottom = Math.max(bottom, Math.floor(pixel / rowLength) + 1);
    for (const step of steps) {
      if (!unvisited[pixel + step]) continue;
      unvisited[pixel + step] = 0;
      open.push(pixel + step);
    }
  }
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { x: left, y: top, width: right - left, height: bottom - top, centre, pixels };
}
