import { assertEquals } from "@std/assert";
import { lettersOf } from "../../../../lib/board/sprite.ts";
import type { Kind } from "../../../../lib/games/puzzle/art/figures.ts";
import { EIGHT_PIXELS } from "../../../../lib/games/puzzle/art/sprites/eight_pixels.ts";
import { FOUR_PIXELS } from "../../../../lib/games/puzzle/art/sprites/four_pixels.ts";
import { SIX_PIXELS } from "../../../../lib/games/puzzle/art/sprites/six_pixels.ts";
import { inksOf, laserInks } from "../../../../lib/games/puzzle/art/sprites/sprite.ts";

Deno.test("every sprite is square, and has an ink for each of its letters", () => {
  for (const { side, sprites } of [FOUR_PIXELS, SIX_PIXELS, EIGHT_PIXELS]) {
    for (const [name, sprite] of Object.entries(sprites)) {
      const inks = /Beam|impact/.test(name) ? laserInks("tank") : inksOf(name as Kind, 0);
      const strays = lettersOf(sprite, 0).filter((letter) => letter !== "." && !inks[letter]);
      assertEquals(strays, [], `${name} at ${side}`);
      assertEquals(sprite.split(" ").map((row) => row.length), new Array(side).fill(side), name);
    }
  }
});
