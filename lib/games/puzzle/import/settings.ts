/** Taking over from `LaserTank.ini`. What the player has chosen here already always stays. */
import { counted, quote } from "../../../core/text.ts";
import { MAX_NAME_LENGTH, type Settings } from "../../../shell/settings.ts";
import { absolutePath, exists, readBytes } from "../../../storage/files.ts";
import { fileName, isNamed, joinPath } from "../../../storage/paths.ts";
import { makeFolder, writeAtomically } from "../../../storage/writing.ts";
import { readSkin, SKIN_LIMIT } from "../art/skin_file.ts";
import { WINDOWS_1252 } from "../formats/fields.ts";
import { type Ini, INI_NAME } from "../formats/ini.ts";
import { areDifferentPeople, namesPerson } from "../formats/signature.ts";
import { ownPacksFolder } from "../packs/own_packs.ts";
import { numbersIn } from "../packs/score_files.ts";
import type { Work } from "../packs/verdict.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { storePlace } from "../progress/places.ts";
import { recentPlaces } from "../progress/recent_places.ts";
import { identityOf, type StoredScores } from "../progress/stored_scores.ts";
import { INITIALS_SETTING, SKIN_SETTING } from "../settings.ts";
import type { Report } from "./report.ts";

/** Says whether the file is the player's, as far as can be told. */
export function takePlayer(settings: Settings, ini: Ini, report: Report): boolean {
  const { name, initials } = identityOf(settings);
  const theirs = {
    name: usable(ini.name, MAX_NAME_LENGTH),
    initials: usable(ini.initials, INITIALS_SETTING.maxLength),
  };
  if (areDifferentPeople(theirs, { name, initials })) {
    report.add(
      "left",
      `${INI_NAME}: it is of ${quote(theirs.name || theirs.initials)}, and you are ` +
        `${quote(name || initials)}. If both are you, change the settings and import again.`,
    );
    return false;
  }
  for (const [field, known] of [["name", name], ["initials", initials]] as const) {
    if (known !== "" || theirs[field] === "") continue;
    settings.change({ [field]: theirs[field] });
    report.add("taken", `Your ${field}: ${theirs[field]}.`);
  }
  return true;
}

/** Copies them all beside the packs, and uses the `chosen` one. */
export function* takeSkins(
  { store, settings }: StoredScores,
  paths: readonly string[],
  chosen: string | undefined,
  report: Report,
): Work<void> {
  const folder = ownPacksFolder(store);
  let copied = 0;
  for (const path of paths) {
    yield;
    const copy = joinPath(folder, fileName(path));
    if (exists(copy)) continue;
    report.unlessFaulty(() => {
      readSkin(path);
      makeFolder(folder);
      writeAtomically(copy, readBytes(path, SKIN_LIMIT));
      if (!isNamed(path, "Mask.BMP")) copied++;
    });
  }
  if (copied > 0) report.add("taken", `${counted(copied, "skin")}.`);
  if (!chosen || settings.path(SKIN_SETTING) !== "") return;
  const name = paths.map((path) => fileName(path)).find((name) => isNamed(name, chosen));
  if (name && exists(joinPath(folder, name))) {
    if (copied === 0) return; // It was chosen by an earlier import, and has been put aside since.
    settings.change({ [SKIN_SETTING.field]: absolutePath(joinPath(folder, name)) });
    report.add("taken", `Your skin: ${name}.`);
  } else if (!name) report.add("left", `Your skin: ${quote(chosen)} is not in the folder.`);
}

/** `found` has the folder's packs, each with the path of its edition in the `library`. */
export function takePlace(
  found: ReadonlyMap<PackProgress, string>,
  library: readonly PackProgress[],
  { lastPack, lastLevel }: Ini,
  report: Report,
): void {
  if (lastPack === "") return;
  const theirs = [...found.keys()].find(({ pack }) => isNamed(pack.title, lastPack));
  const own = library.find(({ path }) => path === found.get(theirs!));
  if (!theirs?.pack.has(lastLevel) || !own) {
    return report.add("left", `Your last level: it is in no ${quote(lastPack)} here.`);
  }
  const { store } = own.stored;
  if (recentPlaces(store).some(({ pack }) => pack === own.path)) return;
  const level = numbersIn(theirs.pack, own.pack).indexOf(lastLevel) + 1 ||
    Math.min(lastLevel, own.pack.count);
  storePlace(own, level);
  report.lastPack = own.path;
  report.add("taken", `Your last level: ${own.name} ${level}.`);
}

/** Empty unless it names a person, in letters that the original's files can hold. */
function usable(text: string, maxLength: number): string {
  const letters = [...text.normalize()].filter((letter) => WINDOWS_1252.indexOf(letter) >= 32);
  const kept = letters.slice(0, maxLength).join("").trim();
  return namesPerson(kept) ? kept : "";
}
