/** How many colours, whether boards are in pixels, and in which skin: by flag or else by setting. */
import { isForUser } from "../storage/file_errors.ts";
import type { GameContext } from "../shell/scene.ts";
import type { Settings } from "../shell/settings.ts";
import type { Warnings } from "../shell/warnings.ts";
import type { PixelOptions } from "../terminal/display.ts";
import { GRAPHICS_CHOICES } from "../terminal/graphics/capabilities.ts";
import type { Skin } from "../terminal/graphics/image.ts";
import { type ColorDepth, detectDepth } from "../terminal/style.ts";
import type { Arguments, Flag } from "./arguments.ts";
import { readSwitches, rememberSwitch, type Switch } from "./switched_boards.ts";

export const GRAPHICS_FLAG: Flag = {
  name: "graphics",
  choices: GRAPHICS_CHOICES,
  help: "boards in true pixels, where the terminal can show them (auto)",
};

export const SKIN_FLAG: Flag = {
  name: "skin",
  value: "FILE.ltg",
  help: "draw the puzzle with one of the original's skins",
};

let detected: ColorDepth | undefined;

export function colorDepth({ current: { colors } }: Settings): ColorDepth {
  detected ??= detectDepth((name) => Deno.env.get(name), Deno.build.os);
  return colors === "auto" || Deno.env.get("NO_COLOR") ? detected : colors;
}

/** Its reader is loaded only if there is a path. */
export async function openSkin(path: string | undefined): Promise<Skin | undefined> {
  if (!path) return undefined;
  return (await import("../games/puzzle/art/mod.ts")).readSkin(path);
}

/** A bad flag is thrown, whereas a stored skin that has gone bad is only warned of. */
export async function pixelOptions(
  args: Arguments,
  { settings, store }: Pick<GameContext, "settings" | "store">,
  warnings: Warnings,
): Promise<PixelOptions> {
  const graphics = args.choice("graphics", GRAPHICS_CHOICES);
  const skin = args.text("skin");
  const flaggedSkin = await openSkin(skin);
  const storedSetting = graphics && settings.current.graphics;
  if (graphics) settings.assume({ graphics });
  if (skin !== undefined) settings.assume({ skin });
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
    skinPath: () => settings.current.skin,
    openSkin: async (path) =>
      path === skin ? flaggedSkin : await openSkin(path).catch((error) => {
        if (!isForUser(error)) throw error;
        warnings.add(error.message);
        return undefined;
      }),
    onTextOnly() {
      if (flaggedSkin) warnings.add("The skin is not shown: it needs kitty or sixel graphics");
    },
  };
}
