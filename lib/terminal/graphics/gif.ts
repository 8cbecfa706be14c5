/** An animated GIF, in which each frame holds only the pixels that changed. */
// @deno-types="./omggif.d.ts"
import { GifWriter } from "omggif";
import type { Rect, Size } from "../../core/grid.ts";
import { areaOf, flatten, type Image, pixelsOf, type Placement } from "./image.ts";
import { type Indexed, indexed } from "./indexed.ts";

export interface GifFrame {
  readonly placements: readonly Placement[];
  /** A GIF counts in tens, and browsers slow down a frame of under 20. */
  readonly ms: number;
}

const COLORS = 256;
const FOR_EVER = 0;
const LEAVE_IN_PLACE = 1;
const ONE_PIXEL: Rect = { x: 0, y: 0, width: 1, height: 1 };

export async function makeGif(size: Size, frames: Iterable<GifFrame>): Promise<Uint8Array> {
  // A pixel takes at most 12 bits, and the rest is room for the palette.
  const output = new Uint8Array(2 * size.width * size.height + 4 * COLORS);
  const writer = new GifWriter(output, size.width, size.height, { loop: FOR_EVER });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let shown = new Map<string, Placement>();
  for (const { placements, ms } of frames) {
    const next = new Map(placements.map((at) => [`${at.image.id} ${at.x} ${at.y}`, at]));
    const area = around([...lacking(shown, next), ...lacking(next, shown)]);
    const before = shown.size > 0 ? flatten([...shown.values()], area) : undefined;
    const { palette, indexes } = changes(before, flatten(placements, area));
    // A palette's length must be a power of two.
    const length = 2 ** Math.ceil(Math.log2(palette.length + 1));
    writer.addFrame(area.x, area.y, area.width, area.height, indexes, {
      palette: Array.from(
        { length },
        (_, i) => palette[i]?.reduce((all, one) => all << 8 | one) ?? 0,
      ),
      delay: Math.round(ms / 10),
      disposal: LEAVE_IN_PLACE,
      transparent: before && palette.length,
    });
    chunks.push(output.slice(0, writer.getOutputBufferPosition()));
    writer.setOutputBufferPosition(0);
    shown = next;
  }
  chunks.push(output.slice(0, writer.end()));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A pixel that is as it was gets the index after the palette's last, and takes no colour of it. */
function changes(before: Image | undefined, after: Image): Indexed {
  const pixels = pixelsOf(after);
  const isSame = before ? pixelsOf(before).map((pixel, at) => Number(pixel === pixels[at])) : [];
  isSame.forEach((same, at) => pixels[at] = same ? 0 : pixels[at]!);
  const { palette, indexes } = indexed(after, COLORS - 1);
  return { palette, indexes: indexes.map((index, at) => isSame[at] ? palette.length : index) };
}

function lacking(some: Map<string, Placement>, others: Map<string, Placement>): Rect[] {
  return [...some].filter(([name]) => !others.has(name)).map(([, placement]) => areaOf(placement));
}

function around(areas: readonly Rect[]): Rect {
  if (areas.length === 0) return ONE_PIXEL;
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}
