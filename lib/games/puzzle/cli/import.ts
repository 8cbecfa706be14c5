import { InputError } from "../../../core/input_error.ts";
import { toEnd } from "../packs/verdict.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { areSigned, type Imported, importSolutions, importSummary } from "../progress/import.ts";
import { identityOf, StoredScores } from "../progress/stored_scores.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import { Settings } from "../../../shell/settings.ts";
import { WriteError } from "../../../storage/file_errors.ts";
import { dataFolder, extensionOf } from "../../../storage/paths.ts";
import { Store } from "../../../storage/store.ts";
import { printTable } from "./columns.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { findAndReport } from "./findings.ts";
import { isHeard, printLines, printNote, printWarning } from "../../../shell/output.ts";
import { askForName, assumePlayer } from "./player_name.ts";

export const definition: Subcommand = {
  summary: "Move in from a LaserTank folder, or take an update or recordings",
  usage: ["import FOLDER [options]", "import UPDATES.zip", "import PACK [SOLUTION...] [options]"],
  about: [
    "From a FOLDER of the original's, copies every pack into the library, with your own " +
    "recordings and scores, and the name, initials, skin and last level in LaserTank.ini. The " +
    "folder is only read. From a zip, takes the packs and record lists, and says what changed. " +
    "A PACK alone is added to the library.",
    "With a PACK (a .lvl or .ltp file, or builtin), keeps each SOLUTION that wins as your own, " +
    "unless yours is better. A SOLUTION is a .lpb recording, a folder of them, or a .moves file. " +
    "One that the solver or help has signed is kept as a win with help, and one that is signed " +
    "with any name but yours is left out.",
    "Exits with 1 if a file had to be skipped, or if a SOLUTION does not win or is left out.",
  ],
  flags: [
    { name: "player", value: "NAME", help: "the name or initials that yours are signed with" },
    { name: "initials", value: "ABCD", help: "your initials, as your scores have them" },
    { name: "mine", help: "the SOLUTIONs are all yours, whoever signed them" },
    { name: "helped", help: "keep the SOLUTIONs as wins with help, apart from your own" },
  ],
  examples: [
    "import ~/LaserTank",
    "import updates.zip",
    "import LaserTank.lvl recordings/",
    "import builtin found.moves --helped",
  ],
  run(args) {
    const [path, ...solutions] = args.expect(["FOLDER, UPDATES.zip or PACK"], Infinity);
    if (solutions.length > 0) return importRecordings(args);
    if (path === BUILTIN || /^\.(lpb|moves)$/.test(extensionOf(path))) {
      const missing = path === BUILTIN ? "SOLUTION" : "PACK";
      throw new InputError(`Missing ${missing}: use laserTank import PACK SOLUTION...`);
    }
    return importWhole(args, path);
  },
};

async function importWhole(args: Arguments, path: string): Promise<number> {
  if (args.has("mine") || args.has("helped")) {
    throw new InputError("Cannot import: --mine and --helped need a PACK and its SOLUTIONs");
  }
  const { importAll } = await import("../import/mod.ts");
  const { stored, finish } = openScores(args);
  const report = toEnd(importAll(stored, path));
  // The settings say whose the world records are from now on, so they must agree.
  if (args.text("player") ?? args.text("initials")) {
    stored.settings.change({ ...identityOf(stored.settings) });
  }
  await finish();
  const lines = report.lines().map((it) => typeof it === "string" ? it && `  ${it}` : it.heading);
  isHeard(() => printLines(lines));
  printNote("To play, run laserTank puzzle and press o for the library.");
  return report.hasFaults ? 1 : 0;
}

/** For the player that the flags name, or else the one in the settings. */
function openScores(args: Arguments): { stored: StoredScores; finish(): Promise<void> } {
  const warnings = new Set<string>();
  const store = new Store(dataFolder(), (warning) => warnings.add(warning));
  const settings = new Settings(store);
  assumePlayer(args, settings);
  async function finish(): Promise<void> {
    const isStored = await store.finish();
    warnings.forEach((warning) => printWarning(warning));
    if (!isStored) throw new WriteError("Cannot import: some wins could not be stored");
  }
  return { stored: new StoredScores(store, settings), finish };
}

async function importRecordings(args: Arguments): Promise<number> {
  const [packPath, paths] = args.expectPathsAfter("PACK", "SOLUTION");
  const [claim, rival] = (["mine", "helped"] as const).filter((flag) => args.has(flag));
  if (rival) throw new InputError("Cannot import: give --mine or --helped, but not both");
  const pack = await openNamedPack(packPath);
  pack.checkLevels();
  const { solutions, refusals } = findAndReport(paths, pack);
  const { stored, finish } = openScores(args);
  const { name, initials } = identityOf(stored.settings);
  if (name + initials === "" && !claim && areSigned(solutions)) {
    await askForName(stored.settings, "tell your recordings from other people's");
  }
  const rows = toEnd(importSolutions(new PackProgress(stored, pack), solutions, { claim }));
  await finish();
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
}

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
