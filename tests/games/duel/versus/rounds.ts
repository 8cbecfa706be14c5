import { parseRound } from "../../../../lib/games/duel/versus/rules/notation.ts";
import {
  type Action,
  advance,
  press,
  type Round,
  type Side,
} from "../../../../lib/games/duel/versus/rules/round.ts";

/** `1` is Green, and `2` is Blue. */
export function roundOf(...rows: string[]): Round {
  return parseRound(rows);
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
