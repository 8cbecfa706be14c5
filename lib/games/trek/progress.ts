import { grouped } from "../../core/text.ts";
import type { Store } from "../../storage/store.ts";
import { Saves } from "./saves.ts";
import { bestResults } from "./scores.ts";

/** One line for the menu, or nothing before the first mission. */
export function trekProgress(store: Store): string | undefined {
  const scores = bestResults(store).map(({ score }) => score);
  const best = scores.length > 0 ? `Best score ${grouped(Math.max(...scores))}` : undefined;
  if (!new Saves(store, false).resume()) return best;
  return best ? `${best} · a mission in progress` : "A mission in progress";
}
