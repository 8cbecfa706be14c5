import { grouped } from "../../core/text.ts";
import type { Store } from "../../storage/store.ts";
import { rankFor } from "./rules/war/ranks.ts";
import { Saves } from "./saves.ts";
import { bestResults, bestWarScore } from "./scores.ts";

/** One line for the menu, or nothing before the first mission. */
export function trekProgress(store: Store): string | undefined {
  const best = bestSoFar(store);
  if (!new Saves(store, false).resume()) return best;
  return best ? `${best} · a mission in progress` : "A mission in progress";
}

function bestSoFar(store: Store): string | undefined {
  const warScore = bestWarScore(store);
  if (warScore !== undefined) return rankFor(warScore).title;
  const results = bestResults(store).sort((a, b) => b.score - a.score);
  const best = results.find(({ assisted }) => !assisted) ?? results[0];
  return best && `${best.assisted ? "Assisted" : "Best score"} ${grouped(best.score)}`;
}
