/** Starts a game on the full screen or in plain mode, as the flags and the streams decide. */
import { InputError } from "../core/input_error.ts";
import { MAX_SEED } from "../core/random.ts";
import { runFullScreen } from "../shell/full_screen.ts";
import type { Game, GameContext, Scene } from "../shell/scene.ts";
import type { GameCard } from "../shell/game_card.ts";
import { PlainMode } from "../shell/plain.ts";
import { Settings, TIME_SCALES } from "../shell/settings.ts";
import { Warnings } from "../shell/warnings.ts";
import { within } from "../storage/file_lock.ts";
import { stopWaitingForPipes } from "../storage/files.ts";
import { dataFolder } from "../storage/paths.ts";
import { Store } from "../storage/store.ts";
import { renderLines } from "../terminal/diff.ts";
import { Display } from "../terminal/display.ts";
import type { Look } from "../terminal/style.ts";
import { onStopSignal, openTty } from "../terminal/tty.ts";
import type { Arguments, Flag } from "./arguments.ts";
import type { Subcommand, SubcommandEntry } from "./subcommand.ts";
import { printRaw, printWarning } from "./output.ts";
import { colorDepth, GRAPHICS_FLAG, pixelOptions, SKIN_FLAG } from "./pixel_options.ts";
import { StandardStreams } from "./plain_streams.ts";

const LAST_OUTPUT_MS = 100;
const PLAIN_LOOK: Look = { depth: "none", ascii: true };

export const ASCII_FLAG: Flag = { name: "ascii", help: "draw with ASCII characters only" };

export const SCREEN_FLAGS: readonly Flag[] = [
  ASCII_FLAG,
  { name: "no-animation", help: "show the outcome of each move at once" },
  { name: "sound", help: "play sounds, whatever the settings say" },
  GRAPHICS_FLAG,
  SKIN_FLAG,
];

export const GAME_FLAGS: readonly Flag[] = [
  { name: "plain", help: "read commands as lines and print text, with no full screen" },
  ...SCREEN_FLAGS,
];

export const SEED_FLAG: Flag = { name: "seed", value: "N", help: "the same N gives the same game" };

export const RESUME_FLAG: Flag = {
  name: "resume",
  help: "go on with the game in progress, which plain mode otherwise leaves alone",
};

export function seedOf(args: Arguments): number | undefined {
  return args.wholeNumber("seed", { min: 0, max: MAX_SEED });
}

export function newSeed(): number {
  // Short enough to note down and type again.
  return Math.floor(Math.random() * 1_000_000);
}

export function hasTerminal(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";
}

type Open<T> = (context: GameContext) => T | Promise<T>;

/** Opens a game and plays it. An error while opening is thrown before the screen is touched. */
export async function launchGame(args: Arguments, open: Open<Game>): Promise<number> {
  if (hasTerminal() && !args.has("plain")) return launchScene(args, open);
  const warnings = new Warnings();
  const streams = new StandardStreams(args.has("ascii"));
  warnings.onWarning = () => warnings.take().forEach((each) => streams.printWarning(each));
  const context = contextFor(warnings);
  await pixelOptions(args, context, warnings); // Refuses bad flags.
  let exitCode = 0;
  try {
    const mode = new PlainMode(context, await open(context), streams);
    stopWaitingForPipes();
    onStopSignal(async (code) => {
      exitCode = code;
      await mode.end();
      await within(LAST_OUTPUT_MS, streams.drain().catch(() => {}));
      Deno.exit(exitCode);
    });
    await mode.run();
  } finally {
    await streams.drain();
  }
  return exitCode;
}

/** The same, for a scene that has no plain mode. */
export async function launchScene(args: Arguments, open: Open<Scene>): Promise<number> {
  if (!hasTerminal()) throw new InputError("Cannot open the screen: this needs a terminal");
  const warnings = new Warnings();
  function look(): Look {
    return { depth: colorDepth(context.settings), ascii: args.has("ascii"), ...display.look };
  }
  const context = contextFor(warnings, look);
  if (args.has("sound")) context.settings.assume({ sound: "on" });
  const display = new Display(await pixelOptions(args, context, warnings));
  const scene = await open(context);
  stopWaitingForPipes();
  const exitCode = await runFullScreen(scene, {
    context,
    openTerminal: openTty,
    warnings,
    display,
    timeScale: () => args.has("no-animation") ? 0 : TIME_SCALES[context.settings.current.speed],
  });
  const picture = exitCode === 0
    ? scene.lastPicture?.({ ...look(), graphics: undefined })
    : undefined;
  if (picture) printRaw(`${renderLines(picture).join("\n")}\n`);
  // On the screen a warning lasts only until the next key.
  warnings.all.forEach(printWarning);
  return exitCode;
}

/** The command of a game that has only the usual options. */
export function gameSubcommand(entry: Omit<SubcommandEntry, "load">): { subcommand: Subcommand } {
  const subcommand: Subcommand = {
    usage: [`${entry.name} [options]`],
    about: [`${entry.summary}.`],
    flags: [SEED_FLAG, RESUME_FLAG, ...GAME_FLAGS],
    examples: [entry.name],
    async run(args) {
      args.expect([]);
      const seed = seedOf(args);
      const { card } = await entry.loadCard!() as { card: GameCard<Game> };
      return launchGame(args, (context) => {
        const resume = args.has("resume") || !context.plain && seed === undefined;
        return card.open(context, { seed, resume });
      });
    },
  };
  return { subcommand };
}

/** Plain mode has no look. */
function contextFor(warnings: Warnings, look?: () => Look): GameContext {
  const store = new Store(dataFolder(), (message) => warnings.add(message));
  return {
    store,
    settings: new Settings(store),
    plain: !look,
    isTyped: Deno.stdin.isTerminal(),
    look: look ?? (() => PLAIN_LOOK),
    newSeed,
  };
}
