import { InputError } from "../../../core/input_error.ts";
import { parseWholeNumber } from "../../../core/parse.ts";
import { counted, quote } from "../../../core/text.ts";
import { readRecording, recordingBytes } from "../packs/solution_files.ts";
import { savePack } from "../packs/score_files.ts";
import { openNamedPack } from "../packs/own_packs.ts";
import { BUILTIN, packFormatOf } from "../packs/pack_files.ts";
import { isHelp, resigned, UNSIGNED } from "../formats/signature.ts";
import { MAX_LEVELS, type Pack } from "../formats/pack.ts";
import { makeMoves, type Solution } from "../formats/moves.ts";
import { lpbFileName } from "../formats/lpb.ts";
import { exists, isFolder } from "../../../storage/files.ts";
import { makeFolder, writeAtomically } from "../../../storage/writing.ts";
import { extensionOf, joinPath, stemOf } from "../../../storage/paths.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import type { Subcommand } from "../../../shell/definition.ts";
import { findAndReport } from "./findings.ts";
import { readLevels } from "./levels_flag.ts";
import { printNote, printWarning } from "../../../shell/output.ts";

/** Stands in where solutions come without their pack. */
const ANY_PACK = {
  count: MAX_LEVELS,
  checkNumber: (level: number) =>
    void parseWholeNumber("level", String(level), { min: 1, max: MAX_LEVELS }),
};

export const definition: Subcommand = {
  summary: "Convert packs and solutions between formats",
  usage: ["convert IN OUT [options]"],
  about: [
    "Converts a pack between the original's .lvl and the text format .ltp, or solutions between " +
    "the original's .lpb and the text format .moves. The extensions say which.",
    "IN may also be builtin, or a folder of .lpb files. A .lpb holds one solution, so for " +
    "several make OUT a folder. A file that is damaged or for another pack is named and " +
    "skipped, and then the exit code is 1. A solution keeps its signature and its level's name.",
  ],
  flags: [
    { name: "pack", value: "PACK", help: "the pack that solutions are for; needed to write .lpb" },
    { name: "player", value: "NAME", help: "sign them anew, but for those that had help" },
    { name: "levels", value: "LIST", help: "only these levels, such as 1,5-9 or 100-" },
    { name: "force", help: "replace files that exist" },
  ],
  examples: [
    "convert Tutor.lvl Tutor.ltp",
    "convert builtin some.lvl --levels 1,5-9",
    "convert recordings/ mine.moves",
    "convert mine.moves recordings/ --pack Tutor.lvl --player Ada",
  ],
  run(args) {
    const [from, to] = args.expect(["IN", "OUT"]);
    const isPack = from === BUILTIN || packFormatOf(from) !== undefined;
    return (isPack ? convertPack : convertSolutions)(from, to, args);
  },
};

async function convertPack(from: string, to: string, args: Arguments): Promise<number> {
  if (packFormatOf(to) === undefined) throw mismatch(from, to, "a pack becomes .lvl or .ltp");
  const pack = await openNamedPack(from);
  pack.checkLevels();
  const numbers = readLevels(args, pack);
  checkFree(to, args);
  const notes = savePack(to, numbers.map((number) => ({ pack, number })), pack);
  const isLossy = packFormatOf(to) === "lvl" && pack.format === "ltp";
  const levels = isLossy ? numbers.map((number) => pack.level(number)) : [];
  if (levels.some(({ par, chapter }) => par !== undefined || chapter !== undefined)) {
    printNote("A .lvl file has no room for par and chapter, so they are left out.");
  }
  if (levels.some(({ proof }) => proof !== undefined)) {
    printNote("The proofs are left out. Saving as a .lvl in the editor writes them beside it.");
  }
  printNote([`Wrote ${counted(numbers.length, "level")} to ${quote(to)}.`, ...notes].join(" "));
  return 0;
}

async function convertSolutions(from: string, to: string, args: Arguments): Promise<number> {
  const packPath = args.text("pack");
  const pack = packPath === undefined ? undefined : await openNamedPack(packPath);
  pack?.checkLevels();
  const wanted = new Set(readLevels(args, pack ?? ANY_PACK));
  const found = findAndReport([from], pack);
  const solutions = found.solutions.filter(({ level }) => wanted.has(level)).map((solution) => ({
    ...solution,
    name: pack?.summary(solution.level).name ?? solution.name,
    author: resigned(solution.author, args.text("player")),
  }));
  if (solutions.length === 0) throw mismatch(from, to, "it has no solution for those levels");
  const target = isFolder(to) ? "" : extensionOf(to);
  let written = solutions.length;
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
    written = writeRecordings(pack, solutions, target === "" ? { folder: to } : { file: to }, args);
  }
  printNote(`Wrote ${counted(written, "solution")} to ${quote(to)}.`);
  return written < solutions.length || found.refusals.length > 0 ? 1 : 0;
}

/** Checks every file before it writes the first. Returns how many solutions fitted a recording. */
function writeRecordings(
  pack: Pack,
  solutions: readonly Solution[],
  to: { file: string } | { folder: string },
  args: Arguments,
): number {
  const files = new Map<string, Uint8Array>();
  const copies = new Map<number, number>();
  const refusals = new Set<string>();
  for (const solution of solutions) {
    const { level, author = UNSIGNED } = solution;
    const pathOf = (copy: number): string =>
      "file" in to ? to.file : joinPath(to.folder, lpbFileName(stemOf(pack.title), level, copy));
    let copy = (copies.get(level) ?? 0) + 1;
    // Even by force, help replaces no person's recording that was not named.
    while ("folder" in to && args.has("force") && isHelp(author) && isPersons(pathOf(copy))) copy++;
    const path = pathOf(copy);
    checkFree(path, args);
    try {
      files.set(path, recordingBytes(pack, { ...solution, author }));
      copies.set(level, copy);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.add(error.message);
    }
  }
  if (files.size === 0) throw new InputError([...refusals][0]);
  refusals.forEach((refusal) => printWarning(refusal));
  if ("folder" in to) makeFolder(to.folder);
  for (const [path, bytes] of files) writeAtomically(path, bytes);
  return files.size;
}

function isPersons(path: string): boolean {
  try {
    return !isHelp(readRecording(path).author);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function checkFree(path: string, args: Arguments): void {
  if (args.has("force") || !exists(path)) return;
  throw new InputError(`Cannot write ${quote(path)}: it already exists; use --force to replace it`);
}

function mismatch(from: string, to: string, cause: string): InputError {
  return new InputError(`Cannot convert ${quote(from)} to ${quote(to)}: ${cause}`);
}
