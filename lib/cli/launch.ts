/** Starts a game on the full screen or in plain mode, as the flags and the streams decide. */
import { InputError } from "../core/input_error.ts";
import type { Arguments } from "../shell/arguments.ts";
import { type Platform, ShellContext } from "../shell/context.ts";
import type { Game, GameContext } from "../shell/definition.ts";
import { randomSeed, requestOf } from "../shell/flags.ts";
import { runFullScreen } from "../shell/full_screen.ts";
import { isOnTerminal } from "../shell/input_lines.ts";
import type { StartRequest } from "../shell/keeping.ts";
import { printRaw, printWarning } from "../shell/output.ts";
import type { Scene } from "../shell/scene.ts";
import { Settings, TIME_SCALES } from "../shell/settings.ts";
import { Warnings } from "../shell/warnings.ts";
import { stopWaitingForPipes } from "../storage/files.ts";
import { dataFolder } from "../storage/paths.ts";
import { Store } from "../storage/store.ts";
import { renderLines } from "../terminal/diff.ts";
import { Display } from "../terminal/display.ts";
import type { Look } from "../terminal/style.ts";
import { openTty } from "../terminal/tty.ts";
import { allDefinitions, type NamedGame } from "./games.ts";
import { colorDepth, pixelOptions } from "./screen_options.ts";

type Open = (context: GameContext) => Scene | Promise<Scene>;

const PLAIN_LOOK: Look = { depth: "none", ascii: true };

export function hasTerminal(): boolean {
  return isOnTerminal() && Deno.env.get("TERM") !== "dumb";
}

/**
 * Whatever is refused is refused before anything is touched. `games` are those whose art may be
 * shown, and `inMenu` is the entry of the menu that the game is found under.
 */
export async function launch(
  game: Game,
  args: Arguments,
  games: readonly NamedGame[],
  inMenu: string,
): Promise<number> {
  const request = requestOf(game.flags, args);
  const options = await game.options(args);
  if (!game.transcript || hasTerminal() && !args.has("plain")) {
    const open: Open = (context) => game.start(context, options);
    return launchScene(args, open, { games, request, inMenu: game.card && inMenu });
  }
  const warnings = new Warnings();
  const platform = platformOf(
    Deno.stdin.isTerminal() ? "typed" : "plain",
    warnings,
    () => PLAIN_LOOK,
  );
  await pixelOptions(args, platform, warnings, games); // Refuses bad flags.
  const context = new ShellContext(platform, request);
  const { runOnStandardStreams } = await import("./standard_streams.ts");
  return runOnStandardStreams(context, { warnings, isAscii: args.has("ascii") }, async () => {
    const scene = await game.start(context, options);
    return [scene, await game.transcript!(scene)];
  });
}

export async function launchScene(
  args: Arguments,
  open: Open,
  { games = [], request, inMenu }: {
    games?: readonly NamedGame[];
    request?: StartRequest;
    inMenu?: string;
  } = {},
): Promise<number> {
  if (!hasTerminal()) throw new InputError("Cannot open the screen: this needs a terminal");
  const warnings = new Warnings();
  function look(): Look {
    return { depth: colorDepth(context.settings), ascii: args.has("ascii"), ...display.look };
  }
  const context = new ShellContext(platformOf("screen", warnings, look), request);
  if (args.has("sound")) context.settings.assume({ sound: "on" });
  const display = new Display(await pixelOptions(args, context, warnings, games));
  const scene = await open(context);
  stopWaitingForPipes();
  const exitCode = await runFullScreen(scene, {
    context,
    openTerminal: openTty,
    warnings,
    display,
    timeScale: () => args.has("no-animation") ? 0 : TIME_SCALES[context.settings.current.speed],
  });
  const picture = exitCode === 0 && scene.lastPicture?.({ ...look(), graphics: undefined });
  if (picture) printRaw(`${renderLines(picture).join("\n")}\n`);
  // On the screen a warning lasts only until the next key.
  warnings.all.forEach(printWarning);
  if (inMenu) await noteInMenu(inMenu);
  if (exitCode === 0) await scene.finish?.();
  return exitCode;
}

function platformOf(mode: Platform["mode"], warnings: Warnings, look: () => Look): Platform {
  const store = new Store(dataFolder(), (message) => warnings.add(message));
  return { mode, store, settings: new Settings(store), look, randomSeed, allGames: allDefinitions };
}

/** After the game, so that it costs the start nothing. A failure is not worth a word. */
async function noteInMenu(name: string): Promise<void> {
  const { MAIN_MENU, rememberGame } = await import("../shell/menu/last_game.ts");
  const store = new Store(dataFolder(), () => {});
  rememberGame(store, MAIN_MENU, name);
  await store.finish();
}
