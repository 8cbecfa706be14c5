import { Random } from "../core/random.ts";
import type { Mode } from "../storage/shelf.ts";
import type { Store } from "../storage/store.ts";
import type { Look } from "../terminal/style.ts";
import type { Game, GameContext } from "./definition.ts";
import {
  type GameInHand,
  Keeper,
  type KeepRule,
  shouldResume,
  type StartRequest,
  type Wanted,
} from "./keeping.ts";
import type { KeyLayout } from "./layouts.ts";
import type { Scene } from "./scene.ts";
import type { Settings } from "./settings.ts";

/** What every game of one run shares. */
export interface Platform {
  readonly mode: Mode;
  readonly store: Store;
  readonly settings: Settings;
  look(): Look;
  randomSeed(): number;
  allGames(): Promise<readonly Game[]>;
}

/** Short enough to note down and type again. */
export const LARGEST_NEW_SEED = 999_999;

/** The shell's side of a `GameContext`. A game sees only that interface. */
export class ShellContext implements GameContext {
  readonly store: Store;
  readonly settings: Settings;
  readonly resumes: boolean;
  readonly look: () => Look;
  readonly #platform: Platform;
  readonly #keeper: Keeper;
  readonly #seeds: Iterator<number, never>;
  /** That of the game which this one has started. */
  #inner?: ShellContext;

  constructor(platform: Platform, request: StartRequest = {}) {
    this.store = platform.store;
    this.settings = platform.settings;
    this.resumes = shouldResume(platform.mode, request);
    this.look = platform.look;
    this.#platform = platform;
    this.#keeper = new Keeper(platform.store, platform.mode, request);
    this.#seeds = seedsFrom(request.seed, platform);
  }

  get hasScreen(): boolean {
    return this.#platform.mode === "screen";
  }

  /** A script's keys are the same for everyone. */
  layout(): KeyLayout {
    return this.hasScreen ? this.settings.current.layout : "QWERTY";
  }

  newSeed(): number {
    return this.#seeds.next().value;
  }

  keep<T>(rule: KeepRule<T>): GameInHand<T> {
    return this.#keeper.keep(rule, () => this.newSeed());
  }

  inProgress<T>(wanted: Wanted<T>): T | undefined {
    return this.#keeper.inProgress(wanted)?.value;
  }

  ownKeys(screenKey: string): readonly string[] {
    return this.hasScreen ? [screenKey] : ["plain", screenKey];
  }

  allGames(): Promise<readonly Game[]> {
    return this.#platform.allGames();
  }

  async start<Options, Played extends Scene>(
    game: Game<Options, Played>,
    options: Options,
  ): Promise<Played> {
    this.saveGames();
    return await game.start(this.#inner = new ShellContext(this.#platform), options);
  }

  saveGames(): void {
    this.#keeper.save();
    this.#inner?.saveGames();
  }
}

function* seedsFrom(first: number | undefined, platform: Platform): Generator<number, never> {
  while (first === undefined) yield platform.randomSeed();
  yield first;
  for (const random = new Random(first);;) yield random.integer(0, LARGEST_NEW_SEED);
}
