import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { counted, grouped } from "../../core/text.ts";
import { EFFORTS } from "./advisor/effort.ts";
import { LONGEST_RUN, type Result, selfPlay } from "./advisor/self_play.ts";
import type { TwosOptions } from "./games.ts";
import { DEFAULT_SIZE, SIZES, WINNING_TILE } from "./rules.ts";
import type { Arguments } from "../../shell/arguments.ts";
import { randomSeed, RESUME_FLAG, SEED_FLAG, seedOf } from "../../shell/flags.ts";
import { printJson, printLines, printNote, Progress } from "../../shell/output.ts";
import type { Game } from "../../shell/definition.ts";
import { legacyTranscript } from "../../shell/game_card.ts";
import type { Game as LegacyGame } from "../../shell/scene.ts";

const GAME_COUNTS = { min: 1, max: 100_000 };

export const definition: Game<TwosOptions, LegacyGame> = {
  summary: "Play Twos: slide and join tiles to make 2048",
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
    { name: "new", help: "start a new game, and keep the one in progress", startsAfresh: true },
    RESUME_FLAG,
    {
      name: "effort",
      value: "N",
      help: `the computer's strength, from ${EFFORTS.min} (the default) to ${EFFORTS.max}`,
    },
    { name: "auto", help: "let the computer play, without a screen" },
    { name: "games", value: "N", help: "with --auto: play N games, not one" },
    { name: "json", help: "with --auto: print one JSON object a game" },
  ],
  examples: ["twos", "2048 --size 5", "twos --auto --games 20 --seed 1 --json"],
  aliases: ["2048"],
  card: {
    title: "Twos",
    blurb: "Slide and join tiles to make 2048",
    overview: async (context) => (await import("./view/overview.ts")).overview(context),
    open: (context) => context.start(definition, { resume: true }),
  },
  runInstead: (args) => args.has("auto") ? Promise.resolve(playAlone(args)) : undefined,
  options: optionsOf,
  start: async (context, options) =>
    (await import("./scene.ts")).openTwos(context, { ...options, resume: context.resumes }),
  transcript: legacyTranscript,
};

function optionsOf(args: Arguments): TwosOptions {
  args.expect([]);
  if (args.has("json") || args.text("games") !== undefined) {
    throw new InputError(`${args.has("json") ? "--json" : "--games"} needs --auto`);
  }
  const size = args.wholeNumber("size", SIZES);
  const effort = args.wholeNumber("effort", EFFORTS);
  const seed = seedOf(args);
  if (args.has("new") && args.has("resume")) {
    throw new InputError("--resume cannot go with --new, which starts a new game");
  }
  return { size, effort, seed, resume: false };
}

function playAlone(args: Arguments): number {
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
