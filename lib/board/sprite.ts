/** Sprites are square: rows of letters, with a full stop where what lies beneath shows. */
import type { Color } from "../terminal/style.ts";

/** The colour of each letter. `l`, `m` and `d` are a piece's light, middle and dark shades. */
export type Inks = Readonly<Record<string, Color>>;

/** A sprite's letters in reading order, after some quarter turns clockwise. */
export function lettersOf(sprite: string, quarterTurns: number): string[] {
  let letters = [...sprite.replace(/\s/g, "")];
  const side = Math.sqrt(letters.length);
  for (let turn = 0; turn < quarterTurns; turn++) {
    letters = letters.map((_, i, old) => old[(side - 1 - i % side) * side + Math.floor(i / side)]!);
  }
  return letters;
}

/** Cuts a strip of sprites that stand side by side, and gives each its name. */
export function strip<Name extends string>(
  names: readonly Name[],
  picture: string,
): Record<Name, string> {
  const rows = picture.trim().split("\n").map((row) => row.trim().split(/ +/));
  const sprites = names.map((name, column) => [name, rows.map((row) => row[column]).join(" ")]);
  return Object.fromEntries(sprites);
}
