/** Copying packs and their record lists into the library, which keeps one edition of each. */
import { InputError } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import { absolutePath, exists, modifiedAt } from "../../../storage/files.ts";
import { fileName, folderOf, joinPath, stemOf } from "../../../storage/paths.ts";
import { makeFolder, writeAtomically } from "../../../storage/writing.ts";
import { type HighScores, highScoreText, makeHighScores } from "../formats/high_scores.ts";
import { keptLevels, type Pack } from "../formats/pack.ts";
import { ownPacks, ownPacksFolder } from "../packs/own_packs.ts";
import { packBytes, readPack } from "../packs/pack_files.ts";
import { namesake, savePack, unlessFaulty } from "../packs/score_files.ts";
import { PackProgress } from "../progress/pack_progress.ts";
import type { StoredScores } from "../progress/stored_scores.ts";
import { NEWS_FORMAT, NEWS_KEY } from "../saves.ts";
import { levelTitle } from "../wording.ts";
import { ageOrder, asEditions, differences, type OldNumbers } from "./editions.ts";
import type { Report } from "./report.ts";

export interface Incoming {
  /** The last part of its title is the name of its file. */
  readonly pack: Pack;
  /** Empty if it comes without a list. */
  readonly records: HighScores;
  /** Where it is, for people. */
  readonly source: string;
  /** When its file was changed. An update has no such time: it replaces any edition. */
  readonly changedAt?: number;
}

/** What every system allows in the name of a file. */
const SAFE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)\.)[^\p{Cc}<>:"/\\|?*]{1,80}$/iu;

export class Intake {
  readonly #stored: StoredScores;
  readonly #report: Report;
  readonly #paths: string[];
  /** The library's packs as they were before this import, by path. A new one has no entry. */
  readonly #before = new Map<string, PackProgress>();
  readonly #written = new Set<string>();
  readonly #unchanged = new Set<string>();

  constructor(stored: StoredScores, report: Report) {
    this.#stored = stored;
    this.#report = report;
    this.#paths = ownPacks(stored.store);
  }

  /** Those of the library that have this name, in any letter case. */
  packsNamed(name: string): Pack[] {
    return this.#paths.filter((path) => fileName(path).toLowerCase() === name.toLowerCase())
      .flatMap((path) => unlessFaulty(() => readPack(path)) ?? []);
  }

  /** Returns the path of the library's edition, whether or not it is this one. */
  add(incoming: Incoming): string {
    const { pack, records, source, changedAt } = incoming;
    const name = fileName(pack.title);
    if (!SAFE_NAME.test(name)) {
      throw new InputError(`Cannot use ${quote(source)}: not every system allows that name`);
    }
    pack.checkLevels();
    for (const own of this.packsNamed(name)) {
      const numbers = asEditions(own, pack);
      if (!numbers) continue;
      const [path, old] = [own.title, new PackProgress(this.#stored, own)];
      const hasSameLevels = areEqual(bytesOf(own), bytesOf(pack));
      const hasOldRecords = records.every((record, index) =>
        highScoreText(record) === highScoreText(old.worldRecord(index + 1))
      );
      const isLater = (): boolean =>
        changedAt === undefined ||
        (ageOrder(old, numbers, records) ||
            (hasSameLevels && !old.hasWorldRecords ? 1 : changedAt - modifiedAt(path))) > 0;
      if (hasSameLevels && hasOldRecords) this.#unchanged.add(path);
      else if (isLater()) this.#replace(old, incoming, hasSameLevels);
      else this.#report.add("left", `${quote(source)}: the library has a later edition.`);
      return path;
    }
    return this.#addNew(incoming);
  }

  /** Tells what has come, and keeps the news for the table of levels. */
  finish(): void {
    const news = { added: [] as string[], changed: [] as string[], lost: [] as string[] };
    const isFirstImport = this.#paths.every((path) =>
      this.#written.has(path) && !this.#before.has(path)
    );
    for (const path of this.#written) {
      const [old, now] = [this.#before.get(path), new PackProgress(this.#stored, readPack(path))];
      if (old) {
        this.#tellChanges(old, now, asEditions(old.pack, now.pack) ?? [], news);
        continue;
      }
      const list = now.hasWorldRecords ? ", with world records" : "";
      this.#report.add("taken", `${now.name}: ${counted(now.pack.count, "level")}${list}.`);
      if (isFirstImport) continue;
      for (let level = 1; level <= now.pack.count; level++) news.added.push(now.id(level));
    }
    const same = [...this.#unchanged].filter((path) => !this.#written.has(path)).length;
    if (same > 0) {
      this.#report.add("left", `${counted(same, "pack")} that the library has already.`);
    }
    if (Object.values(news).every((ids) => ids.length === 0)) return;
    this.#stored.store.write(NEWS_FORMAT, NEWS_KEY, news);
    this.#report.add("taken", "Tab in the table of levels leads to what is new, changed or lost.");
  }

  #addNew({ pack, records }: Incoming): string {
    const [top, name] = [ownPacksFolder(this.#stored.store), fileName(pack.title)];
    // A `.lvl` and a `.ltp` of one name would share their list of records.
    const isTaken = (folder: string): boolean =>
      exists(folder) && [".lvl", ".ltp", ".ghs"].some((it) => namesake(joinPath(folder, name), it));
    let folder = top;
    for (let copy = 2; isTaken(folder); copy++) folder = joinPath(top, String(copy));
    makeFolder(folder);
    const path = absolutePath(joinPath(folder, name));
    writeAtomically(path, bytesOf(pack));
    writeRecords(path, records);
    this.#paths.push(path);
    this.#written.add(path);
    return path;
  }

  #replace(old: PackProgress, { pack, records }: Incoming, hasSameLevels: boolean): void {
    const path = old.pack.title;
    if (!this.#written.has(path)) {
      old.readScoreFiles();
      this.#before.set(path, old);
      // It may be the only copy of a level that the new edition drops.
      if (!hasSameLevels) writeAtomically(`${path}.bak`, bytesOf(old.pack));
    }
    if (!hasSameLevels) savePack(path, keptLevels(pack), pack);
    writeRecords(path, records);
    this.#written.add(path);
  }

  #tellChanges(
    old: PackProgress,
    now: PackProgress,
    numbers: OldNumbers,
    news: Record<"added" | "changed" | "lost", string[]>,
  ): void {
    const found = differences(old, now, numbers);
    const counts = [
      found.added.length > 0 && counted(found.added.length, "new level"),
      found.changed.length > 0 && `${grouped(found.changed.length)} changed`,
      found.moved > 0 && `${grouped(found.moved)} moved`,
      found.removed > 0 && `${grouped(found.removed)} removed`,
      found.records > 0 && counted(found.records, "new record"),
    ].filter(Boolean);
    this.#report.add("taken", `${now.name}: ${counts.join(", ") || "the same boards"}.`);
    for (const kind of ["added", "changed", "lost"] as const) {
      for (const level of found[kind]) {
        news[kind].push(now.id(level));
        const record = highScoreText(now.worldRecord(level));
        const fate = kind !== "lost" ? "" : record ? `: now ${record}` : ": it has no record now";
        const title = levelTitle(now.pack.summary(level));
        this.#report.add(kind, `${now.name} ${level}, ${title}${fate}`);
      }
    }
  }
}

function bytesOf(pack: Pack): Uint8Array {
  return packBytes(pack.title, keptLevels(pack), pack);
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

function writeRecords(packPath: string, records: HighScores): void {
  if (records.length === 0) return;
  const usual = joinPath(folderOf(packPath), `${stemOf(packPath)}.ghs`);
  // An entry may fill its field, and leave no room for the zero that we end it with.
  const fitted = records.map((it) => it && { ...it, initials: it.initials.slice(0, 5) });
  writeAtomically(namesake(packPath, ".ghs") ?? usual, makeHighScores(fitted));
}
