/** Versus in words, for the screen and for plain mode. */
import { counted } from "../../../../core/text.ts";
import { type Match, TICKS_A_COUNT } from "../rules/match.ts";
import { rowsOfRound } from "../rules/notation.ts";
import {
  BORDER,
  isFast,
  otherSide,
  outcomeOf,
  type Round,
  type Side,
  SIDES,
  TICK_MS,
} from "../rules/round.ts";

export const SIDE_NAMES = ["Green", "Blue"] as const;

export function driverOf({ drivers }: Match, side: Side): string {
  return drivers[side] ?? (drivers[otherSide(side)] ? "you" : `player ${side + 1}`);
}

/** How the round ended, if it has. */
export function endingOf({ round, winner, wins }: Match): string | undefined {
  const outcome = outcomeOf(round);
  if (outcome === undefined) return undefined;
  if (outcome === "draw") return "Both tanks are destroyed: a draw.";
  const [victor, loser] = [SIDE_NAMES[outcome], SIDE_NAMES[otherSide(outcome)]];
  const cause = {
    "laser": `${victor} hits ${loser}`,
    "own laser": `${loser} is hit by its own laser`,
    "blast": `${loser} is caught by a barrel's blast`,
    "border": `${loser} is crushed by the border`,
  }[round.fighters[otherSide(outcome)]!.fate!];
  const prize = winner === undefined
    ? "the round"
    : `the match, ${wins[outcome]} to ${wins[otherSide(outcome)]}`;
  return `${cause}. ${victor} wins ${prize}.`;
}

export function countOf({ countTicks }: Match): number {
  return Math.ceil(countTicks / TICKS_A_COUNT);
}

export function borderInWords({ round }: Match): string {
  const seconds = Math.ceil((BORDER.firstTick - round.tick) * TICK_MS / 1000);
  return seconds > 0 ? `Border closes in ${seconds} s` : "The border is closing!";
}

/** What a tank has picked up, and still has. */
export function gearOf({ fighters, tick }: Round, side: Side): string[] {
  const fighter = fighters[side]!;
  return [...fighter.isShielded ? ["shield"] : [], ...isFast(fighter, tick) ? ["speed"] : []];
}

export function positionOf(match: Match): string[] {
  const { round, roundNumber, wins } = match;
  const score = SIDES.map((side) => `${SIDE_NAMES[side]} (${side + 1}) ${wins[side]}`);
  const guns = SIDES.map((side) => {
    const charges = counted(round.fighters[side]!.charges, "charge");
    return `${SIDE_NAMES[side]} has ${[charges, ...gearOf(round, side)].join(", ")}.`;
  });
  const border = borderInWords(match).replace(/s$/, "s.");
  return [
    `Round ${roundNumber}. ${score.join(", ")}. ${border} ${guns.join(" ")}`,
    ...rowsOfRound(round).map((row) => row.trimEnd()),
  ];
}
