/** Sprites made of block characters, each of which has an ink and a paper. */
import type { Inks } from "../../../board/sprite.ts";
import type { Direction } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";

interface Block {
  readonly glyph: string;
  /** Letters of `Inks`. */
  readonly ink: string;
  readonly paper: string;
}

export type Blocks = readonly (readonly Block[])[];

/** Stands for the upper quarter of a character, which is `▆` with its colours swapped. */
const UPPER_QUARTER = "‾";
const LEFT_AND_RIGHT = "▌▐▘▝▖▗▙▟▛▜▚▞╱╲";
const TOP_AND_BOTTOM = "▀▄▂‾▘▖▝▗▙▛▟▜▚▞╱╲";

/** Each row is its glyphs, with `_` for a space, then their inks, and then any papers. */
export function blocks(...rows: string[]): Blocks {
  return rows.map((row) => {
    const [glyphs = "", inks = "", papers = ""] = row.split(" ");
    return [...glyphs.replaceAll("_", " ")]
      .map((glyph, x) => ({ glyph, ink: inks[x] ?? "m", paper: papers[x] ?? "." }));
  });
}

/** Left for right. */
export function mirrored(sprite: Blocks): Blocks {
  return sprite.map((row) => row.map((block) => swapped(block, LEFT_AND_RIGHT)).reverse());
}

export function upsideDown(sprite: Blocks): Blocks {
  return sprite.map((row) => row.map((block) => swapped(block, TOP_AND_BOTTOM))).reverse();
}

function swapped(block: Block, pairs: string): Block {
  const index = pairs.indexOf(block.glyph);
  return index < 0 ? block : { ...block, glyph: pairs[index ^ 1]! };
}

export type Facings = Record<Direction, Blocks>;

/** Each row is that of a tank that faces up, ` | `, and that of one that faces right. */
export function facings(...rows: string[]): Facings {
  const side = (index: number) => blocks(...rows.map((row) => row.split(/ +\| /)[index]!));
  return { up: side(0), right: side(1), down: upsideDown(side(0)), left: mirrored(side(1)) };
}

/** The ink `.` is the ground. */
export function drawBlocks(screen: Screen, sprite: Blocks, inks: Inks): void {
  sprite.forEach((row, y) =>
    row.forEach(({ glyph, ink, paper }, x) => {
      const [fg, bg] = [inks[ink], inks[paper]];
      if (glyph === UPPER_QUARTER) screen.write(x, y, "▆", { fg: bg, bg: fg });
      // A background leaves no seam where a font's blocks fall short of the line.
      else if (glyph === "█" || glyph === " ") {
        screen.write(x, y, " ", { bg: glyph === " " ? bg : fg });
      } else screen.write(x, y, glyph, { fg, bg });
    })
  );
}
