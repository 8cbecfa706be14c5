/** What makes a win more than driving up and shooting. */
import type { Cell } from "../../rules/field.ts";
import { slantOf } from "../../rules/laser.ts";
import type { Shot, Turn } from "./turn.ts";

export type Trick = "mirror" | "swivel" | "barrel" | "lure" | "bricks";

/** How a shot destroyed enemies, or that it broke bricks. A swivel is a mirror too. */
export function tricksOfShot({ by, beam, blast, destroyed, before }: Shot): Trick[] {
  const pieceAt = ({ cell }: { cell: Cell }) => before.field.at(cell);
  if (destroyed.length === 0) return before.field.at(beam.end) === "bricks" ? ["bricks"] : [];
  const tricks: Trick[] = [];
  if (by) tricks.push("lure");
  if (blast.length > 0) tricks.push("barrel");
  if (beam.path.map(pieceAt).some(slantOf)) tricks.push("mirror");
  if (beam.path.some((step) => pieceAt(step).startsWith("swivel"))) tricks.push("swivel");
  return tricks;
}

export function tricksOf(turns: readonly Turn[]): Set<Trick> {
  return new Set(turns.flatMap(({ shots }) => shots.flatMap(tricksOfShot)));
}
