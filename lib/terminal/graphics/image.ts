/** True pixels, and how they are laid over each other. */
import { overlap, type Point, type Rect, type Size } from "../../core/grid.ts";

/** It is never changed once it is shown, so its `id` stands for its pixels. */
export interface Image extends Size {
  readonly id: number;
  /** Red, green, blue and alpha for each pixel, in reading order. */
  readonly rgba: Uint8Array;
}

/** An image with its top left corner at a pixel. */
export interface Placement extends Point {
  readonly image: Image;
  /** From 0 to 3: higher ones cover lower ones. Placements of one level do not overlap. */
  readonly level: number;
  /** Where it shows, if not all of it does. */
  readonly area?: Rect;
}

let lastId = 0;

/** It starts transparent. */
export function blankImage({ width, height }: Size): Image {
  return { id: ++lastId, width, height, rgba: new Uint8Array(width * height * 4) };
}

/** One number a pixel, to copy and compare them by. */
export function pixelsOf({ rgba }: Image): Uint32Array {
  return new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
}

export function areaOf({ x, y, image, area }: Placement): Rect {
  return area ?? { x, y, width: image.width, height: image.height };
}

/** Lays a colour over the pixel at `index`. `opacity` runs from 0 to 1. */
export function paintPixel({ rgba }: Image, index: number, rgb: number, opacity: number): void {
  const at = index * 4;
  if (opacity === 1) {
    rgba[at] = rgb >> 16;
    rgba[at + 1] = rgb >> 8;
    rgba[at + 2] = rgb;
    rgba[at + 3] = 255;
    return;
  }
  const under = rgba[at + 3]! / 255 * (1 - opacity);
  const total = opacity + under;
  rgba[at] = ((rgb >> 16 & 0xff) * opacity + rgba[at]! * under) / total + 0.5;
  rgba[at + 1] = ((rgb >> 8 & 0xff) * opacity + rgba[at + 1]! * under) / total + 0.5;
  rgba[at + 2] = ((rgb & 0xff) * opacity + rgba[at + 2]! * under) / total + 0.5;
  rgba[at + 3] = total * 255 + 0.5;
}

/** What the placements show within `area`, as one image. */
export function flatten(placements: readonly Placement[], area: Rect): Image {
  const flat = blankImage(area);
  const to = pixelsOf(flat);
  for (const placement of placements.toSorted((a, b) => a.level - b.level)) {
    const shared = overlap(area, areaOf(placement));
    if (!shared) continue;
    const { rgba, width } = placement.image;
    const from = pixelsOf(placement.image);
    for (let y = shared.y; y < shared.y + shared.height; y++) {
      let source = (y - placement.y) * width + shared.x - placement.x;
      let target = (y - area.y) * area.width + shared.x - area.x;
      // Nothing lies under the lowest level, so its rows are simply copied.
      if (placement.level === 0) {
        to.set(from.subarray(source, source + shared.width), target);
        continue;
      }
      for (const end = source + shared.width; source < end; source++, target++) {
        const at = source * 4;
        const alpha = rgba[at + 3]!;
        if (alpha === 255) to[target] = from[source]!;
        else if (alpha > 0) {
          const rgb = rgba[at]! << 16 | rgba[at + 1]! << 8 | rgba[at + 2]!;
          paintPixel(flat, target, rgb, alpha / 255);
        }
      }
    }
  }
  return flat;
}
