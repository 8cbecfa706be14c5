import type { ArtSetting } from "../../shell/settings.ts";

export const SKIN_SETTING: ArtSetting = {
  field: "skin",
  label: "Skin",
  about: "A .ltg file of the original, for the puzzle in pixels.",
  extension: ".ltg",
  help: "draw the puzzle with one of the original's skins",
  load: async (path) => (await import("./art/skin_file.ts")).readSkin(path),
};
