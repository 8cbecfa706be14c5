import type { Battle } from "../../../../lib/games/duel/arena/rules/battle.ts";
import type { Round } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { makeRows, parseKeys, parseRows } from "../../../../lib/games/duel/arena/rules/notation.ts";
import type { Terms } from "../../../../lib/games/duel/arena/rules/setup.ts";
import type { TankName, Upgrade } from "../../../../lib/games/duel/arena/rules/builds.ts";
import { playOut } from "../../../../lib/games/duel/arena/rules/turn.ts";

/** Rows are written with `|` for `\`, which would need escaping. */
export function battleOn(terms: Terms, ...rows: string[]): Battle {
  return parseRows(rows.map((row) => row.replaceAll("|", "\\")), terms);
}

/** With free shots. */
export function battleOf(...rows: string[]): Battle {
  return battleOn({}, ...rows);
}

export function built(upgrades: Upgrade[] = [], tank: TankName = "standard"): Terms {
  return { build: { tank, upgrades } };
}

export function rowsOf(battle: Battle, threats?: Parameters<typeof makeRows>[1]): string[] {
  return makeRows(battle, threats).map((row) => row.replaceAll("\\", "|"));
}

export function after(battle: Battle, keys: string): Battle {
  return playOut(battle, parseKeys(keys)).at(-1)?.battle ?? battle;
}

/** `df` clears it in two turns, and `s` drives into the line of fire. */
export function tinyRound(number: number): Round {
  return { number, start: battleOn(built(), "@v. | ", ". . S<"), win: parseKeys("df") };
}
