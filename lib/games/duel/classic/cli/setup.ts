/** A duel from the eight command-line arguments, and the checks that map files share with them. */
import { type Direction, type Point, samePoint, type Size } from "../../../../core/grid.ts";
import { InputError } from "../../../../core/input_error.ts";
import { parseChoice, parseWholeNumber } from "../../../../core/parse.ts";
import { type Duel, type Side, SIDE_RANGE, startsUnderFire, type Tank } from "../rules/duel.ts";

export const ARGUMENT_NAMES = [
  "row_size",
  "col_size",
  "player_row",
  "player_col",
  "player_direction",
  "enemy_row",
  "enemy_col",
  "enemy_direction",
] as const;

export type DirectionLetters = Readonly<Record<string, Direction>>;

export const COMPASS_LETTERS: DirectionLetters = { n: "up", s: "down", e: "right", w: "left" };

export function parseDuelArguments(words: readonly string[]): Duel {
  if (words.length !== ARGUMENT_NAMES.length) {
    throw new InputError(
      `The duel takes 8 arguments, as in 10 20 1 1 w 5 10 n, but got ${words.length}:\n` +
        ARGUMENT_NAMES.map((name) => `<${name}>`).join(" "),
    );
  }
  const size = parseSize(words);
  const player = parseTank("player", words.slice(2), size, COMPASS_LETTERS);
  const enemy = parseTank("enemy", words.slice(5), size, COMPASS_LETTERS);
  checkApart(player, enemy);
  const duel = { ...size, player, enemy, mirrors: [] };
  checkNotUnderFire(duel);
  return duel;
}

export function parseSize([rows = "", columns = ""]: readonly string[]): Size {
  return {
    height: parseWholeNumber("row_size", rows, SIDE_RANGE),
    width: parseWholeNumber("col_size", columns, SIDE_RANGE),
  };
}

/** A row and a column inside the border. */
export function parseCell(
  owner: string,
  [row = "", column = ""]: readonly string[],
  size: Size,
): Point {
  return {
    y: parseCoordinate(`${owner}_row`, row, size.height),
    x: parseCoordinate(`${owner}_col`, column, size.width),
  };
}

function parseCoordinate(name: string, text: string, length: number): number {
  if (text === "0" || text === String(length - 1)) {
    throw new InputError(
      `${name} "${text}" is on the border: use a whole number from 1 to ${length - 2}`,
    );
  }
  return parseWholeNumber(name, text, { min: 1, max: length - 2 });
}

export function parseTank(
  side: Side,
  words: readonly string[],
  size: Size,
  letters: DirectionLetters,
): Tank {
  const cell = parseCell(side, words, size);
  const letter = parseChoice(`${side}_direction`, words[2] ?? "", Object.keys(letters));
  return { ...cell, facing: letters[letter]! };
}

export function checkApart(player: Tank, enemy: Tank): void {
  if (!samePoint(player, enemy)) return;
  throw new InputError(
    `enemy_row and enemy_col "${enemy.y} ${enemy.x}" are the player's cell: ` +
      "put the tanks on different cells",
  );
}

export function checkNotUnderFire(duel: Duel): void {
  if (!startsUnderFire(duel)) return;
  throw new InputError(
    `player_row and player_col "${duel.player.y} ${duel.player.x}" are in the enemy's line of ` +
      "fire: move a tank, or change enemy_direction",
  );
}
