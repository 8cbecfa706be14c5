/** Resuming, beginning and saving games in progress, by one rule for every game. */
import { cached } from "../core/cached.ts";
import { type Kept, type KeptFormat, type Mode, Shelf } from "../storage/shelf.ts";
import type { Store } from "../storage/store.ts";

/** What the command line has asked for. The menu asks for nothing. */
export interface StartRequest {
  readonly seed?: number;
  /** `--resume`. */
  readonly resume?: boolean;
  /** A flag that describes a new game, such as `--new`. */
  readonly afresh?: boolean;
}

export interface Wanted<T> {
  readonly format: KeptFormat<T>;
  /** Keeps apart the games of different things, such as levels. */
  readonly subject?: string;
  /** Whether a stored game is of the kind that is asked for. */
  fits?(value: T): boolean;
  /** Passes over a game that the player would only inherit, such as a script's. */
  readonly isOwn?: boolean;
}

export interface KeepRule<T> extends Wanted<T> {
  begin(seed: number): T;
  /**
   * With this, a new game takes the place of the player's last of that subject, once it is played on.
   * It returns the new game, with what must outlast the old one.
   */
  beginAfter?(earlier: T, whose: "person" | "script"): T;
}

/** A screen goes on with the game in progress unless it is asked for another. A script must ask. */
export function shouldResume(mode: Mode, { seed, resume, afresh }: StartRequest): boolean {
  return resume || mode === "screen" && seed === undefined && !afresh;
}

/** The games that one start has in hand. */
export class Keeper {
  readonly #store: Store;
  readonly #mode: Mode;
  readonly #request: StartRequest;
  readonly #hands = new Map<string, GameInHand<unknown>>();

  constructor(store: Store, mode: Mode, request: StartRequest) {
    this.#store = store;
    this.#mode = mode;
    this.#request = request;
  }

  /** Asking again for one subject gives the same game. */
  keep<T>(rule: KeepRule<T>, newSeed: () => number): GameInHand<T> {
    const name = `${rule.format.name} ${rule.subject}`;
    const hand = cached(this.#hands, name, () => this.#take(rule, newSeed()));
    hand.isPutAway = false;
    return hand as GameInHand<T>;
  }

  inProgress<T>({ format, subject, fits, isOwn }: Wanted<T>): Kept<T> | undefined {
    const { seed } = this.#request;
    const kept = new Shelf(this.#store, this.#mode, format, subject).resume((value) =>
      (seed === undefined || (format.seedOf?.(value) ?? seed) === seed) && (fits?.(value) ?? true)
    );
    return isOwn && kept?.heir ? undefined : kept;
  }

  save(): void {
    for (const hand of this.#hands.values()) if (!hand.isPutAway) hand.save();
  }

  #take<T>(rule: KeepRule<T>, seed: number): GameInHand<T> {
    const shelf = new Shelf(this.#store, this.#mode, rule.format, rule.subject);
    const resumed = shouldResume(this.#mode, this.#request) ? this.inProgress(rule) : undefined;
    const wasAskedFor = this.#request.resume ?? false;
    if (resumed) return new GameInHand(shelf, resumed, { wasResumed: true, wasAskedFor });
    const earlier = rule.beginAfter && shelf.latestOwn();
    earlier?.beginAgain(
      rule.beginAfter!(earlier.value, this.#mode === "plain" ? "script" : "person"),
    );
    const kept = earlier ?? shelf.begin(rule.begin(seed));
    return new GameInHand(shelf, kept, { wasResumed: false, wasAskedFor });
  }
}

/** How the first game in a hand came there. */
export interface Origin {
  readonly wasResumed: boolean;
  /** `--resume` was given, whether or not there was a game. */
  readonly wasAskedFor: boolean;
}

/** The game being played. The shell saves it soon after any change, and on every way out. */
export class GameInHand<T> {
  isPutAway = false;
  readonly origin: Origin;
  readonly #shelf: Shelf<T>;
  #kept: Kept<T>;

  constructor(shelf: Shelf<T>, kept: Kept<T>, origin: Origin) {
    this.#shelf = shelf;
    this.#kept = kept;
    this.origin = origin;
  }

  /** Change it or replace it. Once it is no longer in progress, its record is removed. */
  get value(): T {
    return this.#kept.value;
  }

  set value(value: T) {
    this.#kept.value = value;
  }

  /** Every game in progress, this one too, in the order in which they would be resumed. */
  stored(): Generator<Kept<T>, undefined> {
    this.save();
    return this.#shelf.stored();
  }

  /** A new game, which is stored once it changes. The last one stays, unless it was discarded. */
  begin(value: T): void {
    this.save();
    this.#kept = this.#shelf.begin(value);
  }

  /** Goes on with one of `stored`. */
  switchTo(kept: Kept<T>): void {
    this.save();
    this.#kept = kept;
    this.touch();
  }

  /** Stores it, changed or not, and so makes it the one to resume. */
  touch(): void {
    this.#kept.touch();
  }

  discard(): void {
    this.#kept.discard();
  }

  /** Saves it, and no more until it is asked for again. */
  putAway(): void {
    this.save();
    this.isPutAway = true;
  }

  save(): void {
    this.#kept.save();
  }
}
