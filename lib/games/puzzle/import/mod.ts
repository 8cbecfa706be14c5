/** Bringing a whole folder, or an update, into the library. Load it only when it is needed. */
import { isFolder } from "../../../storage/files.ts";
import type { Work } from "../packs/verdict.ts";
import type { StoredScores } from "../progress/stored_scores.ts";
import { importFolder } from "./folder.ts";
import type { Report } from "./report.ts";
import { importUpdate } from "./update.ts";

export function importAll(stored: StoredScores, path: string): Work<Report> {
  return isFolder(path) ? importFolder(stored, path) : importUpdate(stored, path);
}
