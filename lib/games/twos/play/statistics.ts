/** How the player's games have ended, on one size of board. */
import { grouped } from "../../../core/text.ts";
import type { Store } from "../../../storage/store.ts";
import { canWin, WINNING_TILE } from "../rules/moves.ts";
import { BestScores, type Ending, readEndings } from "../saves.ts";

const LISTED_TILES = 8;

/** Each row has two columns: games on the player's own, and assisted ones. */
export interface Statistics {
  readonly title: string;
  readonly facts: readonly { readonly label: string; readonly values: readonly string[] }[];
  /** How many games ended with each largest tile, from the largest down. */
  readonly tiles: readonly { readonly tile: number; readonly counts: readonly number[] }[];
}

export const COLUMN_TITLES = ["On your own", "Assisted"];
export const NO_GAMES = "A game counts here once it is over or given up.";

export function statisticsOf(store: Store, size: number): Statistics {
  const all = readEndings(store, size);
  const columns = [false, true].map((kind) => all.filter(({ assisted }) => assisted === kind));
  function fact(label: string, valueOf: (endings: readonly Ending[]) => string) {
    return { label, values: columns.map((endings) => endings.length > 0 ? valueOf(endings) : "-") };
  }
  const { unassisted, assisted } = new BestScores(store, size).best;
  const facts = [
    fact("Games", ({ length }) => grouped(length)),
    ...canWin(size) ? [fact("Won", winsOf)] : [],
    {
      label: "Best score",
      values: [unassisted, assisted].map((best) => best ? grouped(best) : "-"),
    },
    fact("Mean score", meanScoreOf),
    fact("Mean of last 10", (endings) => meanScoreOf(endings.slice(-10))),
    fact("Moves in all", (endings) => grouped(endings.reduce((sum, { moves }) => sum + moves, 0))),
  ];
  const tiles = [...new Set(all.map((ending) => ending.largestTile))]
    .sort((a, b) => b - a)
    .slice(0, LISTED_TILES)
    .map((tile) => ({
      tile,
      counts: columns.map((endings) => endings.filter((one) => one.largestTile === tile).length),
    }));
  return { title: `Statistics on ${size} x ${size}`, facts, tiles };
}

function winsOf(endings: readonly Ending[]): string {
  const wins = endings.filter((ending) => ending.largestTile >= WINNING_TILE).length;
  return `${grouped(wins)} (${Math.round(100 * wins / endings.length)}%)`;
}

function meanScoreOf(endings: readonly Ending[]): string {
  return grouped(Math.round(endings.reduce((sum, { score }) => sum + score, 0) / endings.length));
}
