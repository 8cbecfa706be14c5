/** The command line: from words to an exit code. */
import { InputError } from "../core/input_error.ts";
import { isForUser } from "../storage/file_errors.ts";
import { Arguments } from "./arguments.ts";
import { SUBCOMMANDS } from "./subcommands.ts";
import { overview, subcommandHelp } from "./help.ts";
import { OutputClosed, printError, printLines } from "./output.ts";
import { route, subcommandNamed } from "./route.ts";
import { VERSION } from "./version.ts";

const EXIT_WRITE_FAILED = 1;
const EXIT_BAD_INPUT = 2;

/** Errors meant for the user become a message and an exit code. Any other is a bug, and is thrown. */
export async function runCli(words: readonly string[]): Promise<number> {
  try {
    return await dispatch(words);
  } catch (error) {
    if (error instanceof OutputClosed) return 0;
    if (!isForUser(error)) throw error;
    printError(error.message);
    return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_WRITE_FAILED;
  }
}

async function dispatch(words: readonly string[]): Promise<number> {
  if (words.includes("--version") || words[0] === "-V") {
    printLines([`laserTank ${VERSION}`]);
    return 0;
  }
  if (words[0] === "help") {
    return printHelp(words.slice(1).find((word) => /^(?!help$)\w/.test(word)));
  }
  const chosen = route(words);
  if (words.includes("--help") || words.includes("-h")) return printHelp(chosen?.entry.name);
  if (!chosen) return (await import("./menu/mod.ts")).runMenu(words);
  const { entry } = chosen;
  const { subcommand } = await entry.load();
  const args = new Arguments(entry.name, subcommand, chosen.words);
  const exitCode = await subcommand.run(args, SUBCOMMANDS);
  const game = entry.loadCard ? entry.name : entry.modeOf;
  if (game) await (await import("./menu/note_launch.ts")).noteLaunch(game, args);
  return exitCode;
}

async function printHelp(name: string | undefined): Promise<number> {
  printLines(name ? subcommandHelp((await subcommandNamed(name).load()).subcommand) : overview());
  return 0;
}
