/** Rounds as text. A tank is the number of its side, a laser is `*`, and a pick-up has a `+`. */
import { FACING_MARKS, parseField, rowsOfField, WRECK_MARK } from "../../rules/notation.ts";
import { type Round, SIDES, startRound } from "./round.ts";

const PICKUP_MARKS = { shield: "+S", speed: "+F" };

export function rowsOfRound({ field, fighters, pickups, tick }: Round): string[] {
  return rowsOfField(field, (cell) => {
    const side = SIDES.find((each) => fighters[each]!.cell === cell);
    if (side !== undefined) {
      const { fate, facing } = fighters[side]!;
      return fate ? WRECK_MARK : side + 1 + FACING_MARKS[facing];
    }
    const laser = fighters.find((fighter) => fighter.laser?.cell === cell)?.laser;
    if (laser) return `*${FACING_MARKS[laser.heading]}`;
    const pickup = pickups.find((each) => each.cell === cell && each.tick <= tick);
    return pickup && PICKUP_MARKS[pickup.kind];
  });
}

/** A round at its start, from rows that have both tanks. */
export function parseRound(rows: readonly string[]): Round {
  const { field, tanks } = parseField(rows, { green: "1", blue: "2" });
  function tankOf(side: "green" | "blue") {
    const { cell, facing } = tanks.find(({ kind }) => kind === side)!;
    return { cell, facing };
  }
  return startRound(field, [tankOf("green"), tankOf("blue")]);
}
