/** Battles and actions as text, for plain mode, saves and tests. A cell is two characters. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import { type Cell, Field, type Piece, PIECES, type Tank } from "../../rules/field.ts";
import {
  type Action,
  ACTIONS,
  type Battle,
  type Enemy,
  ENEMY_KINDS,
  enemyAt,
  type EnemyKind,
} from "./battle.ts";
import type { Round } from "./generator.ts";
import type { Threat } from "./threats.ts";

export const PIECE_MARKS: Record<Piece, string> = {
  floor: ". ",
  wall: "##",
  bricks: "%%",
  barrel: "B ",
  "mirror/": "/ ",
  "mirror\\": "\\ ",
  "swivel/": "/o",
  "swivel\\": "\\o",
};
export const ENEMY_LETTERS: Record<EnemyKind, string> = {
  sentry: "S",
  turret: "T",
  patrol: "P",
  hunter: "H",
  sniper: "N",
  guard: "G",
};
export const ARROWS: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };
const THREAT_MARKS: Record<Threat, string> = { now: "x ", next: "! " };
const PLAYER = "@";

export const ACTION_KEYS: Record<Action, string> = {
  up: "w",
  left: "a",
  down: "s",
  right: "d",
  fire: "f",
  wait: ".",
};

export function makeKeys(actions: readonly Action[]): string {
  return actions.map((action) => ACTION_KEYS[action]).join("");
}

export function parseKeys(keys: string): Action[] {
  return [...keys].map((key) => {
    const action = ACTIONS.find((candidate) => ACTION_KEYS[candidate] === key);
    if (!action) throw new InputError(`${quote(key)} is not one of the keys wasdf.`);
    return action;
  });
}

/** The rows inside the border. */
export function makeRows(battle: Battle, threats: readonly (Threat | undefined)[] = []): string[] {
  const { field, player, enemies } = battle;
  function mark(cell: Cell): string {
    if (cell === player.cell) {
      return battle.state === "destroyed" ? "X " : PLAYER + ARROWS[player.facing];
    }
    const enemy = enemyAt(enemies, cell);
    if (enemy) return ENEMY_LETTERS[enemy.kind] + ARROWS[enemy.facing];
    const threat = threats[cell];
    return threat ? THREAT_MARKS[threat] : PIECE_MARKS[field.at(cell)];
  }
  return Array.from({ length: field.height - 2 }, (_, row) => {
    const first = field.cellAt({ x: 1, y: row + 1 });
    return Array.from({ length: field.width - 2 }, (_, x) => mark(first + x)).join("");
  });
}

/** Enemies take their turns in reading order. */
export function parseRows(rows: readonly string[]): Battle {
  const columns = Math.ceil((rows[0]?.length ?? 0) / 2);
  let field = Field.empty({ width: columns + 2, height: rows.length + 2 });
  let player: Tank | undefined;
  const enemies: Enemy[] = [];
  for (const cell of field.cells().filter((cell) => !field.isBorder(cell))) {
    const { x, y } = field.pointOf(cell);
    const mark = rows[y - 1]!.slice(2 * x - 2, 2 * x).padEnd(2);
    const piece = PIECES.find((candidate) => PIECE_MARKS[candidate] === mark);
    const kind = ENEMY_KINDS.find((candidate) => ENEMY_LETTERS[candidate] === mark[0]);
    const facing = DIRECTIONS.find((direction) => ARROWS[direction] === mark[1]);
    if (piece) field = field.with([cell], piece);
    else if (facing && kind) enemies.push({ kind, cell, facing });
    else if (facing && mark[0] === PLAYER && !player) player = { cell, facing };
    else throw new InputError(`row ${y} cannot hold ${quote(mark)}`);
  }
  if (!player) throw new InputError("the field has no player");
  return { field, player, enemies, state: "alive" };
}

/** A round as plain data, to store or to pass between threads. */
export interface RoundText {
  readonly number: number;
  readonly rows: readonly string[];
  readonly win: string;
}

export function textOfRound({ number, start, win }: Round): RoundText {
  return { number, rows: makeRows(start), win: makeKeys(win) };
}

export function roundOfText({ number, rows, win }: RoundText): Round {
  return { number, start: parseRows(rows), win: parseKeys(win) };
}
