/** Bringing a folder, a pack or an update into the library. Load it only when it is needed. */
import { isFolder } from "../../../storage/files.ts";
import { packFormatOf } from "../packs/pack_files.ts";
import type { Work } from "../packs/verdict.ts";
import type { StoredScores } from "../progress/stored_scores.ts";
import { importFolder, importPack } from "./folder.ts";
import type { Report } from "./report.ts";
import { importUpdate } from "./update.ts";

export function importAll(stored: StoredScores, path: string): Work<Report> {
  if (isFolder(path)) return importFolder(stored, path);
  return packFormatOf(path) ? importPack(stored, path) : importUpdate(stored, path);
}
