/** Finding the pack that a recording was made on. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { isFile, isFolder, listFolder } from "../../../storage/files.ts";
import { folderOf, joinPath, stemOf } from "../../../storage/paths.ts";
import type { Pack } from "../formats/pack.ts";
import { BUILTIN, openPack, packFormatOf, readPack } from "./pack_files.ts";
import { readRecording } from "./solution_files.ts";

/**
 * Tries the packs beside the recording, those in the folder above, and the built-in levels, after
 * any that are `known`. One that the file is named after comes first, then one that has the level at
 * the recorded number.
 */
export async function packOfRecording(path: string, known: readonly string[] = []): Promise<Pack> {
  const { name, level } = readRecording(path);
  const folder = folderOf(path);
  const isNamesake = (pack: string): boolean =>
    stemOf(path).toLowerCase().startsWith(`${stemOf(pack).toLowerCase()}_`);
  const paths = [...known, ...packsIn(folder), ...packsIn(joinPath(folder, "..")), BUILTIN];
  let renumbered: Pack | undefined;
  for (const candidate of paths.toSorted((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)))) {
    const pack = await openPack(candidate).catch(ignoreBadInput);
    const found = pack?.numberOf(name, level);
    if (pack === undefined || found === undefined) continue;
    if (found === level || isNamesake(candidate)) return pack;
    renumbered ??= pack;
  }
  if (renumbered) return renumbered;
  throw new InputError(
    `Cannot replay ${quote(path)}: no pack beside it has a level named ${quote(name)}; ` +
      (known.length > 0
        ? "open its pack first"
        : "name the pack, as in laserTank replay PACK FILE"),
  );
}

/** The paths of the packs in a folder, by name. None if it cannot be read. */
export function packsIn(folder: string): string[] {
  return pathsIn(folder, (name) => packFormatOf(name) !== undefined).filter(isFile);
}

/** With those one folder down, since the community's collections unpack into folders of their own. */
export function packsUnder(folder: string): string[] {
  return [folder, ...foldersIn(folder)].flatMap(packsIn);
}

/** The first that can be read. */
export function firstPackUnder(folder: string): Pack {
  let fault = `Cannot open ${quote(folder)}: it is a folder with no .lvl or .ltp file`;
  for (const path of packsUnder(folder)) {
    try {
      const pack = readPack(path);
      pack.checkLevels();
      return pack;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
  }
  throw new InputError(fault);
}

/** Recordings come in thousands, so the disk is not asked about each. */
function foldersIn(folder: string): string[] {
  return pathsIn(folder, (name) => !/^\.|\.lpb$/i.test(name)).filter(isFolder);
}

function pathsIn(folder: string, isWanted: (name: string) => boolean): string[] {
  try {
    return listFolder(folder).filter((name) => isWanted(name) && !name.startsWith("._"))
      .map((name) => joinPath(folder, name));
  } catch (error) {
    return ignoreBadInput(error) ?? [];
  }
}

function ignoreBadInput(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
