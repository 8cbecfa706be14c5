/** Level packs on disk. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { decodeText } from "../../../core/parse.ts";
import { grouped, quote } from "../../../core/text.ts";
import { puzzleFileKind } from "../file_kinds.ts";
import { readBytes } from "../../../storage/files.ts";
import { writeAtomically } from "../../../storage/writing.ts";
import { extensionOf } from "../../../storage/paths.ts";
import { LtpPack, makeLtp, MAX_LTP_BYTES } from "../formats/ltp.ts";
import { LvlPack, makeLvl, MAX_LVL_BYTES } from "../formats/lvl.ts";
import {
  keptLevels,
  MAX_LEVELS,
  type Pack,
  type PackEntry,
  type PackFormat,
} from "../formats/pack.ts";

/** Stands for the built-in levels wherever a pack's path can go. */
export const BUILTIN = "builtin";

const LEVELS = `${grouped(MAX_LEVELS)} levels`;
const LVL_LIMIT = { bytes: MAX_LVL_BYTES, described: `${LEVELS} for a pack` };
const LTP_LIMIT = { bytes: MAX_LTP_BYTES, described: "64 MB for a text pack" };

/** By the extension, in any letter case. */
export function packFormatOf(path: string): PackFormat | undefined {
  const format = extensionOf(path).slice(1);
  return format === "lvl" || format === "ltp" ? format : undefined;
}

/** A file or `BUILTIN`. The pack's title is `path`. */
export async function openPack(path: string): Promise<Pack> {
  if (path !== BUILTIN) return readPack(path);
  return packOfChapters((await import("../levels/chapters.ts")).CHAPTERS);
}

/** The built-in pack, for a caller that has loaded its text. */
export function packOfChapters(chapters: readonly string[]): Pack {
  const levels = chapters.flatMap((text) => keptLevels(new LtpPack(BUILTIN, text)));
  return new LtpPack(BUILTIN, makeLtp(levels));
}

export function readPack(path: string): Pack {
  const format = packFormatOf(path);
  if (format) return parsePack(path, readBytes(path, format === "lvl" ? LVL_LIMIT : LTP_LIMIT));
  const [context, kind] = [`Cannot read ${quote(path)}`, puzzleFileKind(path)];
  if (kind) throw new InputError(`${context} as a pack: it is ${kind.name}; ${kind.advice}`);
  throw new InputError(`${context}: a pack is a .lvl or .ltp file, or ${BUILTIN}`);
}

export function parsePack(path: string, bytes: Uint8Array): Pack {
  return withContext(
    `Cannot read ${quote(path)}`,
    () =>
      packFormatOf(path) === "lvl"
        ? new LvlPack(path, bytes)
        : new LtpPack(path, decodeText(bytes)),
  );
}

/** For a pack that has no scores beside it. `savePack` looks after those. */
export function writePack(path: string, entries: readonly PackEntry[], original?: Pack): void {
  writeAtomically(path, packBytes(path, entries, original));
}

/**
 * In the format that `path` names. Levels that do not fit that format throw an `InputError`.
 * `original` is the pack that the entries were edited from.
 */
export function packBytes(
  path: string,
  entries: readonly PackEntry[],
  original?: Pack,
): Uint8Array {
  return withContext(`Cannot write ${quote(path)}`, () => {
    const format = packFormatOf(path);
    if (format === undefined) throw new InputError("a pack's name ends in .lvl or .ltp");
    if (format === "lvl") return makeLvl(entries);
    const bytes = new TextEncoder().encode(makeLtp(entries, original));
    if (bytes.length <= LTP_LIMIT.bytes) return bytes;
    throw new InputError(`it would be larger than the limit of ${LTP_LIMIT.described}`);
  });
}
