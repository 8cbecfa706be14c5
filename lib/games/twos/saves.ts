/** All that Twos stores: games, best scores, how games ended, and the palette. */
import * as v from "valibot";
import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { checked, wholeNumber } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { KeptFormat } from "../../storage/shelf.ts";
import type { Store } from "../../storage/store.ts";
import { directionOf, TwosGame } from "./rules/game.ts";
import { boardOf, largestTile, SIZES, valuesOf } from "./rules/moves.ts";
import { PALETTE_NAMES, type PaletteName } from "./view/palette.ts";

const MOST_ENDINGS = 10_000;
const PALETTE_KEY = "palette";

const SEED = wholeNumber({ min: 0, max: MAX_SEED });
const TILE = v.pipe(wholeNumber(), v.check((value) => /^(0|10+)$/.test(value.toString(2))));
const GAME = v.object({
  size: wholeNumber(SIZES),
  seed: SEED,
  assisted: v.boolean(),
  won: v.boolean(),
  moves: v.string(),
  checkpoints: v.array(
    v.object({ board: v.array(v.array(TILE)), score: wholeNumber(), random: SEED }),
  ),
});
const BEST = v.object({ unassisted: wholeNumber(), assisted: wholeNumber() });
const ENDING = v.object({
  seed: wholeNumber(),
  assisted: v.boolean(),
  score: wholeNumber(),
  largestTile: wholeNumber({ min: 2, max: 2 ** 52 }),
  moves: wholeNumber(),
});

export type Best = Readonly<v.InferOutput<typeof BEST>>;
export type Ending = Readonly<v.InferOutput<typeof ENDING>>;

const NONE: Best = { unassisted: 0, assisted: 0 };

/** A game is its moves, and checkpoints that spare replaying them all. */
export const GAME_FORMAT: KeptFormat<TwosGame> = {
  name: "twos/games",
  version: 1,
  isInProgress: (game) => game.isInProgress,
  seedOf: (game) => game.seed,
  encode: ({ size, seed, assisted, won, moves, checkpoints }) => ({
    size,
    seed,
    assisted,
    won,
    moves,
    checkpoints: checkpoints.map((position) => ({
      ...position,
      board: valuesOf(position.board),
    })),
  }),
  decode(data) {
    const { size, seed, assisted, won, moves, checkpoints } = checked(GAME, data);
    new Set(moves).forEach(directionOf); // Only the last stretch is replayed.
    const positions = checkpoints.map(({ board, score, random }) => {
      if (board.length !== size || board.some((row) => row.length !== size)) {
        throw new InputError(`a board is not ${size} x ${size}`);
      }
      return { board: boardOf(board), score, random };
    });
    return Object.assign(new TwosGame(seed, positions, moves), { assisted, won });
  },
};

const SCORES_FORMAT: RecordFormat<Best> = {
  name: "twos/scores",
  version: 1,
  decode: (data) => checked(BEST, data),
};

/** The latest last. */
const ENDINGS_FORMAT: RecordFormat<readonly Ending[]> = {
  name: "twos/endings",
  version: 1,
  decode: (data) => checked(v.array(ENDING), data),
};

const PALETTE_FORMAT: RecordFormat<{ readonly name: PaletteName }> = {
  name: "twos/preferences",
  version: 1,
  decode: (data) => checked(v.object({ name: v.picklist(PALETTE_NAMES) }), data),
};

export const FORMATS = [GAME_FORMAT, SCORES_FORMAT, ENDINGS_FORMAT, PALETTE_FORMAT];

/** The best scores on one size of board. */
export class BestScores {
  readonly #store: Store;
  readonly #key: string;
  #best: Best;
  #changed = false;

  constructor(store: Store, size: number) {
    this.#store = store;
    this.#key = keyOf(size);
    this.#best = store.read(SCORES_FORMAT, this.#key) ?? NONE;
  }

  get best(): Best {
    return this.#best;
  }

  note(score: number, assisted: boolean): void {
    const kind = assisted ? "assisted" : "unassisted";
    if (score <= this.#best[kind]) return;
    this.#best = { ...this.#best, [kind]: score };
    this.#changed = true;
  }

  /** Keeps the higher of ours and of what another copy may have stored meanwhile. */
  save(): void {
    if (!this.#changed) return;
    this.#changed = false;
    const ours = this.#best;
    this.#best = this.#store.update(SCORES_FORMAT, this.#key, (stored = NONE) => ({
      unassisted: Math.max(stored.unassisted, ours.unassisted),
      assisted: Math.max(stored.assisted, ours.assisted),
    }));
  }
}

export function readEndings(store: Store, size: number): readonly Ending[] {
  return store.read(ENDINGS_FORMAT, keyOf(size)) ?? [];
}

/** A game that is undone and ends again counts once, by its best ending. */
export function recordEnding(store: Store, game: TwosGame): void {
  const { seed, size, assisted, moveCount: moves, position: { board, score } } = game;
  const ending = { seed, assisted, score, largestTile: largestTile(board), moves };
  store.update(ENDINGS_FORMAT, keyOf(size), (endings = []) => {
    const earlier = endings.find((other) => other.seed === seed && other.assisted === assisted);
    if (earlier && earlier.score >= score) return endings;
    return [...endings.filter((other) => other !== earlier), ending].slice(-MOST_ENDINGS);
  });
}

export function readPalette(store: Store): PaletteName {
  return store.read(PALETTE_FORMAT, PALETTE_KEY)?.name ?? PALETTE_NAMES[0];
}

export function writePalette(store: Store, name: PaletteName): void {
  store.write(PALETTE_FORMAT, PALETTE_KEY, { name });
}

function keyOf(size: number): string {
  return `${size}x${size}`;
}
