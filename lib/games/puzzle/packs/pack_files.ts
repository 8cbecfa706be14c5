/** Level packs on disk, and the score files that lie beside them. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";
import {
  exists,
  listFolder,
  readBytes,
  readText,
  writeAtomically,
} from "../../../storage/files.ts";
import { extensionOf, folderOf, joinPath, stemOf } from "../../../storage/paths.ts";
import { type HighScores, MAX_HIGH_SCORES_BYTES, parseHighScores } from "../formats/high_scores.ts";
import { LtpPack, makeLtp, MAX_LTP_BYTES } from "../formats/ltp.ts";
import { LvlPack, makeLvl, MAX_LVL_BYTES } from "../formats/lvl.ts";
import { MAX_LEVELS, type Pack, type PackEntry, type PackFormat } from "../formats/pack.ts";

/** Stands for the built-in levels wherever a pack's path can go. */
export const BUILTIN = "builtin";

const LEVELS = `${grouped(MAX_LEVELS)} levels`;
const LVL_LIMIT = { bytes: MAX_LVL_BYTES, described: `${LEVELS} for a pack` };
const LTP_LIMIT = { bytes: MAX_LTP_BYTES, described: "64 MB for a text pack" };
const SCORES_LIMIT = { bytes: MAX_HIGH_SCORES_BYTES, described: `${LEVELS} for a score file` };

/** By the extension, in any letter case. */
export function packFormatOf(path: string): PackFormat | undefined {
  const format = extensionOf(path).slice(1);
  return format === "lvl" || format === "ltp" ? format : undefined;
}

/** A file or `BUILTIN`. The pack's title is `path`. */
export async function openPack(path: string): Promise<Pack> {
  if (path !== BUILTIN) return readPack(path);
  const { BUILTIN_PACK_TEXT } = await import("../levels/builtin.generated.ts");
  return new LtpPack(BUILTIN, BUILTIN_PACK_TEXT);
}

export function readPack(path: string): Pack {
  const context = `Cannot read ${quote(path)}`;
  switch (packFormatOf(path)) {
    case "lvl": {
      const bytes = readBytes(path, LVL_LIMIT);
      return withContext(context, () => new LvlPack(path, bytes));
    }
    case "ltp": {
      const text = readText(path, LTP_LIMIT);
      return withContext(context, () => new LtpPack(path, text));
    }
    default:
      throw new InputError(`${context}: a pack is a .lvl or .ltp file, or ${BUILTIN}`);
  }
}

/**
 * Writes atomically, in the format that `path` names. Levels that do not fit that format throw an
 * `InputError`, and nothing is written. `original` is the pack that the entries were edited from.
 */
export function writePack(path: string, entries: readonly PackEntry[], original?: Pack): void {
  const content = withContext(`Cannot write ${quote(path)}`, () => {
    const format = packFormatOf(path);
    if (format === undefined) throw new InputError("a pack's name ends in .lvl or .ltp");
    if (format === "lvl") return makeLvl(entries);
    const bytes = new TextEncoder().encode(makeLtp(entries, original));
    if (bytes.length <= LTP_LIMIT.bytes) return bytes;
    throw new InputError(`it would be larger than the limit of ${LTP_LIMIT.described}`);
  });
  writeAtomically(path, content);
}

/**
 * The world records (`.ghs`) or personal bests (`.hs`) beside a pack; none if there is no such
 * file. A faulty one is no reason to refuse the pack, so it only gets a warning.
 */
export function readScoresBeside(
  packPath: string,
  extension: ".ghs" | ".hs",
  warn: (message: string) => void,
): HighScores {
  try {
    const path = packPath === BUILTIN ? undefined : findBeside(packPath, extension);
    if (path === undefined) return [];
    const bytes = readBytes(path, SCORES_LIMIT);
    return withContext(`Cannot read ${quote(path)}`, () => parseHighScores(bytes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return [];
  }
}

/** Packs come from Windows, where `Tutor.LVL` and `tutor.ghs` have the same name. */
function findBeside(packPath: string, extension: string): string | undefined {
  const folder = folderOf(packPath);
  const wanted = stemOf(packPath) + extension;
  if (exists(joinPath(folder, wanted))) return joinPath(folder, wanted);
  const name = listFolder(folder).find((name) => name.toLowerCase() === wanted.toLowerCase());
  return name === undefined ? undefined : joinPath(folder, name);
}
