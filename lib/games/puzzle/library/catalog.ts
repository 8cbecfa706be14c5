/** Every level of every pack that the player has at hand. */
import { absolutePath } from "../../../storage/files.ts";
import { fileName } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { CHAPTERS } from "../levels/chapters.ts";
import { ownPacks } from "../packs/own_packs.ts";
import { BUILTIN, packOfChapters, readPack } from "../packs/pack_files.ts";
import { packsIn, packsUnder } from "../packs/recorded_pack.ts";
import { unlessFaulty } from "../packs/score_files.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { FOLDER_FORMAT, FOLDER_KEY, type News, NEWS_FORMAT, NEWS_KEY } from "../saves.ts";

/** One level. */
export interface Entry {
  readonly progress: PackProgress;
  readonly number: number;
}

export interface PackGroup {
  readonly heading: string;
  /** Absolute, or `BUILTIN`. */
  readonly paths: readonly string[];
}

/** Those that were imported, those in the chosen folder, and those where the program was started. */
export function packsAtHand(store: Store): PackGroup[] {
  const folder = store.read(FOLDER_FORMAT, FOLDER_KEY)?.folder;
  return [
    { heading: "Imported", paths: ownPacks(store) },
    { heading: `In ${folder}`, paths: folder ? packsUnder(folder).map(absolutePath) : [] },
    { heading: "In this folder", paths: packsIn(".").map(absolutePath) },
  ];
}

export class Catalog {
  /** By pack, and then by number. */
  readonly entries: Entry[] = [];
  readonly #firsts = new Map<PackProgress, number>();
  #news?: Record<keyof News, ReadonlySet<string>>;

  constructor(readonly packs: readonly PackProgress[]) {
    for (const progress of packs) {
      this.#firsts.set(progress, this.entries.length);
      for (let number = 1; number <= progress.pack.count; number++) {
        this.entries.push({ progress, number });
      }
    }
  }

  /** With the built-in levels first, unless `current` is all that there is. */
  static around(current: PackProgress): Catalog {
    const paths = current.path === BUILTIN ? [] : [current.path];
    // A folder that was imported, or another edition of it, must not bring each level twice.
    for (const group of packsAtHand(current.stored.store)) {
      const known = new Set(paths.map(nameOf));
      paths.push(...group.paths.filter((path) => !known.has(nameOf(path))));
    }
    const packs = paths.sort((a, b) => nameOf(a) < nameOf(b) ? -1 : Number(nameOf(a) > nameOf(b)))
      .flatMap((path) =>
        path === current.path ? current : unlessFaulty(() => current.inPack(readPack(path))) ?? []
      );
    if (current.path === BUILTIN) return new Catalog([current, ...packs]);
    if (packs.length === 1) return new Catalog(packs);
    return new Catalog([current.inPack(packOfChapters(CHAPTERS)), ...packs]);
  }

  /** What the latest update brought, by the ids of the levels. */
  get news(): Record<keyof News, ReadonlySet<string>> {
    if (this.#news) return this.#news;
    const { added, changed, lost } = this.packs[0]!.stored.store.read(NEWS_FORMAT, NEWS_KEY) ?? {};
    return this.#news = { added: new Set(added), changed: new Set(changed), lost: new Set(lost) };
  }

  has(progress: PackProgress): boolean {
    return this.#firsts.has(progress);
  }

  /** Of a level in one of its packs. */
  indexOf({ progress, number }: Entry): number {
    return this.#firsts.get(progress)! + number - 1;
  }
}

/** Without the extension, so that `Beginner-I` comes before `Beginner-II`. */
function nameOf(path: string): string {
  return fileName(path).toLowerCase().replace(/\.(?=\w+$)/, "\0");
}
