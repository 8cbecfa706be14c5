import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { counted, grouped } from "../../core/text.ts";
import { EFFORTS } from "../../games/twos/advisor/effort.ts";
import { LONGEST_RUN, type Result, selfPlay } from "../../games/twos/advisor/self_play.ts";
import { openTwos } from "../../games/twos/mod.ts";
import { DEFAULT_SIZE, SIZES, WINNING_TILE } from "../../games/twos/rules.ts";
import type { Arguments } from "../arguments.ts";
import type { Subcommand } from "../subcommand.ts";
import { GAME_FLAGS, launchGame, newSeed, RESUME_FLAG, SEED_FLAG, seedOf } from "../launch.ts";
import { printJson, printLines, printNote, Progress } from "../output.ts";

const GAME_COUNTS = { min: 1, max: 100_000 };

export const subcommand: Subcommand = {
  usage: ["twos [options]", "twos --auto [--effort N] [--games N] [--seed N] [--json]"],
  about: [
    "Slide the tiles and join equal ones to make 2048. The game is saved as you play, and the " +
    "next start goes on with it. --new and --seed start another game and keep the last one.",
    "With --auto the computer plays whole games without a screen, on seeds that count up from " +
    `--seed. It stops a game after ${grouped(LONGEST_RUN)} moves. Nothing is stored.`,
  ],
  flags: [
    { name: "size", value: "N", help: `play on N x N, from ${SIZES.min} to ${SIZES.max}` },
    SEED_FLAG,
    { name: "new", help: "start a new game, and keep the one in progress" },
    RESUME_FLAG,
    {
      name: "effort",
      value: "N",
      help: `the computer's strength, from ${EFFORTS.min} (the default) to ${EFFORTS.max}`,
    },
    { name: "auto", help: "let the computer play, without a screen" },
    { name: "games", value: "N", help: "with --auto: play N games, not one" },
    { name: "json", help: "with --auto: print one JSON object a game" },
    ...GAME_FLAGS,
  ],
  examples: ["twos", "2048 --size 5", "twos --auto --games 20 --seed 1 --json"],
  run(args) {
    args.expect([]);
    return args.has("auto") ? playAlone(args) : play(args);
  },
};

function play(args: Arguments): Promise<number> {
  if (args.has("json") || args.text("games") !== undefined) {
    throw new InputError(`${args.has("json") ? "--json" : "--games"} needs --auto`);
  }
  const size = args.wholeNumber("size", SIZES);
  const effort = args.wholeNumber("effort", EFFORTS);
  const seed = seedOf(args);
  const afresh = args.has("new") || seed !== undefined;
  if (args.has("new") && args.has("resume")) {
    throw new InputError("--resume cannot go with --new, which starts a new game");
  }
  return launchGame(args, (context) => {
    const resume = args.has("resume") || !(afresh || context.plain);
    return openTwos(context, { size, effort, seed, resume });
  });
}

function playAlone(args: Arguments): number {
  if (args.has("resume")) {
    throw new InputError("--resume cannot go with --auto: press p in the game");
  }
  const size = args.wholeNumber("size", SIZES) ?? DEFAULT_SIZE;
  const effort = args.wholeNumber("effort", EFFORTS) ?? EFFORTS.min;
  const games = args.wholeNumber("games", GAME_COUNTS) ?? 1;
  const firstSeed = seedOf(args) ?? newSeed();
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
