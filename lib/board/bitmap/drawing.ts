/**
 * Art as shapes in a square of 32 by 32, which is sharp at every size. `x` grows to the right and
 * `y` downward, and later shapes cover earlier ones.
 */
import type { Image } from "../../terminal/graphics/image.ts";

/** Only its low 24 bits count, so a `Color` is one too. */
export type Rgb = number;

export const SIDE = 32;
const MIDDLE = SIDE / 2;

export interface Shape {
  readonly kind: "box" | "line" | "polygon" | "sprite";
  /** `x` and `y` in turn. A box and a sprite have two opposite corners. */
  readonly points: readonly number[];
  /** Of a box's corners, or half a line's width. */
  readonly radius: number;
  readonly color: Rgb;
  readonly opacity: number;
  readonly image?: Image;
}

export type Drawing = readonly Shape[];

type Area = readonly [x: number, y: number, width: number, height: number];

/** Its sides fall on whole pixels. */
export function box(color: Rgb, [x, y, width, height]: Area, radius = 0): Shape {
  return { kind: "box", points: [x, y, x + width, y + height], radius, color, opacity: 1 };
}

export function fill(color: Rgb): Shape {
  return box(color, [0, 0, SIDE, SIDE]);
}

/** Through `points`, with round ends. */
export function line(color: Rgb, width: number, points: readonly number[]): Shape {
  return { kind: "line", points, radius: width / 2, color, opacity: 1 };
}

export function disc(color: Rgb, radius: number, x = MIDDLE, y = MIDDLE): Shape {
  return line(color, 2 * radius, [x, y, x, y]);
}

/** Around the middle. */
export function ring(color: Rgb, radius: number, width: number): Drawing {
  const points = Array.from({ length: 25 }, (_, i) => i * Math.PI / 12)
    .flatMap((angle) => [MIDDLE + radius * Math.cos(angle), MIDDLE + radius * Math.sin(angle)]);
  return [line(color, width, points)];
}

export function polygon(color: Rgb, points: readonly number[]): Shape {
  return { kind: "polygon", points, radius: 0, color, opacity: 1 };
}

/** Around the middle, with its tips at `outer` and the notches between them at `inner`. */
export function star(color: Rgb, tips: number, outer: number, inner: number): Shape {
  const corners = Array.from({ length: 2 * tips }, (_, i) => {
    const [angle, reach] = [i * Math.PI / tips, i % 2 === 0 ? outer : inner];
    return [MIDDLE + reach * Math.sin(angle), MIDDLE - reach * Math.cos(angle)];
  });
  return polygon(color, corners.flat());
}

/** Ready-made pixels, over the whole square. */
export function sprite(image: Image): Shape {
  return { ...fill(0), kind: "sprite", image };
}

export function faded(shape: Shape, opacity: number): Shape {
  return { ...shape, opacity: shape.opacity * opacity };
}

/** By quarter turns, clockwise. */
export function turned(drawing: Drawing, quarterTurns: number): Drawing {
  if (quarterTurns === 0) return drawing;
  return turned(mapped(drawing, (x, y) => [SIDE - y, x]), quarterTurns - 1);
}

/** With its mirror image in the upright middle line. */
export function paired(...drawing: Drawing): Drawing {
  return [...drawing, ...mapped(drawing, (x, y) => [SIDE - x, y])];
}

/** In all four quarter turns. */
export function allRound(...drawing: Drawing): Drawing {
  return [0, 1, 2, 3].flatMap((turns) => turned(drawing, turns));
}

/** With its top left corner at `x`, `y`, and `scale` times as large. */
export function moved(drawing: Drawing, x: number, y: number, scale = 1): Drawing {
  return mapped(drawing, (oldX, oldY) => [x + oldX * scale, y + oldY * scale])
    .map((shape) => ({ ...shape, radius: shape.radius * scale }));
}

function mapped(drawing: Drawing, place: (x: number, y: number) => [number, number]): Drawing {
  return drawing.map((shape) => ({
    ...shape,
    points: shape.points.flatMap((x, i, all) => i % 2 === 0 ? place(x, all[i + 1]!) : []),
  }));
}
