/** The command line: from words to an exit code. */
import { InputError } from "../core/input_error.ts";
import { Arguments, isFlag } from "../shell/arguments.ts";
import { OutputClosed, printError, printLines } from "../shell/output.ts";
import { isForUser } from "../storage/file_errors.ts";
import { flagsOf } from "./commands.ts";
import { isGame } from "../shell/definition.ts";
import { allGames } from "./games.ts";
import { launch } from "./launch.ts";
import { route } from "./route.ts";
import { VERSION } from "../core/version.ts";

const EXIT_WRITE_FAILED = 1;
const EXIT_BAD_INPUT = 2;

/** Errors meant for the user become a message and an exit code. Any other is a bug, and is thrown. */
export async function runCli(words: readonly string[]): Promise<number> {
  try {
    return await dispatch(words);
  } catch (error) {
    if (error instanceof OutputClosed) return 0;
    if (!isForUser(error)) throw error;
    printError(await (await import("./advice.ts")).withAdvice(error));
    return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_WRITE_FAILED;
  }
}

async function dispatch(words: readonly string[]): Promise<number> {
  if (words.includes("--version") || words[0] === "-V") {
    printLines([`laserTank ${VERSION}`]);
    return 0;
  }
  const wantsHelp = words[0] === "help" || words.includes("--help") || words.includes("-h");
  if (wantsHelp) return (await import("./help.ts")).printHelp(words);
  if (words[0] === "completions") return (await import("./completions.ts")).printScript(words);
  const chosen = await route(words);
  if (!chosen) return (await import("./menu.ts")).runMenu(words);
  const { name, definition, owner } = chosen;
  // Any game's art may be named to any other, but most starts name none.
  const ownFlags = flagsOf(definition, []).map((flag) => `--${flag.name}`);
  const needsAll = chosen.words.some((word) => isFlag(word) && !ownFlags.includes(word));
  const games = needsAll ? await allGames() : owner ? [owner] : [];
  const syntax = { usage: definition.usage, flags: flagsOf(definition, games) };
  const args = await Arguments.parse(name, syntax, chosen.words);
  if (!isGame(definition)) return definition.run(args);
  return definition.runInstead?.(args) ?? launch(definition, args, games, owner!.name);
}
