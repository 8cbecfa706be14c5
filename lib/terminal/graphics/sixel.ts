/** Sixel cannot keep or move an image, so the characters that changed are painted again. */
import "./sixel_global.ts";
import { FINALIZER, introducer, sixelEncodeIndexed } from "sixel/encoder";
import { overlap, type Rect } from "../../core/grid.ts";
import { moveTo } from "../diff.ts";
import type { Graphics } from "../style.ts";
import { flatten } from "./image.ts";
import { indexed } from "./indexed.ts";
import { type BitmapWriter, inPixels, type Parts, rectanglesIn } from "./visible.ts";

/** xterm cuts off an image that is larger. */
const LONGEST_SIDE = 1000;
/** The six rows of the last band may reach past the image, and must leave that as it is. */
const KEEP_BACKGROUND = 1;

export function openWriter(graphics: Graphics): BitmapWriter {
  return {
    erasure: "",
    changes: (shown, next) =>
      changedAreas(shown, next, graphics).flatMap((area) => cut(area, graphics))
        .map((area) => paint(next, area, graphics)).join(""),
  };
}

/** In characters. Where pixels have given way to text, writing the text has removed them. */
function changedAreas(shown: Parts, next: Parts, { cell }: Graphics): Rect[] {
  const changed = [
    ...[...next].filter(([name]) => !shown.has(name)),
    ...[...shown].filter(([name]) => !next.has(name)),
  ].map(([, { area }]) => area);
  const width = Math.ceil(Math.max(0, ...changed.map((at) => at.x + at.width)) / cell.width);
  const height = Math.ceil(Math.max(0, ...changed.map((at) => at.y + at.height)) / cell.height);
  const charactersUnder = (areas: readonly Rect[]): Uint8Array => {
    const isUnder = new Uint8Array(width * height);
    for (const area of areas) {
      const left = Math.floor(area.x / cell.width);
      const right = Math.min(width, Math.ceil((area.x + area.width) / cell.width));
      for (let y = Math.floor(area.y / cell.height); y * cell.height < area.y + area.height; y++) {
        isUnder.fill(1, y * width + left, y * width + right);
      }
    }
    return isUnder;
  };
  const isChanged = charactersUnder(changed);
  const isPixels = charactersUnder([...next.values()].map(({ area }) => area));
  return rectanglesIn(
    { x: 0, y: 0, width, height },
    (x, y) => isChanged[y * width + x]! + isPixels[y * width + x]! === 2,
  );
}

function cut(area: Rect, { cell }: Graphics): Rect[] {
  const width = Math.floor(LONGEST_SIDE / cell.width);
  const height = Math.floor(LONGEST_SIDE / cell.height);
  const pieces: Rect[] = [];
  for (let y = area.y; y < area.y + area.height; y += height) {
    for (let x = area.x; x < area.x + area.width; x += width) {
      pieces.push(overlap(area, { x, y, width, height })!);
    }
  }
  return pieces;
}

function paint(parts: Parts, area: Rect, { cell, colors }: Graphics): string {
  const image = flatten([...parts.values()], inPixels(area, cell));
  const { palette, indexes } = indexed(image, colors);
  const data = sixelEncodeIndexed(new Uint16Array(indexes), image.width, image.height, palette);
  return moveTo(area.x, area.y) + introducer(KEEP_BACKGROUND) + data + FINALIZER;
}
