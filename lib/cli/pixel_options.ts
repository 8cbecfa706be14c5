/** Whether boards are in pixels and in which skin, by the flags or else by the settings. */
import { isForUser } from "../storage/file_errors.ts";
import type { Settings } from "../shell/settings.ts";
import type { Warnings } from "../shell/warnings.ts";
import type { PixelOptions } from "../terminal/display.ts";
import { GRAPHICS_CHOICES } from "../terminal/graphics/capabilities.ts";
import type { Skin } from "../terminal/graphics/image.ts";
import type { Look } from "../terminal/style.ts";
import type { Arguments, Flag } from "./arguments.ts";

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

/** Its reader is loaded only if there is a path. */
export async function openSkin(path: string | undefined): Promise<Skin | undefined> {
  if (!path) return undefined;
  return (await import("../games/puzzle/art/mod.ts")).readSkin(path);
}

/** A bad flag is thrown, whereas a stored skin that has gone bad is only warned of. */
export async function pixelOptions(
  args: Arguments,
  settings: Settings,
  warnings: Warnings,
  look: () => Look,
): Promise<PixelOptions> {
  const graphics = args.choice("graphics", GRAPHICS_CHOICES);
  const skin = args.text("skin");
  const flaggedSkin = await openSkin(skin);
  if (graphics) settings.assume({ graphics });
  if (skin !== undefined) settings.assume({ skin });
  // A multiplexer answers for itself, and takes kitty's query for a title.
  const isMultiplexed = /^(tmux|screen)/.test(Deno.env.get("TERM") ?? "") || Deno.env.get("TMUX");
  return {
    choice() {
      const choice = settings.current.graphics;
      const { ascii, depth } = look();
      return ascii || depth === "none" || isMultiplexed && choice === "auto" ? "off" : choice;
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
