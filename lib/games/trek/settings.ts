import type { ChoiceSetting } from "../../shell/settings.ts";

export type SpockSetting = "auto" | "on" | "off";

export const SPOCK_SETTING: ChoiceSetting<SpockSetting> = {
  field: "spock",
  label: "Spock",
  about: "His advice in Startrek. Auto gives it, except on hard.",
  choices: ["auto", "on", "off"],
};
