/** Level packs on disk, and the score files that lie beside them. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { decodeText } from "../../../core/parse.ts";
import { grouped, quote } from "../../../core/text.ts";
import { puzzleFileKind } from "../../../storage/file_kinds.ts";
import { exists, isFile, listFolder, readBytes, writeAtomically } from "../../../storage/files.ts";
import { extensionOf, folderOf, joinPath, stemOf } from "../../../storage/paths.ts";
import { type HighScores, MAX_HIGH_SCORES_BYTES, parseHighScores } from "../formats/high_scores.ts";
import { LtpPack, makeLtp, MAX_LTP_BYTES } from "../formats/ltp.ts";
import { encodeLtp, ltpEncodingOf } from "../formats/ltp_encoding.ts";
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
      const bytes = readBytes(path, LTP_LIMIT);
      return withContext(context, () => new LtpPack(path, decodeText(bytes), ltpEncodingOf(bytes)));
    }
    default: {
      const kind = puzzleFileKind(path);
      if (kind) throw new InputError(`${context} as a pack: it is ${kind.name}; ${kind.advice}`);
      throw new InputError(`${context}: a pack is a .lvl or .ltp file, or ${BUILTIN}`);
    }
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
    const encoding = original instanceof LtpPack ? original.encoding : "utf-8";
    const bytes = encodeLtp(makeLtp(entries, original), encoding);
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
    const name = stemOf(packPath) + extension;
    const path = packPath === BUILTIN ? undefined : findNamed(folderOf(packPath), name);
    return path === undefined ? [] : readScores(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return [];
  }
}

export function readScores(path: string): HighScores {
  const context = `Cannot read ${quote(path)}`;
  // Nobody named this file, so nobody is about to feed it if it is a pipe.
  if (!isFile(path)) throw new InputError(`${context}: it is not an ordinary file`);
  const bytes = readBytes(path, SCORES_LIMIT);
  return withContext(context, () => parseHighScores(bytes));
}

/** Packs come from Windows, where `Tutor.LVL` and `tutor.ghs` have the same name. */
export function findNamed(folder: string, wanted: string): string | undefined {
  if (exists(joinPath(folder, wanted))) return joinPath(folder, wanted);
  const name = listFolder(folder).find((name) => name.toLowerCase() === wanted.toLowerCase());
  return name === undefined ? undefined : joinPath(folder, name);
}
