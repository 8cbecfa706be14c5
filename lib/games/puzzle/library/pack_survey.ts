/** The packs that the player is likely to want, and how far they have come in each. */
import { InputError } from "../../../core/input_error.ts";
import { isFile } from "../../../storage/files.ts";
import { fileName } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { BUILTIN, openPack } from "../packs/pack_files.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { recentPlaces } from "../progress/recent_places.ts";
import { MOST_STARS, starsOf } from "../progress/standing.ts";
import { difficultyName } from "../rules/level.ts";
import { type PackGroup, packsAtHand } from "./catalog.ts";
import { RATINGS } from "./level_choice.ts";

export interface Tally {
  count: number;
  solved: number;
}

/** A chapter, or the levels of one difficulty in a pack that has no chapters. */
export interface Part extends Tally {
  readonly name: string;
  stars: number;
  /** None if its levels have no par. */
  mostStars: number;
  /** Its first unsolved level, or else its first. */
  start: number;
}

const RECENT_SHOWN = 5;
const LEVELS_A_SLICE = 4096;

/** Each pack stands once, in the first group that has it. `current` is always among them. */
export function packGroups(store: Store, current: string): PackGroup[] {
  const recent = new Set([current, ...recentPlaces(store).map(({ pack }) => pack)]);
  recent.delete(BUILTIN);
  const atHand = packsAtHand(store);
  const nameOf = (path: string): string => fileName(path).toLowerCase();
  const imported = new Set(atHand[0]!.paths.map(nameOf));
  const isElsewhere = (path: string): boolean =>
    !atHand.some(({ paths }) => paths.includes(path)) && isFile(path) &&
    (path === current || !imported.has(nameOf(path)));
  const groups = [
    { heading: "", paths: [BUILTIN] },
    ...atHand,
    { heading: "Recent", paths: [...recent].filter(isElsewhere).slice(0, RECENT_SHOWN) },
  ];
  const seen = new Set<string>();
  return groups
    .map(({ heading, paths }) => ({
      heading,
      paths: paths.filter((path) => !seen.has(path) && seen.add(path)),
    }))
    .filter(({ paths }) => paths.length > 0);
}

/** What is known of one pack so far. Each step yields often, and may be dropped and begun again. */
export class PackSurvey {
  tally?: Tally;
  parts?: Part[];
  /** Why the pack cannot be read. */
  problem?: string;

  /** `known` is the progress in any pack, which spares listing the stored wins again. */
  constructor(readonly path: string, private readonly known: PackProgress) {}

  /** Parts cost more, so they are found only for the pack in hand. */
  async *survey(withParts: boolean): AsyncGenerator<void> {
    if (this.problem || (withParts ? this.parts : this.tally)) return;
    try {
      const progress = this.known.inPack(await openPack(this.path));
      const tally = { count: progress.pack.count, solved: 0 };
      const parts = new Map<string, Part>();
      for (let number = 1; number <= tally.count; number++) {
        if (progress.isSolved(number)) tally.solved++;
        if (withParts) addToParts(parts, progress, number);
        if (number % (progress.pack.format === "lvl" ? LEVELS_A_SLICE : 256) === 0) yield;
      }
      this.tally = tally;
      const rank = ({ name }: Part): number => RATINGS.findIndex((rating) => rating === name);
      if (withParts) this.parts = [...parts.values()].sort((a, b) => rank(a) - rank(b));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
    }
    yield;
  }
}

function addToParts(parts: Map<string, Part>, progress: PackProgress, number: number): void {
  const { pack } = progress;
  const { chapter, par } = pack.format === "ltp" ? pack.level(number) : NO_EXTRAS;
  const name = chapter ?? difficultyName(pack.summary(number).difficulty);
  const part = parts.get(name) ??
    { name, count: 0, solved: 0, stars: 0, mostStars: 0, start: number };
  parts.set(name, part);
  if (progress.isSolved(number)) part.solved++;
  else if (part.solved === part.count) part.start = number;
  part.count++;
  if (!par) return;
  part.stars += starsOf(progress.best(number), par);
  part.mostStars += MOST_STARS;
}

const NO_EXTRAS = { chapter: undefined, par: undefined };
