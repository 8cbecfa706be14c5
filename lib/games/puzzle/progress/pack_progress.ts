import { InputError } from "../../../core/input_error.ts";
import { absolutePath } from "../../../storage/files.ts";
import { stemOf } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { type HighScore, type HighScores, highScoreText } from "../formats/high_scores.ts";
import type { Solution } from "../formats/moves.ts";
import type { Pack } from "../formats/pack.ts";
import { isHelp, ownerOf } from "../formats/signature.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import { readScoresBeside } from "../packs/score_files.ts";
import { CELL_COUNT } from "../rules/board.ts";
import { better, compareScores, type Score, type Win } from "../rules/score.ts";
import { CLEARED_FORMAT, merged, type Wins, WINS_FORMAT } from "../saves.ts";
import { keysId, levelId } from "./level_id.ts";

export interface Best extends Score {
  readonly helped: boolean;
}

const SCRATCH_CELLS = new Uint8Array(CELL_COUNT);

export function bestText(best: Best | undefined): string {
  return highScoreText(best) + (best?.helped ? " helped" : "");
}

/** How far the player has come in one pack. All of it is read only when it is asked for. */
export class PackProgress {
  readonly pack: Pack;
  readonly #store: Store;
  readonly #ids = new Map<number, string>();
  readonly #pars = new Map<number, Score | undefined>();
  readonly #wins: Map<string, Wins>;
  readonly #wonIds: Set<string>;
  readonly #clearedIds: Set<string>;
  readonly #scoreFiles = new Map<string, HighScores>();

  /** Given `sibling`, it shares what that knows of the stored wins, which belong to no one pack. */
  constructor(store: Store, pack: Pack, sibling?: PackProgress) {
    this.#store = store;
    this.pack = pack;
    this.#wins = sibling ? sibling.#wins : new Map();
    this.#wonIds = sibling ? sibling.#wonIds : new Set(store.keys(WINS_FORMAT));
    this.#clearedIds = sibling ? sibling.#clearedIds : new Set(store.keys(CLEARED_FORMAT));
  }

  inPack(pack: Pack): PackProgress {
    return new PackProgress(this.#store, pack, this);
  }

  /** Absolute, or `BUILTIN`. */
  get path(): string {
    return this.pack.title === BUILTIN ? BUILTIN : absolutePath(this.pack.title);
  }

  /** What screens call the pack. */
  get name(): string {
    return this.pack.title === BUILTIN ? "Built-in levels" : stemOf(this.pack.title);
  }

  /** Empty for a level whose text is faulty. */
  id(number: number): string {
    let id = this.#ids.get(number);
    if (id === undefined) this.#ids.set(number, id = this.#computeId(number));
    return id;
  }

  get hasWorldRecords(): boolean {
    return this.#scoreFile(".ghs").length > 0;
  }

  worldRecord(number: number): HighScore | undefined {
    return this.#scoreFile(".ghs")[number - 1];
  }

  /** The score to aim for: the world record, or else par. */
  target(number: number): Score | undefined {
    const record = this.worldRecord(number);
    if (record || this.pack.format === "lvl") return record;
    if (!this.#pars.has(number)) {
      this.#pars.set(number, this.id(number) ? this.pack.level(number).par : undefined);
    }
    return this.#pars.get(number);
  }

  /** What sentences call the targets. */
  get targetName(): string {
    return this.hasWorldRecords || this.pack.format === "lvl" ? "the record" : "par";
  }

  /** The best in the `.hs` beside the pack, which the original program or an export noted. */
  originalBest(number: number): HighScore | undefined {
    const score = this.#scoreFile(".hs")[number - 1];
    if (!score || this.#clearedIds.size === 0 || !this.#clearedIds.has(this.id(number))) {
      return score;
    }
    const cleared = this.#store.read(CLEARED_FORMAT, this.id(number));
    return cleared && compareScores(cleared, score) === 0 ? undefined : score;
  }

  isSolved(number: number): boolean {
    return this.originalBest(number) !== undefined || this.#hasWins(number);
  }

  solvedCount(): number {
    let count = 0;
    for (let number = 1; number <= this.pack.count; number++) if (this.isSolved(number)) count++;
    return count;
  }

  /** `own` is the best that counts as the player's, though it may have been taken on trust. */
  wins(number: number): Pick<Wins, "own" | "helped"> {
    const { own, trusted, helped } = this.storedWins(number);
    return { own: better(own, trusted), helped };
  }

  storedWins(number: number): Wins {
    if (!this.#hasWins(number)) return {};
    const id = this.id(number);
    let wins = this.#wins.get(id);
    if (!wins) this.#wins.set(id, wins = this.#store.read(WINS_FORMAT, id) ?? {});
    return wins;
  }

  /** The player's own best, here or in the original; failing that, the best with help. */
  best(number: number): Best | undefined {
    const { own, helped } = this.wins(number);
    const noted = this.originalBest(number);
    const unaided = isHelp(noted?.initials) ? own : better<Score>(own, noted);
    const best = unaided ?? better<Score>(helped, noted);
    return best && { moves: best.moves, shots: best.shots, helped: !unaided };
  }

  /** Whether the player won with it, imported it or signed it, so that it is no help to them. */
  isOwn({ level, keys, author }: Solution, player: string): boolean {
    const { own, trusted, claimed = [] } = this.storedWins(level);
    const owner = ownerOf(author, player);
    if (owner === "player" || own?.keys === keys) return true;
    return owner !== "help" && (trusted?.keys === keys || claimed.includes(keysId(keys)));
  }

  /** For a win that the player has just played. */
  recordWin(number: number, win: Win, kind: "own" | "helped"): void {
    this.addWins(number, { [kind]: win });
  }

  addWins(number: number, added: Wins): void {
    const id = this.id(number);
    // Another copy may have stored a better win, and one of ours may not have reached the disk.
    const known = merged(this.storedWins(number), added);
    const wins = this.#store.update(WINS_FORMAT, id, (stored = {}) => merged(stored, known));
    this.#wins.set(id, wins);
    this.#wonIds.add(id);
  }

  /** Forgets the wins, and looks past the present score in the `.hs` from now on. */
  clear(number: number): void {
    const id = this.id(number);
    const original = this.originalBest(number);
    if (original) {
      this.#store.write(CLEARED_FORMAT, id, { moves: original.moves, shots: original.shots });
      this.#clearedIds.add(id);
    }
    this.#store.remove(WINS_FORMAT, id);
    this.#wins.delete(id);
    this.#wonIds.delete(id);
  }

  #hasWins(number: number): boolean {
    return this.#wonIds.size > 0 && this.#wonIds.has(this.id(number));
  }

  #computeId(number: number): string {
    try {
      return levelId(this.pack.cells(number, SCRATCH_CELLS));
    } catch (error) {
      if (error instanceof InputError) return "";
      throw error;
    }
  }

  #scoreFile(extension: ".hs" | ".ghs"): HighScores {
    let scores = this.#scoreFiles.get(extension);
    if (!scores) {
      scores = readScoresBeside(this.pack, extension, (message) => this.#store.warn(message));
      this.#scoreFiles.set(extension, scores);
    }
    return scores;
  }
}
