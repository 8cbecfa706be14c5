/** Battles and actions as text, for plain mode, saves and tests. A cell is two characters. */
import { InputError } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import type { Cell } from "../../rules/field.ts";
import {
  ENEMY_LETTERS,
  FACING_MARKS,
  parseField,
  rowsOfField,
  WRECK_MARK,
} from "../../rules/notation.ts";
import { type Action, ACTIONS, type Battle, enemyAt, enemyOf } from "./battle.ts";
import type { Round } from "./generator.ts";
import { startBattle, type Terms } from "./setup.ts";
import type { Threat } from "./threats.ts";

const THREAT_MARKS: Record<Threat, string> = { now: "x", next: "!" };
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

/** The rows inside the border. `signs` has a character for each thing that is on the floor. */
export function makeRows(
  battle: Battle,
  threats: readonly (Threat | undefined)[] = [],
  signs: ReadonlyMap<Cell, string> = new Map(),
): string[] {
  const { field, player, enemies } = battle;
  return rowsOfField(field, (cell) => {
    if (cell === player.cell) {
      return battle.state === "destroyed" ? WRECK_MARK : PLAYER + FACING_MARKS[player.facing];
    }
    const enemy = enemyAt(enemies, cell);
    if (enemy) return ENEMY_LETTERS[enemy.kind] + FACING_MARKS[enemy.facing];
    const threat = threats[cell];
    const marks = (signs.get(cell) ?? "") + (threat ? THREAT_MARKS[threat] : "");
    return marks && field.at(cell) === "floor" ? marks.padEnd(2) : undefined;
  });
}

/** Enemies take their turns in reading order. */
export function parseRows(rows: readonly string[], terms?: Terms): Battle {
  const { field, tanks } = parseField(rows, { ...ENEMY_LETTERS, player: PLAYER });
  const [player, second] = tanks.filter(({ kind }) => kind === "player");
  if (!player) throw new InputError("the field has no player");
  if (second) throw new InputError("the field has more than one player");
  const enemies = tanks.flatMap((tank) => tank.kind === "player" ? [] : enemyOf(tank.kind, tank));
  return startBattle(
    { field, player: { cell: player.cell, facing: player.facing }, enemies },
    terms,
  );
}

/** A round as plain data, to store or to pass between threads. */
export interface RoundText extends Omit<Round, "start" | "win">, Terms {
  readonly rows: readonly string[];
  readonly win: string;
}

export function textOfRound({ start, win, ...rest }: Round): RoundText {
  const { goal, arrivals, capacity, build } = start.rules;
  const terms = { goal, arrivals, build: capacity === undefined ? undefined : build };
  return { ...rest, rows: makeRows(start), win: makeKeys(win), ...terms };
}

export function roundOfText({ rows, win, goal, arrivals, build, ...rest }: RoundText): Round {
  return { ...rest, start: parseRows(rows, { goal, arrivals, build }), win: parseKeys(win) };
}
