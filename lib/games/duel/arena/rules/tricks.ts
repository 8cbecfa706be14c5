/** What makes a win more than driving up and shooting. */
import type { Cell } from "../../rules/field.ts";
import { slantOf } from "../../rules/laser.ts";
import type { Shot, Turn } from "./turn.ts";

export type Trick = "mirror" | "swivel" | "barrel" | "lure" | "bricks";

/** How a shot destroyed enemies, or that it broke bricks. A swivel is a mirror too. */
export function tricksOfShot({ by, beam, blast, destroyed, before }: Shot): Trick[] {
  const pieceAt = ({ cell }: { cell: Cell }) => before.field.at(cell);
  if (destroyed.length === 0) return before.field.at(beam.end) === "bricks" ? ["bricks"] : [];
  // A piercing shot flies on, and what it meets behind its last victim destroys nothing.
  const reach = Math.max(...destroyed.map((enemy) => {
    const step = beam.path.findIndex(({ cell }) => cell === enemy.cell);
    return step < 0 ? Infinity : step;
  }));
  const passed = beam.path.slice(0, reach).map(pieceAt);
  const tricks: Trick[] = [];
  if (by) tricks.push("lure");
  if (blast.length > 0 && reach === Infinity) tricks.push("barrel");
  if (passed.some(slantOf)) tricks.push("mirror");
  if (passed.some((piece) => piece.startsWith("swivel"))) tricks.push("swivel");
  return tricks;
}

export function tricksOf(turns: readonly Turn[]): Set<Trick> {
  return new Set(turns.flatMap(({ shots }) => shots.flatMap(tricksOfShot)));
}
