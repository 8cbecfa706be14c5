/** A `.lvl` has no room for proofs, so they lie beside it as recordings. */
import { InputError, withContext } from "../../../../core/input_error.ts";
import { quote } from "../../../../core/text.ts";
import { listFolder, readBytes } from "../../../../storage/files.ts";
import { removeFile, writeAtomically } from "../../../../storage/writing.ts";
import { folderOf, joinPath, stemOf } from "../../../../storage/paths.ts";
import { LEVEL_FIELDS } from "../../formats/lvl.ts";
import {
  lpbFileName,
  makeLpb,
  MAX_LPB_BYTES,
  parseLpb,
  type Recording,
} from "../../formats/lpb.ts";
import {
  type KeptLevel,
  keptLevels,
  levelOfEntry,
  type Pack,
  type PackEntry,
} from "../../formats/pack.ts";
import { packFormatOf } from "../../packs/pack_files.ts";

/** By path. */
export type ProofFiles = ReadonlyMap<string, Recording>;

/** It sets them apart from players' recordings, which the editor never touches. */
const ENDING = "_proof.lpb";
const LIMIT = { bytes: MAX_LPB_BYTES, described: "65,535 keys for a recording" };

export function readProofs(packPath: string, warn?: (message: string) => void): ProofFiles {
  const files = new Map<string, Recording>();
  if (packFormatOf(packPath) !== "lvl") return files;
  const folder = folderOf(packPath);
  for (const name of listFolder(folder)) {
    const number = Number(/_(\d+)_proof\.lpb$/.exec(name)?.[1]);
    if (!number || name !== proofName(packPath, number)) continue;
    const path = joinPath(folder, name);
    try {
      const bytes = readBytes(path, LIMIT);
      files.set(path, withContext(`Cannot read ${quote(path)}`, () => parseLpb(bytes)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn?.(error.message);
    }
  }
  return files;
}

/** A proof follows its level's name if another editor has moved that, and else its number. */
export function withProofs(
  pack: Pack,
  files: ProofFiles,
): { entries: KeptLevel[]; strays: string[] } {
  const entries = keptLevels(pack);
  const strays: string[] = [];
  for (const [path, { name, level, keys, author }] of files) {
    const entry = entries[(pack.numberOf(name, level) ?? level) - 1];
    if (entry && !entry.proof) {
      entries[entry.number - 1] = { ...entry, proof: keys, prover: author };
    } else strays.push(path);
  }
  return { entries, strays };
}

/** Makes the files beside a pack those of `entries`, and writes only those that differ. `strays` stay. */
export function writeProofs(
  packPath: string,
  entries: readonly PackEntry[],
  strays: readonly string[],
): void {
  if (packFormatOf(packPath) !== "lvl") return;
  const unwanted = new Map(readProofs(packPath));
  entries.forEach((entry, index) => {
    if (entry.proof === undefined && !("pack" in entry && entry.pack.format === "ltp")) return;
    const { name, author, proof: keys, prover = author } = levelOfEntry(entry);
    if (keys === undefined) return;
    const path = joinPath(folderOf(packPath), proofName(packPath, index + 1));
    const recording = { name: fitted(name), author: fitted(prover), level: index + 1, keys };
    if (JSON.stringify(recording) !== JSON.stringify(unwanted.get(path))) {
      writeAtomically(path, makeLpb(recording));
    }
    unwanted.delete(path);
  });
  for (const path of unwanted.keys()) if (!strays.includes(path)) removeFile(path);
}

function proofName(packPath: string, number: number): string {
  return lpbFileName(stemOf(packPath), number).replace(/\.lpb$/, ENDING);
}

/** Some programs fill a field to its last byte, which leaves none to end the text. */
function fitted(text: string): string {
  return text.normalize().slice(0, LEVEL_FIELDS.name.size - 1);
}
