/** `twos --auto`: the computer plays whole games, and nothing is stored. */
import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import { counted, grouped } from "../../../core/text.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import { randomSeed, seedOf } from "../../../shell/flags.ts";
import { printJson, printLines, printNote, Progress } from "../../../shell/output.ts";
import { EFFORTS } from "../advisor/limits.ts";
import { type Result, selfPlay } from "../advisor/self_play.ts";
import { DEFAULT_SIZE, SIZES, WINNING_TILE } from "../rules/moves.ts";

const GAME_COUNTS = { min: 1, max: 100_000 };

export function playAlone(args: Arguments): number {
  args.expect([]);
  if (args.has("resume")) {
    throw new InputError("--resume cannot go with --auto: press p in the game");
  }
  const size = args.wholeNumber("size", SIZES) ?? DEFAULT_SIZE;
  const effort = args.wholeNumber("effort", EFFORTS) ?? EFFORTS.min;
  const games = args.wholeNumber("games", GAME_COUNTS) ?? 1;
  const firstSeed = seedOf(args) ?? randomSeed();
  const progress = new Progress();
  const results: Result[] = [];
  for (let index = 0; index < games; index++) {
    const started = performance.now();
    const result = selfPlay(
      { size, effort, seed: (firstSeed + index) % (MAX_SEED + 1) },
      (soFar) => progress.show(`Game ${index + 1} of ${games}: ${inWords(soFar)}`),
    );
    const seconds = Math.round(performance.now() - started) / 1000;
    progress.clear();
    if (args.has("json")) printJson([{ ...result, seconds }]);
    else printLines([`Seed ${result.seed}: ${inWords(result)}, ${seconds.toFixed(1)} s`]);
    results.push(result);
  }
  if (games > 1) printNote(summaryOf(results));
  return 0;
}

function inWords({ score, largestTile, moves, unfinished }: Result): string {
  const length = counted(moves, "move") + (unfinished ? ", unfinished" : "");
  return `score ${grouped(score)}, largest tile ${largestTile}, ${length}`;
}

function summaryOf(results: readonly Result[]): string {
  const mean = results.reduce((sum, { score }) => sum + score, 0) / results.length;
  const parts = [`${counted(results.length, "game")}, mean score ${grouped(Math.round(mean))}`];
  for (let tile = WINNING_TILE;; tile *= 2) {
    const count = results.filter(({ largestTile }) => largestTile >= tile).length;
    if (count === 0) return parts.join("; ");
    parts.push(`${tile} in ${count}`);
  }
}
