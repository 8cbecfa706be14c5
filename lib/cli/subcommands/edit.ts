import { editPack } from "../../games/puzzle/editor/mod.ts";
import { MAX_LEVELS } from "../../games/puzzle/packs/mod.ts";
import type { Subcommand } from "../subcommand.ts";
import { launchScene, SCREEN_FLAGS } from "../launch.ts";

export const subcommand: Subcommand = {
  usage: ["edit PACK [--level N]"],
  about: [
    "Draws levels for the puzzle, by keyboard or mouse, while the solver checks that they can " +
    "be won. PACK is a .lvl or .ltp file, which is made at the first save if it is new. " +
    "builtin opens a copy of the built-in levels.",
    "Levels that you do not edit keep their exact bytes, and work that was not saved is offered " +
    "again at the next start.",
  ],
  flags: [{ name: "level", value: "N", help: "start at this level" }, ...SCREEN_FLAGS],
  examples: ["edit mine.ltp", "edit Tutor.lvl --level 7", "edit builtin"],
  run(args) {
    const [path] = args.expect(["PACK"]);
    const level = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    return launchScene(args, (context) => editPack(context, path, level));
  },
};
