/** How many colours, whether boards are in pixels, and in whose art: by flag or else by setting. */
import { isForUser } from "../storage/file_errors.ts";
import type { GameContext } from "../shell/definition.ts";
import type { ArtSetting, Settings } from "../shell/settings.ts";
import type { Warnings } from "../shell/warnings.ts";
import type { PixelOptions } from "../terminal/display.ts";
import { GRAPHICS_CHOICES } from "../terminal/graphics/capabilities.ts";
import { type ColorDepth, detectDepth } from "../terminal/style.ts";
import type { Arguments, Flag } from "../shell/arguments.ts";
import type { NamedGame } from "./games.ts";
import { readSwitches, rememberSwitch, type Switch } from "./switched_boards.ts";

export const GRAPHICS_FLAG: Flag = {
  name: "graphics",
  choices: GRAPHICS_CHOICES,
  help: "boards in true pixels, where the terminal can show them (auto)",
};

export const ASCII_FLAG: Flag = { name: "ascii", help: "draw with ASCII characters only" };

export const PLAIN_FLAG: Flag = {
  name: "plain",
  help: "read commands as lines and print text, with no full screen",
};

export const SCREEN_FLAGS: readonly Flag[] = [
  ASCII_FLAG,
  { name: "no-animation", help: "show the outcome of each move at once" },
  { name: "sound", help: "play sounds, whatever the settings say" },
  GRAPHICS_FLAG,
];

export function artFlags(games: readonly NamedGame[]): Flag[] {
  return artSettings(games)
    .map(({ field, extension, help }) => ({ name: field, value: `FILE${extension}`, help }));
}

function artSettings(games: readonly NamedGame[]): ArtSetting[] {
  return games.flatMap(({ game }) => game.settings ?? []).filter((setting) => "load" in setting);
}

let detected: ColorDepth | undefined;

export function colorDepth({ current: { colors } }: Settings): ColorDepth {
  detected ??= detectDepth((name) => Deno.env.get(name), Deno.build.os);
  return colors === "auto" || Deno.env.get("NO_COLOR") ? detected : colors;
}

/** A bad flag is thrown, whereas stored art that has gone bad is only warned of. */
export async function pixelOptions(
  args: Arguments,
  { settings, store }: Pick<GameContext, "settings" | "store">,
  warnings: Warnings,
  games: readonly NamedGame[] = [],
): Promise<PixelOptions> {
  const graphics = args.choice("graphics", GRAPHICS_CHOICES);
  const arts = artSettings(games);
  const flagged = arts.filter(({ field }) => args.text(field) !== undefined);
  /** By path. */
  const loaded = new Map<string, unknown>();
  for (const art of flagged) {
    const path = args.text(art.field)!;
    loaded.set(path, await art.load(path));
    settings.assume({ [art.field]: path });
  }
  function loadOrWarn(art: ArtSetting, path = settings.path(art)): unknown {
    if (path === "") return undefined;
    return loaded.get(path) ?? art.load(path).catch((error) => {
      if (!isForUser(error)) throw error;
      warnings.add(error.message);
    });
  }
  const storedSetting = graphics && settings.current.graphics;
  if (graphics) settings.assume({ graphics });
  // A flag outranks what was switched in earlier runs.
  let switches: readonly Switch[] | undefined = graphics && [];
  return {
    variable: (name) => Deno.env.get(name),
    graphics: () => settings.current.graphics,
    obstacle() {
      if (args.has("ascii")) return "--ascii was given";
      return colorDepth(settings) === "none" ? "colours are off" : undefined;
    },
    switchedTo: (name) =>
      (switches ??= readSwitches(store)).find(({ terminal, setting }) =>
        terminal === name && setting === settings.current.graphics
      )?.boards,
    switchTo(terminal, boards) {
      const setting = settings.current.graphics;
      switches = [{ terminal, boards, setting }];
      rememberSwitch(store, {
        terminal,
        boards,
        setting: setting === graphics ? storedSetting! : setting,
      });
    },
    artworkPaths: () => arts.map((art) => settings.path(art)),
    async loadArtwork() {
      const entries = arts.map(async (art) => [art.field, await loadOrWarn(art)]);
      return Object.fromEntries(await Promise.all(entries));
    },
    onTextOnly() {
      for (const { field } of flagged) {
        warnings.add(`The ${field} is not shown: it needs kitty or sixel graphics`);
      }
    },
  };
}
