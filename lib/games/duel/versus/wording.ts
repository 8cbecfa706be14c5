/** Versus in words, for the screen and for plain mode. */
import { ARROWS, PIECE_MARKS } from "../arena/rules/notation.ts";
import type { Cell } from "../rules/field.ts";
import { type Match, TICKS_A_COUNT } from "./rules/match.ts";
import { BORDER, otherSide, outcomeOf, type Side, SIDES, TICK_MS } from "./rules/round.ts";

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

export function describeMatch(match: Match): string[] {
  const { field, fighters } = match.round;
  function mark(cell: Cell): string {
    const side = SIDES.find((each) => fighters[each]!.cell === cell);
    if (side !== undefined) {
      const { fate, facing } = fighters[side]!;
      return fate ? "X " : side + 1 + ARROWS[facing];
    }
    const laser = fighters.find((fighter) => fighter.laser?.cell === cell)?.laser;
    return laser ? `*${ARROWS[laser.heading]}` : PIECE_MARKS[field.at(cell)];
  }
  const inside = field.cells().filter((cell) => !field.isBorder(cell)).map(mark);
  const columns = field.width - 2;
  const rows = Array.from(
    { length: field.height - 2 },
    (_, y) => inside.slice(y * columns, (y + 1) * columns).join("").trimEnd(),
  );
  const score = SIDES.map((side) => `${SIDE_NAMES[side]} (${side + 1}) ${match.wins[side]}`);
  return [`Round ${match.roundNumber}. ${score.join(", ")}. ${borderInWords(match)}`, ...rows];
}
