/** What is stored of the player and their scores. It goes by board, so all packs share it. */
import { cached } from "../../../core/cached.ts";
import type { Settings } from "../../../shell/settings.ts";
import type { Store } from "../../../storage/store.ts";
import { type HighScore, highScoreText } from "../formats/high_scores.ts";
import { isHelp, type Player } from "../formats/signature.ts";
import { better, compareScores, type Score } from "../rules/score.ts";
import {
  CLEARED_FORMAT,
  merged,
  NOTED_FORMAT,
  NOTED_KEY,
  type NotedScores,
  type Wins,
  WINS_FORMAT,
} from "../saves.ts";
import { INITIALS_SETTING } from "../settings.ts";

export function identityOf(settings: Settings): Player {
  return { name: settings.current.name, initials: settings.text(INITIALS_SETTING) };
}

/** Of two entries of a `.hs`: a person's before any with help, and on a tie the first. */
function betterNoted(a?: HighScore, b?: HighScore): HighScore | undefined {
  if (a && b && isHelp(a.initials) !== isHelp(b.initials)) return isHelp(a.initials) ? b : a;
  return better(a, b);
}

/** Each method takes a level's id. Records are read when they are first asked for. */
export class StoredScores {
  readonly #wins = new Map<string, Wins>();
  readonly #wonIds: Set<string>;
  readonly #clearedIds: Set<string>;
  #noted: NotedScores;
  #isNothingNoted: boolean;

  constructor(readonly store: Store, readonly settings: Settings) {
    this.#wonIds = new Set(store.keys(WINS_FORMAT));
    this.#clearedIds = new Set(store.keys(CLEARED_FORMAT));
    const noted = store.read(NOTED_FORMAT, NOTED_KEY);
    this.#noted = noted ?? {};
    this.#isNothingNoted = noted === undefined;
  }

  /** Then no level's id need be worked out. */
  get isEmpty(): boolean {
    return this.#wonIds.size === 0 && this.#clearedIds.size === 0 && this.#isNothingNoted;
  }

  hasWins(id: string): boolean {
    return this.#wonIds.has(id);
  }

  wins(id: string): Wins {
    if (!this.hasWins(id)) return {};
    return cached(this.#wins, id, () => this.store.read(WINS_FORMAT, id) ?? {});
  }

  addWins(id: string, added: Wins): void {
    // Another copy may have stored a better win, and one of ours may not have reached the disk.
    const known = merged(this.wins(id), added);
    this.#wins.set(id, this.store.update(WINS_FORMAT, id, (stored = {}) => merged(stored, known)));
    this.#wonIds.add(id);
  }

  /** The better of the score that was imported from a `.hs`, and `beside`; unless it was cleared. */
  noted(id: string, beside?: HighScore): HighScore | undefined {
    const score = betterNoted(beside, parseNoted(this.#noted[id]));
    const cleared = score && this.#clearedIds.has(id) && this.store.read(CLEARED_FORMAT, id);
    return cleared && compareScores(score, cleared) >= 0 ? undefined : score;
  }

  /** Keeps those that are better than what is noted, and says how many they are. */
  note(scores: readonly (readonly [id: string, score: HighScore])[]): number {
    const gainsOver = (noted: NotedScores): NotedScores => {
      const gains: Record<string, string> = {};
      for (const [id, score] of scores) {
        const old = parseNoted(gains[id] ?? noted[id]);
        if (betterNoted(old, score) === score) gains[id] = highScoreText(score);
      }
      return gains;
    };
    const count = Object.keys(gainsOver(this.#noted)).length;
    if (count === 0) return 0;
    const change = (stored: NotedScores = {}) => ({ ...stored, ...gainsOver(stored) });
    this.#noted = this.store.update(NOTED_FORMAT, NOTED_KEY, change);
    this.#isNothingNoted = false;
    return count;
  }

  /** Forgets the wins, and from now on looks past any noted score that does not beat `noted`. */
  clear(id: string, noted: Score | undefined): void {
    if (noted) {
      this.store.write(CLEARED_FORMAT, id, { moves: noted.moves, shots: noted.shots });
      this.#clearedIds.add(id);
    }
    this.store.remove(WINS_FORMAT, id);
    this.#wins.delete(id);
    this.#wonIds.delete(id);
  }
}

function parseNoted(text: string | undefined): HighScore | undefined {
  if (text === undefined) return undefined;
  const [, moves, shots, initials] = /^(\d+)\/(\d+) ?(.*)$/s.exec(text)!;
  return { moves: Number(moves), shots: Number(shots), initials: initials! };
}
