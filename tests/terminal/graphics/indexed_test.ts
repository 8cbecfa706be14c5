import { assert, assertEquals } from "@std/assert";
import { blankImage, paintPixel } from "../../../lib/terminal/graphics/image.ts";
import { indexed } from "../../../lib/terminal/graphics/indexed.ts";

Deno.test("indexed keeps the common colours exact and the rare ones near", () => {
  const image = blankImage({ width: 100, height: 20 });
  const rgbAt = (i: number) => i < 1000 ? [12, 34, 56] : [i % 32 * 8, (i - 1000 >> 5) * 8, 128];
  for (let i = 0; i < 2000; i++) paintPixel(image, i, rgbAt(i).reduce((a, b) => a << 8 | b), 1);
  const { palette, indexes } = indexed(image, 256);
  assert(palette.length <= 256);
  assertEquals(palette[indexes[0]!], [12, 34, 56]);
  indexes.forEach((index, i) =>
    assert(palette[index]!.every((value, channel) => Math.abs(value - rgbAt(i)[channel]!) <= 24))
  );
});
