import { RESUME_FLAG } from "../../shell/flags.ts";
import type { Game } from "../../shell/definition.ts";
import { isFolder } from "../../storage/files.ts";
import { FILE_KINDS } from "./file_kinds.ts";
import { WINDOWS_1252 } from "./formats/fields.ts";
import { MAX_LEVELS, type Pack } from "./formats/pack.ts";
import type { PuzzleGame } from "./scene.ts";
import { INITIALS_SETTING, SKIN_SETTING } from "./settings.ts";

export const definition: Game<{ pack: Pack; level?: number; folder?: string }, PuzzleGame> = {
  summary: "Play LaserTank: the built-in levels, or any pack",
  usage: ["puzzle [PACK] [--level N]", "PACK.lvl [--level N]", "FOLDER"],
  about: [
    "Plays Jim Kindley's LaserTank: drive to the flag, with a laser that pushes blocks and turns " +
    "mirrors. PACK is a .lvl or .ltp file; without one you get the built-in levels. Play goes " +
    "on where you left it, and ? shows the pieces and the keys.",
    "A FOLDER of packs opens in the library, which offers to import it.",
    "Plain mode reads U D L R F, and words for the rest: type help there.",
  ],
  flags: [{ name: "level", value: "N", help: "start at this level" }, RESUME_FLAG],
  examples: ["puzzle", "puzzle --level 12", "LaserTank.lvl --level 100"],
  card: {
    title: "LaserTank",
    blurb: "The puzzle: find a way to the flag",
    overview: async (context) => (await import("./overview.ts")).overview(context),
    async open(context) {
      const { lastPack } = await import("./overview.ts");
      return context.start(definition, { pack: await lastPack(context.store) });
    },
  },
  settings: [SKIN_SETTING, INITIALS_SETTING],
  fileKinds: FILE_KINDS,
  opensFolders: true,
  formats: async () => (await import("./saves.ts")).FORMATS,
  subcommands: {
    levels: () => import("./cli/levels.ts"),
    verify: () => import("./cli/verify.ts"),
    replay: () => import("./replay/mod.ts"),
    import: () => import("./cli/import.ts"),
    export: () => import("./cli/export.ts"),
    solve: () => import("./cli/solve/mod.ts"),
    edit: () => import("./editor/mod.ts"),
    convert: () => import("./cli/convert.ts"),
    picture: () => import("./cli/picture.ts"),
  },
  // The name goes into the original's files.
  allowsInName: (character) =>
    [...character.normalize()].every((each) => WINDOWS_1252.indexOf(each) > 0),
  async options(args) {
    const { BUILTIN, packFormatOf } = await import("./packs/pack_files.ts");
    const [path = BUILTIN] = args.expect([], 1);
    const level = args.wholeNumber("level", { min: 1, max: MAX_LEVELS });
    if (path === BUILTIN || packFormatOf(path) || !isFolder(path)) {
      const { openNamedPack } = await import("./packs/own_packs.ts");
      return { pack: await openNamedPack(path), level };
    }
    const { firstPackUnder } = await import("./packs/recorded_pack.ts");
    return { pack: firstPackUnder(path), level, folder: path };
  },
  async start(context, { pack, level, folder }) {
    const { PuzzleGame } = await import("./scene.ts");
    if (folder !== undefined && context.resumes) {
      pack = await (await import("./overview.ts")).lastPackOf(context.store, folder) ?? pack;
    }
    return new PuzzleGame(context, pack, level, folder);
  },
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};
