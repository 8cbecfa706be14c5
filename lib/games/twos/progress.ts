import { counted, grouped } from "../../core/text.ts";
import type { Store } from "../../storage/store.ts";
import { BestScores } from "./best_scores.ts";
import { GAME_FORMAT } from "./game_format.ts";
import { DEFAULT_SIZE } from "./rules.ts";

/** One line for the menu, such as `Best 12,340 · a game in progress`; empty before any play. */
export function twosProgress(store: Store): string {
  const { unassisted, assisted } = new BestScores(store, DEFAULT_SIZE).best;
  const games = store.keys(GAME_FORMAT).length;
  const parts: string[] = [];
  if (unassisted > 0) parts.push(`Best ${grouped(unassisted)}`);
  else if (assisted > 0) parts.push(`Best ${grouped(assisted)} (assisted)`);
  if (games > 0) parts.push(`${games === 1 ? "a game" : counted(games, "game")} in progress`);
  return parts.join(" · ");
}
