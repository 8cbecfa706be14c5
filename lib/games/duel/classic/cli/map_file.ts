/** Map files: the size, the player, the enemy, then any mirrors and barrels, one to a line. */
import type { Point } from "../../../../core/grid.ts";
import { InputError, withContext } from "../../../../core/input_error.ts";
import { decodeText, parseChoice } from "../../../../core/parse.ts";
import { counted, quote, splitLines } from "../../../../core/text.ts";
import { ForeignFileError } from "../../../../shell/arguments.ts";
import { readStart } from "../../../../storage/files.ts";
import { type Duel, hasBarrel, type Mirror, mirrorAt, tankAt } from "../rules/duel.ts";
import {
  checkApart,
  checkNotUnderFire,
  COMPASS_LETTERS,
  type DirectionLetters,
  parseCell,
  parseSize,
  parseTank,
} from "./setup.ts";

const MOST_KILOBYTES = 64;
/** A line of a map, even of a faulty one, begins with a row and a column. */
const MAP_LINE = /^[\s,]*[-+]?\d+(?:[\s,]*$|[\s,]+[-+]?\d)/;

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
  readonly hasComma?: boolean;
}

/** Any file that is named on the command line may get here, so it is first asked what it is. */
export function readMap(path: string): Duel {
  const bytes = readStart(path, MOST_KILOBYTES * 1024 + 1);
  const text = decodeText(bytes);
  if (text === "") throw new InputError(`Cannot play ${quote(path)}: the file is empty`);
  if (!resemblesMap(text)) {
    throw new ForeignFileError(`Cannot play ${quote(path)}`, path, whatElse(text));
  }
  if (bytes.length <= MOST_KILOBYTES * 1024) return parseMap(text, path);
  throw new InputError(
    `Cannot read ${quote(path)}: it is larger than the limit of ${MOST_KILOBYTES} KB for a map`,
  );
}

/** A third of the lines will do, so that a map with slips or remarks in it gets their line. */
function resemblesMap(text: string): boolean {
  const lines = splitLines(text).filter((line) => line.trim() !== "");
  const count = lines.filter((line) => MAP_LINE.test(line)).length;
  return 3 * count >= lines.length && !text.includes("\0");
}

function whatElse(text: string): string {
  const duels = text.includes("\0")
    ? ""
    : ', and a duel\'s file begins with its size, as in "10 20"';
  return `it is no file of these games. A pack's name ends in .lvl or .ltp${duels}`;
}

/** `name` is what messages call the file. */
export function parseMap(text: string, name: string): Duel {
  const lines = splitLines(text)
    .map((line, index) => ({
      number: index + 1,
      words: line.match(/[^\s,]+/g) ?? [],
      hasComma: line.includes(","),
    }))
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
  const barrels: Point[] = [];
  const duel = { ...size, player, enemy, mirrors, barrels };
  for (let index = 3; index < lines.length; index++) {
    // Two values without a comma are more likely a mirror that lacks its direction.
    if (lines[index]!.hasComma && lines[index]!.words.length === 2) {
      barrels.push(parseLine(index, BARREL_FIELDS, (words) => parsePlace("barrel", words, duel)));
    } else mirrors.push(parseLine(index, MIRROR_FIELDS, (words) => parseMirror(words, duel)));
  }
  // Only now is it known whether a piece shields the player.
  parseLine(1, PLAYER_FIELDS, () => checkNotUnderFire(duel));
  return duel;
}

const PLAYER_FIELDS = "player_row player_col player_direction";
const MIRROR_FIELDS = "mirror_row mirror_col mirror_direction";
const BARREL_FIELDS = "barrel_row barrel_col";

function checkFieldCount({ words }: Line, fields: string): void {
  if (words.length === fields.split(" ").length) return;
  const found = words.length === 0
    ? "the file ends"
    : `found ${counted(words.length, "value")} in ${quote(words.join(" "))}`;
  const hint = fields === MIRROR_FIELDS && words.length === 2 ? " (a barrel is row,col)" : "";
  throw new InputError(`expected ${fields}, but ${found}${hint}`);
}

function parseMirror(words: readonly string[], duel: Duel): Mirror {
  const cell = parsePlace("mirror", words, duel);
  const slant = parseChoice("mirror_direction", words[2] ?? "", ["f", "b"]) === "f" ? "/" : "\\";
  return { ...cell, slant };
}

/** A cell that nothing stands on yet. */
function parsePlace(piece: "mirror" | "barrel", words: readonly string[], duel: Duel): Point {
  const cell = parseCell(piece, words, duel);
  const tank = tankAt(duel, cell);
  const other = mirrorAt(duel, cell) ? "mirror" : hasBarrel(duel, cell) && "barrel";
  if (!tank && !other) return cell;
  const occupant = tank ? `the ${tank}'s tank` : `${other === piece ? "another" : "a"} ${other}`;
  throw new InputError(`the ${piece} at "${cell.y} ${cell.x}" is on the same cell as ${occupant}`);
}
