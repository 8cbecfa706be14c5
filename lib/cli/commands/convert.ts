import { InputError } from "../../core/input_error.ts";
import { counted, quote } from "../../core/text.ts";
import {
  BUILTIN,
  keptLevels,
  lpbFileName,
  makeMoves,
  openPack,
  type Pack,
  packFormatOf,
  readSolutions,
  recordingBytes,
  type Solution,
  writePack,
} from "../../games/puzzle/packs/mod.ts";
import { exists, isFolder, makeFolder, writeAtomically } from "../../storage/files.ts";
import { extensionOf, joinPath, stemOf } from "../../storage/paths.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { printNote } from "../output.ts";

const DEFAULT_PLAYER = "laserTank";

export const command: Command = {
  usage: ["convert IN OUT [options]"],
  about: [
    "Converts a pack between the original's .lvl and the text format .ltp, or solutions between " +
    "the original's .lpb and the text format .moves. The extensions say which.",
    "IN may also be builtin, or a folder of .lpb files. A .lpb holds one solution, so for " +
    "several make OUT a folder.",
  ],
  flags: [
    { name: "pack", value: "PACK", help: "the pack that solutions are for; needed to write .lpb" },
    { name: "player", value: "NAME", help: `who a .lpb says recorded it (${DEFAULT_PLAYER})` },
    { name: "force", help: "replace files that exist" },
  ],
  examples: [
    "convert Tutor.lvl Tutor.ltp",
    "convert builtin builtin.lvl",
    "convert recordings/ mine.moves",
    "convert mine.moves recordings/ --pack Tutor.lvl --player Ada",
  ],
  async run(args) {
    const [from, to] = args.expect(["IN", "OUT"]);
    const isPack = from === BUILTIN || packFormatOf(from) !== undefined;
    const written = await (isPack ? convertPack : convertSolutions)(from, to, args);
    printNote(`Wrote ${written} to ${quote(to)}.`);
    return 0;
  },
};

/** Returns what it wrote, in words. */
async function convertPack(from: string, to: string, args: Arguments): Promise<string> {
  if (packFormatOf(to) === undefined) throw mismatch(from, to, "a pack becomes .lvl or .ltp");
  const pack = await openPack(from);
  pack.checkLevels();
  checkFree(to, args);
  writePack(to, keptLevels(pack), pack);
  const isLossy = packFormatOf(to) === "lvl" && pack.format === "ltp" &&
    [...pack.levels()].some(({ par, chapter }) => par !== undefined || chapter !== undefined);
  if (isLossy) printNote("A .lvl file has no room for par and chapter, so they are left out.");
  return counted(pack.count, "level");
}

/** Returns what it wrote, in words. */
async function convertSolutions(from: string, to: string, args: Arguments): Promise<string> {
  const packPath = args.text("pack");
  const pack = packPath === undefined ? undefined : await openPack(packPath);
  pack?.checkLevels();
  const solutions = readSolutions(from, pack);
  const target = isFolder(to) ? "" : extensionOf(to);
  if (target === ".moves") {
    checkFree(to, args);
    writeAtomically(to, makeMoves(solutions));
  } else if (target !== ".lpb" && target !== "") {
    throw mismatch(from, to, "solutions become .moves, .lpb or a folder of .lpb files");
  } else if (pack === undefined) {
    throw mismatch(from, to, "a recording holds its level's name, so give the pack with --pack");
  } else if (target === ".lpb" && solutions.length > 1) {
    const size = counted(solutions.length, "solution");
    throw mismatch(from, to, `it has ${size} and a .lpb holds one, so name a folder instead`);
  } else {
    writeRecordings(pack, solutions, target === "" ? { folder: to } : { file: to }, args);
  }
  return counted(solutions.length, "solution");
}

/** Checks every file before it writes the first. */
function writeRecordings(
  pack: Pack,
  solutions: readonly Solution[],
  to: { file: string } | { folder: string },
  args: Arguments,
): void {
  const files = new Map<string, Uint8Array>();
  for (const solution of solutions) {
    const path = "file" in to
      ? to.file
      : joinPath(to.folder, lpbFileName(stemOf(pack.title), solution.level));
    if (files.has(path)) {
      throw new InputError(
        `Cannot write ${quote(path)}: level ${solution.level} has two solutions`,
      );
    }
    checkFree(path, args);
    files.set(path, recordingBytes(pack, solution, args.text("player") ?? DEFAULT_PLAYER));
  }
  if ("folder" in to) makeFolder(to.folder);
  for (const [path, bytes] of files) writeAtomically(path, bytes);
}

function checkFree(path: string, args: Arguments): void {
  if (args.has("force") || !exists(path)) return;
  throw new InputError(`Cannot write ${quote(path)}: it already exists; use --force to replace it`);
}

function mismatch(from: string, to: string, cause: string): InputError {
  return new InputError(`Cannot convert ${quote(from)} to ${quote(to)}: ${cause}`);
}
