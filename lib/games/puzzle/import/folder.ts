/** Moving in from a folder of the original's. It is only read. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { isFile, isFolder, listFolder, modifiedAt } from "../../../storage/files.ts";
import { fileName, folderOf, joinPath, relativePath } from "../../../storage/paths.ts";
import type { HighScore } from "../formats/high_scores.ts";
import { INI_NAME } from "../formats/ini.ts";
import { namesPerson } from "../formats/signature.ts";
import { readIni } from "../packs/ini_file.ts";
import { ownPacks } from "../packs/own_packs.ts";
import { packFormatOf, readPack } from "../packs/pack_files.ts";
import { unlessFaulty } from "../packs/score_files.ts";
import type { Work } from "../packs/verdict.ts";
import { someOf } from "../progress/import.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import { identityOf, type StoredScores } from "../progress/stored_scores.ts";
import { Intake } from "./intake.ts";
import { importRecordings } from "./recordings.ts";
import { Report } from "./report.ts";
import { takePlace, takePlayer, takeSkins } from "./settings.ts";

const DEEPEST = 3;
const MOST_FILES = 500_000;

export function* importFolder(stored: StoredScores, folder: string): Work<Report> {
  const report = new Report();
  const files = yield* filesUnder(folder, report);
  const those = (pattern: RegExp) => files.filter((path) => pattern.test(fileName(path)));
  const skins = those(/\.ltg$|^(game|mask)\.bmp$/i);
  const [packPaths, recordings] = [files.filter(packFormatOf), those(/\.lpb$/i)];
  const iniPath = files.find((path) => fileName(path).toLowerCase() === INI_NAME.toLowerCase());
  if (packPaths.length + recordings.length === 0 && !iniPath) {
    throw new InputError(
      `Cannot import ${quote(folder)}: it has no pack, recording or ${INI_NAME}`,
    );
  }
  const foundIni = iniPath && report.unlessFaulty(() => readIni(iniPath));
  const ini = foundIni && takePlayer(stored.settings, foundIni, report) ? foundIni : undefined;

  const found = yield* takePacks(stored, packPaths, folder, report);

  const library = ownPacks(stored.store).flatMap((path) =>
    unlessFaulty(() => new PackProgress(stored, readPack(path))) ?? []
  );
  const player = identityOf(stored.settings);
  yield* importRecordings(recordings, [...library, ...found.keys()], player, report);
  yield* takeSkins(stored, skins, ini?.skin, report);
  if (ini) takePlace(found, library, ini, report);

  const others = files.length - those(/\.(lvl|ltp|lpb|g?hs)$/i).length - skins.length -
    (iniPath ? 1 : 0);
  if (others > 0) report.add("left", `${counted(others, "file")} of other kinds.`);
  if (!namesPerson(player.name) && !namesPerson(player.initials)) {
    report.add("left", "Nothing says who you are: set your name and initials, and import again.");
  }
  return report;
}

/** With the records and the player's scores that lie beside it. */
export function* importPack(stored: StoredScores, path: string): Work<Report> {
  readPack(path).checkLevels();
  const report = new Report();
  yield* takePacks(stored, [path], folderOf(path), report);
  return report;
}

/** Gives each pack that was read, with the path of the library's edition. */
function* takePacks(
  stored: StoredScores,
  paths: readonly string[],
  folder: string,
  report: Report,
): Work<Map<PackProgress, string>> {
  const intake = new Intake(stored, report);
  const found = new Map<PackProgress, string>();
  for (const path of paths) {
    yield;
    report.unlessFaulty(() => {
      const progress = new PackProgress(stored, readPack(path));
      progress.readScoreFiles((fault) => report.add("faulty", `${fault}.`));
      const { pack, records } = progress;
      const source = relativePath(folder, path);
      found.set(progress, intake.add({ pack, records, source, changedAt: modifiedAt(path) }));
    });
  }
  intake.finish();
  yield* takeScores(stored, [...found.keys()], report);
  return found;
}

/** The shallowest first. */
function* filesUnder(top: string, report: Report): Work<string[]> {
  const files: string[] = [];
  const folders = [{ folder: top, depth: 0 }];
  for (const { folder, depth } of folders) {
    const names = depth === 0 ? listFolder(top) : report.unlessFaulty(() => listFolder(folder));
    if (files.length + folders.length + (names?.length ?? 0) > MOST_FILES) {
      const limit = counted(MOST_FILES, "file");
      throw new InputError(`Cannot import ${quote(top)}: it has more than the limit of ${limit}`);
    }
    for (const name of names?.filter((name) => !name.startsWith(".")) ?? []) {
      yield;
      const path = joinPath(folder, name);
      if (isFile(path)) files.push(path);
      else if (!isFolder(path)) continue;
      else if (depth < DEEPEST) folders.push({ folder: path, depth: depth + 1 });
      else report.add("left", `${quote(path)}: it is over ${DEEPEST} folders down.`);
    }
  }
  return files;
}

function* takeScores(
  stored: StoredScores,
  packs: readonly PackProgress[],
  report: Report,
): Work<void> {
  const own: [string, HighScore][] = [];
  for (const progress of packs) {
    yield;
    for (let level = 1; level <= progress.pack.count; level++) {
      const score = progress.scoreBeside(level);
      if (score) own.push([progress.id(level), score]);
    }
  }
  const kept = stored.note(own);
  const others = packs.flatMap((it) => it.othersBeside()).map(({ initials }) => initials);
  if (kept > 0) report.add("taken", `${counted(kept, "score")} of yours, from .hs files.`);
  if (own.length > kept) {
    report.add("left", `${counted(own.length - kept, "score")} of yours that you have here.`);
  }
  if (others.length > 0) {
    report.add("left", `${counted(others.length, "score")} by ${someOf(others)}.`);
  }
}
