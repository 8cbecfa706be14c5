/** Turns drawings into pixels. */
import { clamp, type Size } from "../../core/grid.ts";
import { blankImage, type Image, paintPixel } from "../../terminal/graphics/image.ts";
import { type Drawing, type Shape, SIDE } from "./drawing.ts";

/** Few shades along an edge keep it crisp, and keep the colours within a sixel's or a GIF's 256. */
const EDGE_SHADES = 3;

export function rasterize(drawing: Drawing, size: Size): Image {
  const image = blankImage(size);
  for (const shape of drawing) {
    if (shape.kind === "box") paintBox(image, shape);
    else if (shape.kind === "sprite") paintSprite(image, shape);
    else paintOutlined(image, shape);
  }
  return image;
}

/** In whole pixels, at least one apart, and rounded alike from both ends so that symmetry holds. */
function spanOf(a: number, b: number, length: number): [number, number] {
  const snap = (at: number): number =>
    at <= SIDE / 2 ? Math.round(at * length / SIDE) : length - snap(SIDE - at);
  const [start, end] = [snap(Math.min(a, b)), snap(Math.max(a, b))];
  if (start < end) return [start, end];
  return a + b <= SIDE ? [start, start + 1] : [end - 1, end];
}

function boundsOf({ width, height }: Size, { points }: Shape): [number, number, number, number] {
  return [...spanOf(points[0]!, points[2]!, width), ...spanOf(points[1]!, points[3]!, height)];
}

/** `depth` is how far a pixel's centre is inside the shape, in pixels. */
function paintAt(image: Image, x: number, y: number, shape: Shape, depth: number): void {
  const cover = depth >= 0.5 ? 1 : Math.round((depth + 0.5) * EDGE_SHADES) / EDGE_SHADES;
  if (cover > 0) paintPixel(image, y * image.width + x, shape.color, cover * shape.opacity);
}

function paintBox(image: Image, shape: Shape): void {
  const [left, right, top, bottom] = boundsOf(image, shape);
  const radius = shape.radius * image.height / SIDE;
  for (let y = Math.max(0, top); y < Math.min(bottom, image.height); y++) {
    const dy = Math.max(top + radius - y - 0.5, y + 0.5 - bottom + radius);
    for (let x = Math.max(0, left); x < Math.min(right, image.width); x++) {
      const dx = Math.max(left + radius - x - 0.5, x + 0.5 - right + radius);
      paintAt(image, x, y, shape, dx > 0 && dy > 0 ? radius - Math.sqrt(dx * dx + dy * dy) : 1);
    }
  }
}

/** A line or a polygon, by each pixel's distance from the nearest edge. */
function paintOutlined(image: Image, shape: Shape): void {
  const isClosed = shape.kind === "polygon";
  const points = isClosed ? [...shape.points, ...shape.points.slice(0, 2)] : shape.points;
  const xs = Float64Array.from(points.filter((_, i) => i % 2 === 0), (x) => x * image.width / SIDE);
  const ys = Float64Array.from(points.filter((_, i) => i % 2 > 0), (y) => y * image.height / SIDE);
  const radius = shape.radius * image.height / SIDE;
  const left = Math.max(0, Math.floor(Math.min(...xs) - radius));
  const right = Math.min(image.width, Math.max(...xs) + radius);
  const bottom = Math.min(image.height, Math.max(...ys) + radius);
  for (let y = Math.max(0, Math.floor(Math.min(...ys) - radius)); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      let nearest = Infinity;
      let isInside = false;
      for (let i = 1; i < xs.length; i++) {
        const edgeX = xs[i]! - xs[i - 1]!, edgeY = ys[i]! - ys[i - 1]!;
        const dx = x + 0.5 - xs[i - 1]!, dy = y + 0.5 - ys[i - 1]!;
        const along = clamp((dx * edgeX + dy * edgeY) / (edgeX ** 2 + edgeY ** 2 || 1), 0, 1);
        nearest = Math.min(nearest, (dx - along * edgeX) ** 2 + (dy - along * edgeY) ** 2);
        if (isClosed && dy >= 0 !== dy >= edgeY && dx < edgeX * dy / edgeY) isInside = !isInside;
      }
      paintAt(image, x, y, shape, radius + (isInside ? 1 : -1) * Math.sqrt(nearest));
    }
  }
}

/** A sprite grows by repeating pixels, which keeps them crisp, and shrinks by mixing them. */
function paintSprite(image: Image, shape: Shape): void {
  const { rgba, width, height } = shape.image!;
  const [left, right, top, bottom] = boundsOf(image, shape);
  for (let y = top; y < bottom; y++) {
    const [firstRow, endRow] = sourceSpan(y - top, bottom - top, height);
    for (let x = left; x < right; x++) {
      const [firstColumn, endColumn] = sourceSpan(x - left, right - left, width);
      let red = 0, green = 0, blue = 0, alpha = 0;
      for (let row = firstRow; row < endRow; row++) {
        for (
          let at = (row * width + firstColumn) * 4;
          at < (row * width + endColumn) * 4;
          at += 4
        ) {
          const weight = rgba[at + 3]!;
          red += rgba[at]! * weight;
          green += rgba[at + 1]! * weight;
          blue += rgba[at + 2]! * weight;
          alpha += weight;
        }
      }
      const opacity = alpha / 255 / (endRow - firstRow) / (endColumn - firstColumn);
      const rgb = red / alpha << 16 | green / alpha << 8 | blue / alpha;
      if (alpha > 0) paintPixel(image, y * image.width + x, rgb, opacity);
    }
  }
}

/** The pixels of a sprite, `source` long, that make one of `target`. */
function sourceSpan(index: number, target: number, source: number): [number, number] {
  const step = source / target;
  if (step > 1) return [Math.round(index * step), Math.round((index + 1) * step)];
  const nearest = Math.floor((index + 0.5) * step);
  return [nearest, nearest + 1];
}
