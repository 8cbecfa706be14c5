import { InputError } from "../../../core/input_error.ts";
import { toEnd } from "../packs/verdict.ts";
import { openPack } from "../packs/pack_files.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { areSigned, type Imported, importSolutions, importSummary } from "../progress/import.ts";
import { Settings } from "../../../shell/settings.ts";
import { WriteError } from "../../../storage/file_errors.ts";
import { dataFolder } from "../../../storage/paths.ts";
import { Store } from "../../../storage/store.ts";
import { printTable } from "./columns.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { findAndReport } from "./findings.ts";
import { isHeard, printLines, printNote, printWarning } from "../../../shell/output.ts";
import { askForName } from "./player_name.ts";

export const definition: Subcommand = {
  summary: "Keep recordings as your own wins",
  usage: ["import PACK SOLUTION... [options]"],
  about: [
    "Keeps each solution that wins as your own, unless yours is better. One that the solver or " +
    "help has signed is kept as a win with help, and one that somebody else has signed is left " +
    "out. Exits with 1 if any does not win or is left out, or if a file had to be skipped.",
    "PACK is a .lvl or .ltp file, or builtin. A SOLUTION is a .lpb recording, a folder of them, " +
    "or a .moves file.",
  ],
  flags: [
    { name: "player", value: "NAME", help: "the name or initials that yours are signed with" },
    { name: "mine", help: "they are all yours, whoever signed them" },
    { name: "helped", help: "keep them as wins with help, apart from your own" },
  ],
  examples: ["import LaserTank.lvl recordings/", "import builtin found.moves --helped"],
  async run(args) {
    const [packPath, paths] = args.expectPathsAfter("PACK", "SOLUTION");
    const [claim, rival] = (["mine", "helped"] as const).filter((flag) => args.has(flag));
    if (rival) throw new InputError("Cannot import: give --mine or --helped, but not both");
    const pack = await openPack(packPath);
    pack.checkLevels();
    const { solutions, refusals } = findAndReport(paths, pack);
    const warnings = new Set<string>();
    const store = new Store(dataFolder(), (warning) => warnings.add(warning));
    const settings = new Settings(store);
    let player = args.text("player") ?? settings.current.name;
    if (player === "" && !claim && areSigned(solutions)) {
      player = await askForName(settings, "tell your recordings from other people's");
    }
    const rows = toEnd(
      importSolutions(new PackProgress(store, pack), solutions, { player, claim }),
    );
    const isStored = await store.finish();
    warnings.forEach((warning) => printWarning(warning));
    if (!isStored) throw new WriteError("Cannot import: some wins could not be stored");
    const failures = rows.flatMap(({ solution, failure }) =>
      failure === undefined ? [] : `${solution.source}: ${failure}`
    );
    isHeard(() => {
      printTable<Imported>([
        { title: "Level", kind: "number", cell: ({ solution }) => String(solution.level) },
        { title: "Name", kind: "name", cell: ({ solution }) => pack.summary(solution.level).name },
        { title: "Moves", kind: "number", cell: ({ score }) => String(score?.moves ?? "") },
        { title: "Shots", kind: "number", cell: ({ score }) => String(score?.shots ?? "") },
        { title: "Result", kind: "text", cell: resultText },
      ], rows);
      printLines(["", ...failures, importSummary(rows)]);
    });
    const hasOthers = rows.some(({ result }) => result === "stranger's");
    if (hasOthers) printNote("If they are yours, give that name with --player, or say --mine.");
    return failures.length + refusals.length === 0 && !hasOthers ? 0 : 1;
  },
};

const RESULTS: Record<Imported["result"], string> = {
  "kept": "kept",
  "equal": "yours is as good",
  "worse": "yours is better",
  "no win": "does not win",
  "stranger's": "somebody else's",
};

function resultText({ result, kind }: Imported): string {
  return RESULTS[result] + (kind === "helped" ? ", with help" : "");
}
