import type { ArtSetting, Settings, TextSetting } from "../../shell/settings.ts";
import { INITIALS_LENGTH, personalSignature } from "./formats/signature.ts";

export const SKIN_SETTING: ArtSetting = {
  field: "skin",
  label: "Skin",
  about: "One of the original's skins, for the puzzle in pixels.",
  extension: ".ltg",
  help: "draw the puzzle with one of the original's skins",
  load: async (path) => (await import("./art/skin_file.ts")).readSkin(path),
  chooser: async (place, done) => (await import("./view/skin_list.ts")).skinList(place, done),
};

export const INITIALS_SETTING: TextSetting = {
  field: "initials",
  label: "Initials",
  about: "Up to four letters, as in the puzzle's world records.",
  maxLength: INITIALS_LENGTH,
};

/** The player's signature. It is empty if neither a name nor initials have been given. */
export function playerOf(settings: Settings): string {
  return personalSignature(settings.text(INITIALS_SETTING), settings.current.name);
}
