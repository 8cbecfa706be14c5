import { cached } from "../../../core/cached.ts";
import { InputError } from "../../../core/input_error.ts";
import { type Preferences, Settings } from "../../../shell/settings.ts";
import { absolutePath } from "../../../storage/files.ts";
import { stemOf } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { type HighScore, type HighScores, highScoreText } from "../formats/high_scores.ts";
import type { Solution } from "../formats/moves.ts";
import type { Pack } from "../formats/pack.ts";
import {
  isHelp,
  isOthers,
  type Owner,
  type Player,
  scorerOf,
  signerOf,
} from "../formats/signature.ts";
import { playerBeside } from "../packs/ini_file.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import { readScoresBeside } from "../packs/score_files.ts";
import { CELL_COUNT } from "../rules/board.ts";
import { better, compareScores, type Score, type Win } from "../rules/score.ts";
import type { Wins } from "../saves.ts";
import { claimId, levelId } from "./level_id.ts";
import { identityOf, StoredScores } from "./stored_scores.ts";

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
  readonly stored: StoredScores;
  readonly #ids: string[] = [];
  readonly #pars = new Map<number, Score | undefined>();
  readonly #scoreFiles = new Map<string, HighScores>();
  /** Whose each set of initials is, for as long as the settings stay the same. */
  #scorers?: {
    readonly under: Preferences;
    readonly player: Player;
    readonly owners: Map<string, Owner>;
  };

  /** Give the `settings` that are in use, if the player's name may change in them. */
  constructor(store: Store | StoredScores, pack: Pack, settings?: Settings) {
    this.pack = pack;
    this.stored = store instanceof StoredScores
      ? store
      : new StoredScores(store, settings ?? new Settings(store));
  }

  inPack(pack: Pack): PackProgress {
    return new PackProgress(this.stored, pack);
  }

  get player(): Player {
    return identityOf(this.stored.settings);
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
    return this.#ids[number - 1] ??= this.#computeId(number);
  }

  /** Now rather than when they are asked for, with `warn` told of any that is faulty. */
  readScoreFiles(warn?: (message: string) => void): void {
    for (const extension of [".hs", ".ghs"] as const) this.#scoreFile(extension, warn);
  }

  get records(): HighScores {
    return this.#scoreFile(".ghs");
  }

  get hasWorldRecords(): boolean {
    return this.records.length > 0;
  }

  worldRecord(number: number): HighScore | undefined {
    return this.records[number - 1];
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

  /** The player's entry in the `.hs` beside the pack. Anybody else's is never theirs. */
  scoreBeside(number: number): HighScore | undefined {
    const score = this.#scoreFile(".hs")[number - 1];
    return score && this.#isPlayers(score.initials) ? score : undefined;
  }

  /** The entries there that are not known to be the player's. */
  othersBeside(): HighScore[] {
    return this.#scoreFile(".hs").flatMap((score) =>
      score && !this.#isPlayers(score.initials) ? score : []
    );
  }

  /** The player's best in a `.hs`: the one beside the pack, or one that was imported. */
  originalBest(number: number): HighScore | undefined {
    const beside = this.scoreBeside(number);
    return this.stored.isEmpty ? beside : this.stored.noted(this.id(number), beside);
  }

  /** Whether the list has the player's initials against the record. */
  isHolder(number: number): boolean {
    const initials = this.worldRecord(number)?.initials;
    if (initials === undefined || this.#scorerOf(initials) !== "player") return false;
    // The start of a name is too little here.
    return signerOf(initials, this.#scorers!.player) === "player";
  }

  /** Whether the list gives the record to the player, or they have beaten it without help. */
  holdsRecord(number: number): boolean {
    if (!this.hasWorldRecords) return false;
    if (this.isHolder(number)) return true;
    const record = this.worldRecord(number);
    const best = this.#bestOf(number, this.wins(number));
    return best !== undefined && !best.helped && (!record || compareScores(best, record) < 0);
  }

  isSolved(number: number): boolean {
    return this.#hasWins(number) || this.originalBest(number) !== undefined;
  }

  solvedCount(): number {
    let count = 0;
    for (let number = 1; number <= this.pack.count; number++) if (this.isSolved(number)) count++;
    return count;
  }

  /** A win that was taken on trust stays `trusted` unless its signature is the player's. */
  wins(number: number): Omit<Wins, "claimed"> {
    const { own, trusted, helped } = this.storedWins(number);
    const isSigner = trusted && signerOf(trusted.signedBy, this.player) === "player";
    return isSigner ? { own: better(own, trusted), helped } : { own, trusted, helped };
  }

  storedWins(number: number): Wins {
    return this.stored.isEmpty ? {} : this.stored.wins(this.id(number));
  }

  /** The player's own best, here or in the original; failing that, the best with help. */
  best(number: number): Best | undefined {
    const { own, trusted, helped } = this.storedWins(number);
    return this.#bestOf(number, { own: better(own, trusted), helped });
  }

  /** Whether the player won with it, imported it or signed it, so that it is no help to them. */
  isOwn({ level, keys, author }: Solution): boolean {
    const { own, claimed = [] } = this.storedWins(level);
    const owner = signerOf(author, this.player);
    if (owner === "player" || own?.keys === keys) return true;
    return owner !== "help" && claimed.includes(claimId(keys, author));
  }

  /** For a win that the player has just played. */
  recordWin(number: number, win: Win, kind: "own" | "helped"): void {
    this.addWins(number, { [kind]: win });
  }

  addWins(number: number, added: Wins): void {
    this.stored.addWins(this.id(number), added);
  }

  /** Forgets the wins, and looks past the present score in the `.hs` from now on. */
  clear(number: number): void {
    this.stored.clear(this.id(number), this.originalBest(number));
  }

  #bestOf(number: number, { own, helped }: Wins): Best | undefined {
    const noted = this.originalBest(number);
    const unaided = isHelp(noted?.initials) ? own : better<Score>(own, noted);
    const best = unaided ?? better<Score>(helped, noted);
    return best && { moves: best.moves, shots: best.shots, helped: !unaided };
  }

  #hasWins(number: number): boolean {
    return !this.stored.isEmpty && this.stored.hasWins(this.id(number));
  }

  #isPlayers(initials: string): boolean {
    return !isOthers(this.#scorerOf(initials));
  }

  #scorerOf(initials: string): Owner {
    const under = this.stored.settings.current;
    if (this.#scorers?.under !== under) {
      this.#scorers = { under, player: playerBeside(this.pack, this.player), owners: new Map() };
    }
    const { owners, player } = this.#scorers;
    return cached(owners, initials, () => scorerOf(initials, player));
  }

  #computeId(number: number): string {
    try {
      return levelId(this.pack.cells(number, SCRATCH_CELLS));
    } catch (error) {
      if (error instanceof InputError) return "";
      throw error;
    }
  }

  #scoreFile(extension: ".hs" | ".ghs", warn = this.stored.store.warn): HighScores {
    return cached(this.#scoreFiles, extension, () => readScoresBeside(this.pack, extension, warn));
  }
}
