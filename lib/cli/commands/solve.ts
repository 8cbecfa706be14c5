import { counted } from "../../core/text.ts";
import { openPack, readScoresBeside } from "../../games/puzzle/packs/pack_files.ts";
import { onStopSignal } from "../../terminal/tty.ts";
import type { Command } from "../command.ts";
import { printJson, printLines, printNote, printWarning, Progress } from "../output.ts";
import { openArchive } from "../solve/archive.ts";
import { Batch } from "../solve/batch.ts";
import { DEFAULT_MEGABYTES, DEFAULT_SECONDS, readLevels, readSettings } from "../solve/options.ts";
import { asJson, heading, printSummary, progressText, resultRow } from "../solve/report.ts";

export const command: Command = {
  usage: ["solve PACK [options]"],
  about: [
    "Searches for a solution to each level, then spends what is left of the level's budget on " +
    "shortening it: fewer moves, then fewer shots. Exits with 1 if any level stays unsolved.",
    "PACK is a .lvl or .ltp file, or builtin. Solutions are written to --out as they are found, " +
    "and replace only worse ones. --nodes with --jobs 1 gives the same solutions every time.",
  ],
  flags: [
    { name: "levels", value: "LIST", help: "which levels, such as 1,5-9 (all)" },
    { name: "time", value: "SECONDS", help: `time for each level (${DEFAULT_SECONDS})` },
    { name: "nodes", value: "N", help: "positions to expand for each level, instead of a time" },
    { name: "first", help: "stop at a level's first solution" },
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
  ],
  async run(args) {
    const [packPath] = args.expect(["PACK"]);
    const settings = readSettings(args);
    const pack = await openPack(packPath);
    pack.checkLevels();
    const levels = readLevels(args, pack);
    const out = args.text("out");
    const archive = out === undefined ? undefined : openArchive(out, pack, levels);
    const context = { pack, records: readScoresBeside(packPath, ".ghs", printWarning) };
    const json = args.has("json");

    const progress = new Progress();
    const batch = new Batch(pack, levels, settings);
    let signalCode: number | undefined;
    onStopSignal((code) => {
      signalCode = code;
      batch.stop();
    });
    if (!json) printLines([heading(context)]);
    const results = await batch.run({
      onWin: (level, win) => archive?.keep(level, win),
      onProgress: (status) => progress.show(progressText(status)),
      onResult(result) {
        progress.clear();
        if (json) return printJson([asJson(result)]);
        const { level, win } = result;
        printLines([resultRow(context, result, archive?.stored(level))]);
        if (win && levels.length === 1) printLines(["", `${level} ${win.keys}`]);
      },
    }).finally(() => progress.clear());
    if (!json && results.length > 1) printSummary(context, results);
    const untried = levels.length - results.length;
    if (untried > 0) printNote(`Interrupted, with ${counted(untried, "level")} not tried.`);
    if (archive) printNote(archive.summary());
    return signalCode ?? (results.every(({ win }) => win) ? 0 : 1);
  },
};
