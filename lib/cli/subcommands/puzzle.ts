import { PuzzleGame } from "../../games/puzzle/mod.ts";
import { BUILTIN, MAX_LEVELS, openPack } from "../../games/puzzle/packs/mod.ts";
import type { Subcommand } from "../subcommand.ts";
import { GAME_FLAGS, launchGame, RESUME_FLAG } from "../launch.ts";

export const subcommand: Subcommand = {
  usage: ["puzzle [PACK] [--level N]", "PACK.lvl [--level N]"],
  about: [
    "Plays Jim Kindley's LaserTank: drive to the flag, with a laser that pushes blocks and turns " +
    "mirrors. PACK is a .lvl or .ltp file; without one you get the built-in levels. Play goes " +
    "on where you left it, and ? shows the pieces and the keys.",
    "Plain mode reads U D L R F, and words for the rest: type help there.",
  ],
  flags: [{ name: "level", value: "N", help: "start at this level" }, RESUME_FLAG, ...GAME_FLAGS],
  examples: ["puzzle", "puzzle --level 12", "LaserTank.lvl --level 100"],
  async run(args) {
    const [path = BUILTIN] = args.expect([], 1);
    const level = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    const pack = await openPack(path);
    return launchGame(args, (context) => {
      return new PuzzleGame(context, pack, { level, resume: !context.plain || args.has("resume") });
    });
  },
};
