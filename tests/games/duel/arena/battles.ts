import type { Battle } from "../../../../lib/games/duel/arena/rules/battle.ts";
import type { Round } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { makeRows, parseKeys, parseRows } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { playOut } from "../../../../lib/games/duel/arena/rules/turn.ts";

/** Rows are written with `|` for `\`, which would need escaping. */
export function battleOf(...rows: string[]): Battle {
  return parseRows(rows.map((row) => row.replaceAll("|", "\\")));
}

export function rowsOf(battle: Battle, threats?: Parameters<typeof makeRows>[1]): string[] {
  return makeRows(battle, threats).map((row) => row.replaceAll("\\", "|"));
}

export function after(battle: Battle, keys: string): Battle {
  return playOut(battle, parseKeys(keys)).at(-1)?.battle ?? battle;
}

/** `df` clears it in two turns, and `s` drives into the line of fire. */
export function tinyRound(number: number): Round {
  return { number, start: battleOf("@v. | ", ". . S<"), win: parseKeys("df") };
}
