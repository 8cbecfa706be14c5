// LEGACY: this whole file
import { Random } from "../core/random.ts";
import type { GameContext } from "./definition.ts";

/** Gives the seeds of later games. If the first had one, they follow from it, so a script repeats. */
export function seedsAfter(first: number | undefined, context: GameContext): () => number {
  if (first === undefined) return () => context.newSeed();
  const random = new Random(first);
  return () => random.integer(0, 999_999);
}
