import type { Direction } from "../../../lib/core/grid.ts";
import { boardRows } from "../../../lib/games/duel/classic/board.ts";
import type { Duel, Mirror } from "../../../lib/games/duel/classic/rules/duel.ts";
import { parseDuelArguments } from "../../../lib/games/duel/classic/cli/setup.ts";
import { projectPath } from "../../../scripts/packages.ts";

export const EXAMPLE = "10 20 1 1 w 5 10 n";

export const EXAMPLE_SCREEN = [
  "********************",
  "*<                 *",
  "*                  *",
  "*                  *",
  "*                  *",
  "*         ^        *",
  "*                  *",
  "*                  *",
  "*                  *",
  "********************",
  "w to go/face up",
  "s to go/face down",
  "a to go/face left",
  "d to go/face right",
  "f to shoot laser",
  "action:",
];

/** The first shot wins on this map, by way of two mirrors. */
export const MIRROR_MAP = projectPath("tests/fixtures/duel/mirrors.txt");

export function duelOf(words: string): Duel {
  return parseDuelArguments(words.split(" "));
}

/** A duel drawn without its border: `P` is the player, `E` the enemy. */
export function drawn(rows: readonly string[], player: Direction, enemy: Direction): Duel {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x: x + 1, y: y + 1 })));
  function tank(letter: string, facing: Direction): Duel["player"] {
    const { x, y } = cells.find(({ mark }) => mark === letter)!;
    return { x, y, facing };
  }
  return {
    width: rows[0]!.length + 2,
    height: rows.length + 2,
    player: tank("P", player),
    enemy: tank("E", enemy),
    mirrors: cells.flatMap(({ mark, x, y }): Mirror[] =>
      mark === "/" || mark === "\\" ? [{ x, y, slant: mark }] : []
    ),
  };
}

export function inside(duel: Duel): string[] {
  return boardRows(duel).slice(1, -1).map((row) => row.slice(1, -1).replaceAll(" ", "."));
}
