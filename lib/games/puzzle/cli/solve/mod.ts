import { InputError } from "../../../../core/input_error.ts";
import { readScoresBeside } from "../../packs/score_files.ts";
import { openNamedPack } from "../../packs/own_packs.ts";
import type { Subcommand } from "../../../../shell/definition.ts";
import { printWarning } from "../../../../shell/output.ts";
import { DEFAULT_MEGABYTES, DEFAULT_SECONDS, readSettings } from "./options.ts";
import { runSolver } from "./run.ts";
import { readChosenLevels } from "./tasks.ts";

export const definition: Subcommand = {
  summary: "Search for solutions",
  usage: ["solve PACK [options]"],
  about: [
    "Searches for a solution to each level, then spends what is left of the level's budget on " +
    "shortening it: fewer moves, then fewer shots. Exits with 1 if any level stays unsolved.",
    "PACK is a .lvl or .ltp file, or builtin. Solutions are written to --out as they are found, " +
    "signed as the solver's, and replace only its own worse ones; a second run starts from the " +
    "best that is there. --improve takes only the " +
    "levels of its solutions, and never reports a worse one. --nodes with --jobs 1 gives the same solutions every time.",
  ],
  flags: [
    { name: "levels", value: "LIST", help: "which levels, such as 1,5-9 (all)" },
    { name: "time", value: "SECONDS", help: `time for each level (${DEFAULT_SECONDS})` },
    { name: "nodes", value: "N", help: "positions to expand for each level, instead of a time" },
    { name: "first", help: "stop at a level's first solution" },
    { name: "improve", value: "SOLUTION", help: "start from a .lpb, a folder of them or a .moves" },
    { name: "jobs", value: "N", help: "searches to run at once (one for each core)" },
    {
      name: "memory",
      value: "SIZE",
      help: `for each job: 500MB, 2GB (${DEFAULT_MEGABYTES / 1024}GB)`,
    },
    { name: "out", value: "FILE|DIR", help: "a .moves file, or a folder for .lpb recordings" },
    { name: "json", help: "print one JSON object for each level" },
  ],
  examples: [
    "solve builtin --levels 7",
    "solve LaserTank.lvl --levels 1-100 --time 2 --out mine.moves",
    "solve Tutor.lvl --first --out recordings/",
    "solve Tutor.lvl --improve recordings/ --time 2 --out shorter.moves",
  ],
  async run(args) {
    const [packPath] = args.expect(["PACK"]);
    const settings = readSettings(args);
    const pack = await openNamedPack(packPath);
    pack.checkLevels();
    const out = args.text("out");
    if (out === "-") {
      throw new InputError("--out names a file or a folder: --json prints solutions");
    }
    const records = readScoresBeside(pack, ".ghs", printWarning);
    const json = args.has("json");
    return runSolver({ pack, records, settings, out, json, ...readChosenLevels(args, pack) });
  },
};
