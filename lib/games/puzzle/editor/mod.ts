/** The level editor: a pack's levels, drawn while the solver checks them. */
import { MAX_LEVELS } from "../formats/pack.ts";
import type { Game } from "../../../shell/definition.ts";

export const definition: Game<{ path: string; level?: number }> = {
  summary: "Make and change levels",
  usage: ["edit PACK [--level N]"],
  about: [
    "Draws levels for the puzzle, by keyboard or mouse, while the solver checks that they can " +
    "be won. PACK is a .lvl or .ltp file, which is made at the first save if it is new. " +
    "builtin opens a copy of the built-in levels.",
    "Levels that you do not edit stay just as they are, and work that was not saved is offered " +
    "again at the next start.",
  ],
  flags: [{ name: "level", value: "N", help: "start at this level" }],
  examples: ["edit mine.ltp", "edit Tutor.lvl --level 7", "edit builtin"],
  formats: async () => (await import("./saves.ts")).FORMATS,
  options(args) {
    const [path] = args.expect(["PACK"]);
    const level = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    return { path, level };
  },
  start: async (context, { path, level }) =>
    (await import("./scene.ts")).editPack(context, path, level),
};
