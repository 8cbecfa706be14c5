/** The classic duel: two tanks, and one shot. */
import type { Game } from "../../../shell/definition.ts";
import { SEED_FLAG } from "../../../shell/flags.ts";
import { exists } from "../../../storage/files.ts";
import { ARGUMENT_NAMES } from "./cli/setup.ts";
import { chooseDuel } from "./cli/options.ts";
import { type DuelOptions, DuelScene } from "./scene.ts";
import { VIEW_SETTING } from "./views.ts";

export const definition: Game<DuelOptions, DuelScene> = {
  summary: "Shoot the enemy tank before it shoots you",
  usage: [
    `[duel] ${ARGUMENT_NAMES.map((name) => `<${name}>`).join(" ")}`,
    "[duel] MAP.txt [LOG]",
    "duel [--seed N]",
  ],
  about: [
    "Shoot the enemy tank without driving into the line that it faces. Sizes are 5 to 25 and " +
    "include the border, 0,0 is the top left corner, and directions are n, s, e and w.",
    "A map file can add mirrors, and LOG receives every board that is shown. With no arguments " +
    "you get a random mirror map that can be won.",
  ],
  flags: [SEED_FLAG, { name: "force", help: "let LOG replace any text file" }],
  examples: ["10 20 1 1 w 5 10 n", "map.txt game.log", "duel --seed 7"],
  card: {
    title: "Classic duel",
    blurb: "Two tanks, some mirrors, one shot",
    overview: async (context) => (await import("./rounds.ts")).overview(context),
    open: async (context) => new (await import("./rounds.ts")).DuelRounds(context),
  },
  settings: [VIEW_SETTING],
  formats: async () => (await import("./saves.ts")).FORMATS,
  claims([first = "", ...others]) {
    const isNumber = /^[-+.]?\d/.test(first);
    const hasTheCount = others.length + 1 === ARGUMENT_NAMES.length;
    if (isNumber && hasTheCount) return "surely";
    if (isNumber || hasTheCount || /[./\\]/.test(first) || exists(first)) return "otherwise";
  },
  options: chooseDuel,
  start: (context, options) => new DuelScene(context, options),
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};
