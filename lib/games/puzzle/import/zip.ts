/** The packs and record lists in a zip, read into memory. No path in it ever reaches the disk. */
import { gzipSync, type UnzipFileInfo, unzipSync } from "fflate";
import { InputError, withContext } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";
import { readBytes } from "../../../storage/files.ts";
import { lastPart } from "../formats/ini.ts";
import type { Work } from "../packs/verdict.ts";

export interface Zipped {
  /** As the archive has it. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

const MB = 1024 * 1024;
/** The 13 official packs take 12 MB, and a quarter of that in a zip. */
const ZIP_LIMIT = { bytes: 64 * MB, described: "64 MB for a zip" };
const MOST_UNPACKED = 256 * MB;
const MOST_FILES = 100_000;
const MOST_WANTED = 500;
/** How a file's entry in the zip's directory begins, and where its checksum is. */
const ENTRY = { mark: 0x0201_4b50, checksumAt: 16 };
const DAMAGED = "it is cut short or damaged, or has a password; download it again";

/** Throws an `InputError` unless all of them are whole. `others` counts the files of other kinds. */
export function* readZip(path: string): Work<{ files: Zipped[]; others: number }> {
  const zip = readBytes(path, ZIP_LIMIT);
  const context = `Cannot read ${quote(path)}`;
  const { wanted, others } = withContext(context, () => listFiles(zip));
  const checksums = checksumsIn(zip);
  const files: Zipped[] = [];
  for (const path of wanted) {
    yield;
    const bytes = withContext(context, () => unzip(zip, ({ name }) => name === path)[path]!);
    if (!checksums.has(checksumOf(bytes))) throw new InputError(`${context}: ${DAMAGED}`);
    files.push({ path, bytes });
  }
  return { files, others };
}

function listFiles(zip: Uint8Array): { wanted: Set<string>; others: number } {
  if (zip[0] !== 0x50 || zip[1] !== 0x4b) {
    throw new InputError(
      "it is not a zip. Give a zip of updates, a pack, or a whole LaserTank folder",
    );
  }
  const wanted = new Set<string>();
  let [count, others, unpacked] = [0, 0, 0];
  unzip(zip, ({ name, size, originalSize, compression }) => {
    if (++count > MOST_FILES) throw new InputError(`it has over ${grouped(MOST_FILES)} files`);
    if (!/^[^.].*\.(lvl|ltp|ghs)$/is.test(lastPart(name))) {
      if (lastPart(name) !== "") others++;
      return false;
    }
    if (compression !== 0 && compression !== 8) {
      throw new InputError(
        "it is not packed by the usual method; unpack it, and import the folder",
      );
    }
    // Packing adds next to nothing, so such an entry hides more than it declares.
    if (size > originalSize * 1.01 + 1024 || wanted.has(name)) throw new InputError(DAMAGED);
    if (wanted.add(name).size > MOST_WANTED) {
      throw new InputError(`it has over ${MOST_WANTED} packs and record lists`);
    }
    if ((unpacked += originalSize) > MOST_UNPACKED) {
      throw new InputError(`its packs are larger than the limit of ${MOST_UNPACKED / MB} MB`);
    }
    return false;
  });
  return { wanted, others };
}

function unzip(
  zip: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

/** The library neither checks these nor hands them out, and any bytes would pass for levels. */
function checksumsIn(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Set<number>();
  for (let at = zip.length - ENTRY.checksumAt - 4; at >= 0; at--) {
    if (view.getUint32(at, true) !== ENTRY.mark) continue;
    checksums.add(view.getUint32(at + ENTRY.checksumAt, true));
  }
  return checksums;
}

/** A gzip stream ends with the same CRC-32, and then the length. */
function checksumOf(bytes: Uint8Array): number {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}
