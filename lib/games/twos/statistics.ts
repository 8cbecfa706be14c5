/** How the player's games have ended, on each size of board. */
import { asArray, asBoolean, asInteger, asObject } from "../../core/shape.ts";
import { grouped } from "../../core/text.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";
import { BestScores } from "./best_scores.ts";
import type { TwosGame } from "./game.ts";
import { canWin, largestTile, WINNING_TILE } from "./rules.ts";

export interface Ending {
  readonly seed: number;
  readonly assisted: boolean;
  readonly score: number;
  readonly largestTile: number;
  readonly moves: number;
}

const MOST_ENDINGS = 10_000;
const LISTED_TILES = 8;

/** The latest last. */
const FORMAT: RecordFormat<readonly Ending[]> = {
  name: "twos/endings",
  version: 1,
  decode: (data) =>
    asArray(data, "the games").map((entry) => {
      const fields = asObject(entry, "a game");
      return {
        seed: asInteger(fields.seed, "seed"),
        assisted: asBoolean(fields.assisted, "assisted"),
        score: asInteger(fields.score, "score"),
        largestTile: asInteger(fields.largestTile, "largestTile", { min: 2, max: 2 ** 52 }),
        moves: asInteger(fields.moves, "moves"),
      };
    }),
};

export function readEndings(store: Store, size: number): readonly Ending[] {
  return store.read(FORMAT, `${size}x${size}`) ?? [];
}

/** A game that is undone and ends again counts once, by its best ending. */
export function recordEnding(store: Store, game: TwosGame): void {
  const { seed, size, assisted, moveCount: moves, position: { board, score } } = game;
  const ending = { seed, assisted, score, largestTile: largestTile(board), moves };
  store.update(FORMAT, `${size}x${size}`, (endings = []) => {
    const earlier = endings.find((other) => other.seed === seed && other.assisted === assisted);
    if (earlier && earlier.score >= score) return endings;
    return [...endings.filter((other) => other !== earlier), ending].slice(-MOST_ENDINGS);
  });
}

/** Each row has two columns: games on the player's own, and assisted ones. */
export interface Statistics {
  readonly facts: readonly { readonly label: string; readonly values: readonly string[] }[];
  /** How many games ended with each largest tile, from the largest down. */
  readonly tiles: readonly { readonly tile: number; readonly counts: readonly number[] }[];
}

export const COLUMN_TITLES = ["On your own", "Assisted"];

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
  return { facts, tiles };
}

function winsOf(endings: readonly Ending[]): string {
  const wins = endings.filter((ending) => ending.largestTile >= WINNING_TILE).length;
  return `${grouped(wins)} (${Math.round(100 * wins / endings.length)}%)`;
}

function meanScoreOf(endings: readonly Ending[]): string {
  return grouped(Math.round(endings.reduce((sum, { score }) => sum + score, 0) / endings.length));
}
