/** Map files: the size, the player, the enemy, then any number of mirrors, one to a line. */
import { InputError, withContext } from "../../core/input_error.ts";
import { parseChoice } from "../../core/parse.ts";
import { counted, quote, splitLines } from "../../core/text.ts";
import { type Duel, type Mirror, mirrorAt, tankAt } from "./rules.ts";
import {
  checkApart,
  checkNotUnderFire,
  COMPASS_LETTERS,
  type DirectionLetters,
  parseCell,
  parseSize,
  parseTank,
} from "./setup.ts";

export const MAP_SIZE_LIMIT = { bytes: 64 * 1024, described: "64 KB for a map" };

const MAP_LETTERS: DirectionLetters = {
  u: "up",
  d: "down",
  l: "left",
  r: "right",
  ...COMPASS_LETTERS,
};

interface Line {
  readonly number: number;
  readonly words: readonly string[];
}

/** `name` is what messages call the file. */
export function parseMap(text: string, name: string): Duel {
  const lines = splitLines(text)
    .map((line, index) => ({ number: index + 1, words: line.match(/\S+/g) ?? [] }))
    .filter(({ words }) => words.length > 0);

  function parseLine<T>(index: number, fields: string, parse: (words: Line["words"]) => T): T {
    const line: Line = lines[index] ?? { number: (lines.at(-1)?.number ?? 0) + 1, words: [] };
    return withContext(`Cannot use map ${quote(name)}, line ${line.number}`, () => {
      checkFieldCount(line, fields);
      return parse(line.words);
    });
  }

  const size = parseLine(0, "row_size col_size", parseSize);
  const player = parseLine(
    1,
    PLAYER_FIELDS,
    (words) => parseTank("player", words, size, MAP_LETTERS),
  );
  const enemy = parseLine(2, "enemy_row enemy_col enemy_direction", (words) => {
    const tank = parseTank("enemy", words, size, MAP_LETTERS);
    checkApart(player, tank);
    return tank;
  });
  const mirrors: Mirror[] = [];
  const duel = { ...size, player, enemy, mirrors };
  for (let index = 3; index < lines.length; index++) {
    const fields = "mirror_row mirror_col mirror_direction";
    mirrors.push(parseLine(index, fields, (words) => parseMirror(words, duel)));
  }
  // Only now is it known whether a mirror shields the player.
  parseLine(1, PLAYER_FIELDS, () => checkNotUnderFire(duel));
  return duel;
}

const PLAYER_FIELDS = "player_row player_col player_direction";

function checkFieldCount({ words }: Line, fields: string): void {
  if (words.length === fields.split(" ").length) return;
  const found = words.length === 0
    ? "the file ends"
    : `found ${counted(words.length, "value")} in ${quote(words.join(" "))}`;
  throw new InputError(`expected ${fields}, but ${found}`);
}

function parseMirror(words: readonly string[], duel: Duel): Mirror {
  const cell = parseCell("mirror", words, duel);
  const slant = parseChoice("mirror_direction", words[2] ?? "", ["f", "b"]) === "f" ? "/" : "\\";
  const tank = tankAt(duel, cell);
  if (tank || mirrorAt(duel, cell)) {
    const occupant = tank ? `the ${tank}'s tank` : "another mirror";
    throw new InputError(`the mirror at "${cell.y} ${cell.x}" is on the same cell as ${occupant}`);
  }
  return { ...cell, slant };
}
