/** Battles and actions as text, for plain mode, saves and tests. A cell is two characters. */
import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import { FACING_MARKS, parseField, rowsOfField, WRECK_MARK } from "../../rules/notation.ts";
import {
  type Action,
  ACTIONS,
  type Battle,
  type Enemy,
  enemyAt,
  type EnemyKind,
} from "./battle.ts";
import type { Round } from "./generator.ts";
import type { Threat } from "./threats.ts";

export const ENEMY_LETTERS: Record<EnemyKind, string> = {
  sentry: "S",
  turret: "T",
  patrol: "P",
  hunter: "H",
  sniper: "N",
  guard: "G",
};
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
  return rowsOfField(field, (cell) => {
    if (cell === player.cell) {
      return battle.state === "destroyed" ? WRECK_MARK : PLAYER + FACING_MARKS[player.facing];
    }
    const enemy = enemyAt(enemies, cell);
    if (enemy) return ENEMY_LETTERS[enemy.kind] + FACING_MARKS[enemy.facing];
    const threat = threats[cell];
    return threat && THREAT_MARKS[threat];
  });
}

/** Enemies take their turns in reading order. */
export function parseRows(rows: readonly string[]): Battle {
  const { field, tanks } = parseField(rows, { ...ENEMY_LETTERS, player: PLAYER });
  const [player, second] = tanks.filter(({ kind }) => kind === "player");
  if (!player) throw new InputError("the field has no player");
  if (second) throw new InputError("the field has more than one player");
  const enemies = tanks.filter((tank): tank is Enemy => tank.kind !== "player");
  return { field, player: { cell: player.cell, facing: player.facing }, enemies, state: "alive" };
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
