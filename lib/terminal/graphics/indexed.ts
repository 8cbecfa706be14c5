/** An opaque image in a limited number of colours, as sixel and GIF need it. */
// @deno-types="./gifenc.d.ts"
import { nearestColorIndex, quantize } from "gifenc";
import { type Image, pixelsOf } from "./image.ts";

export type Rgb = [red: number, green: number, blue: number];

export interface Indexed {
  readonly palette: Rgb[];
  /** Into the palette, for each pixel. */
  readonly indexes: Uint8Array;
}

/** With too many colours, the commonest stay exact, so that images side by side show no seam. */
export function indexed(image: Image, mostColors: number): Indexed {
  const pixels = pixelsOf(image);
  const counts = new Map<number, number>();
  forEachRun(
    pixels,
    (pixel, start, end) => counts.set(pixel, (counts.get(pixel) ?? 0) + end - start),
  );
  const colors = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const exact = colors.length <= mostColors ? colors.length : mostColors >> 1;
  const rare = new Uint8Array(Uint32Array.from(colors.slice(exact)).buffer);
  const palette = colors.slice(0, exact).map(rgbOf);
  if (rare.length > 0) palette.push(...quantize(rare, mostColors - exact, { format: "rgb444" }));
  const indexOf = new Map(
    colors.map((pixel, i) => [pixel, i < exact ? i : nearestColorIndex(palette, rgbOf(pixel))]),
  );
  const indexes = new Uint8Array(pixels.length);
  forEachRun(pixels, (pixel, start, end) => indexes.fill(indexOf.get(pixel)!, start, end));
  return { palette, indexes };
}

function rgbOf(pixel: number): Rgb {
  return [pixel & 0xff, pixel >> 8 & 0xff, pixel >> 16 & 0xff];
}

/** Without its alpha a pixel is a small number, which is much the quicker key. */
function forEachRun(
  pixels: Uint32Array,
  visit: (pixel: number, start: number, end: number) => void,
): void {
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start]! & 0xffffff, start, end);
  }
}
