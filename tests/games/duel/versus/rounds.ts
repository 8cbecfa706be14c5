import { parseRows } from "../../../../lib/games/duel/arena/rules/notation.ts";
import {
  type Action,
  advance,
  press,
  type Round,
  type Side,
  startRound,
} from "../../../../lib/games/duel/versus/rules/round.ts";

/** In the arena's notation: `@` is Green, and `S` is Blue. */
export function roundOf(...rows: string[]): Round {
  const { field, player, enemies } = parseRows(rows);
  return startRound(field, [player, enemies[0]!]);
}

export function pressed(round: Round, side: Side, ...actions: Action[]): Round {
  return actions.reduce((sofar, action) => press(sofar, side, action), round);
}

export function after(ticks: number, round: Round): Round {
  return ticks === 0 ? round : after(ticks - 1, advance(round));
}

export function columnOf({ field, fighters }: Round, side: Side): number {
  return field.pointOf(fighters[side]!.cell).x;
}
