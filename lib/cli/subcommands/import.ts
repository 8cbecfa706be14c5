import { openPack, toEnd } from "../../games/puzzle/packs/mod.ts";
import {
  type Imported,
  importSolutions,
  importSummary,
  PackProgress,
} from "../../games/puzzle/progress/mod.ts";
import { WriteError } from "../../storage/file_errors.ts";
import { dataFolder } from "../../storage/paths.ts";
import { Store } from "../../storage/store.ts";
import { printTable } from "../columns.ts";
import type { Subcommand } from "../subcommand.ts";
import { findAndReport } from "../findings.ts";
import { isHeard, printLines, printWarning } from "../output.ts";

export const subcommand: Subcommand = {
  usage: ["import PACK SOLUTION... [--helped]"],
  about: [
    "Keeps each solution that wins as your own, unless yours is better. Exits with 1 if any does " +
    "not win, or if a file had to be skipped.",
    "PACK is a .lvl or .ltp file, or builtin. A SOLUTION is a .lpb recording, a folder of them, " +
    "or a .moves file.",
  ],
  flags: [{ name: "helped", help: "keep them as wins with help, apart from your own" }],
  examples: ["import LaserTank.lvl recordings/", "import builtin found.moves --helped"],
  async run(args) {
    const [packPath, ...paths] = args.expect(["PACK", "SOLUTION"], Infinity);
    const pack = await openPack(packPath);
    pack.checkLevels();
    const { solutions, refusals } = findAndReport(paths, pack);
    const warnings = new Set<string>();
    const store = new Store(dataFolder(), (warning) => warnings.add(warning));
    const rows = toEnd(
      importSolutions(new PackProgress(store, pack), solutions, args.has("helped")),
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
        { title: "Result", kind: "text", cell: ({ result }) => RESULTS[result] },
      ], rows);
      printLines(["", ...failures, importSummary(rows)]);
    });
    return failures.length + refusals.length === 0 ? 0 : 1;
  },
};

const RESULTS: Record<Imported["result"], string> = {
  "kept": "kept",
  "equal": "yours is as good",
  "worse": "yours is better",
  "no win": "does not win",
};
