/** Matches between two machines, as a function of a seed and of each side's keys at each tick. */
import { MAX_SEED, Random } from "../../../../core/random.ts";
import { Match } from "./match.ts";
import { outcomeOf, type Side, SIDES } from "./round.ts";

/** Besides its tank's keys, a side can ask for a count after a pause, and for a rematch. */
export const LETTERS = {
  up: "w",
  left: "a",
  down: "s",
  right: "d",
  fire: "f",
  count: "c",
  rematch: "r",
} as const;
export type Press = keyof typeof LETTERS;
export const MOST_KEYS_A_TICK = 4;

const PRESSES = new Map<string, Press>(
  Object.entries(LETTERS).map(([press, letter]) => [letter, press as Press]),
);
const TICKS_A_HASH = 20;

/** Where a match begins. */
export interface Origin {
  readonly seed: number;
  readonly tick: number;
}

interface State {
  match: Match;
  /** Who has asked for a rematch. */
  eager: readonly boolean[];
}

export class Timeline {
  /** Of the latest match that is settled. */
  origin: Origin;
  /** How far both sides' keys are known. Nothing before that can change. */
  settledTicks: number;
  /** Of the settled state, by tick, once a second and at a match's end. */
  readonly hashes = new Map<number, number>();
  latestHash?: readonly [tick: number, hash: number];
  readonly #firstTick: number;
  /** For each side, the letters of each tick. */
  readonly #keys: readonly [string[], string[]] = [[], []];
  readonly #settled: State;

  constructor(origin: Origin) {
    this.origin = origin;
    this.settledTicks = this.#firstTick = origin.tick;
    this.#settled = startOf(origin.seed);
  }

  get settled(): Readonly<State> {
    return this.#settled;
  }

  ticksOf(side: Side): number {
    return this.#firstTick + this.#keys[side].length;
  }

  keysOf(side: Side, from: number, to: number): string[] {
    return this.#keys[side].slice(from - this.#firstTick, to - this.#firstTick);
  }

  /** The letters of that side's next ticks. */
  add(side: Side, ticks: readonly string[]): void {
    this.#keys[side].push(...ticks);
    const state = this.#settled;
    while (SIDES.every((each) => this.ticksOf(each) > this.settledTicks)) {
      const { match, match: { isOver } } = state;
      this.#play(state, this.settledTicks++);
      const tick = this.settledTicks;
      if (state.match !== match) this.origin = { seed: state.match.seed, tick };
      if (tick % TICKS_A_HASH === 0 || state.match.isOver !== isOver) {
        this.latestHash = [tick, hashOf(state.match)];
        this.hashes.set(...this.latestHash);
      }
    }
  }

  /**
   * The match at that side's last tick, if the other has pressed nothing that is yet to arrive.
   * It stops short of the end of a round, so that no explosion and no point is ever taken back.
   */
  guess(side: Side): Match {
    const state = { ...this.#settled, match: this.#settled.match.copy() };
    for (let tick = this.settledTicks; tick < this.ticksOf(side); tick++) {
      const before = state.match.copy();
      this.#play(state, tick);
      if (before.isUnderWay && outcomeOf(state.match.round) !== undefined) return before;
    }
    return state.match;
  }

  #play(state: State, tick: number): void {
    const { match } = state;
    for (const side of SIDES) {
      for (const letter of this.#keys[side][tick - this.#firstTick] ?? "") {
        const press = PRESSES.get(letter)!;
        if (press === "count") match.countAgain();
        else if (press !== "rematch") match.press(side, press);
        else if (match.isOver) state.eager = state.eager.with(side, true);
      }
    }
    match.tick();
    if (state.eager.includes(false)) return;
    Object.assign(state, startOf(new Random(match.seed).integer(0, MAX_SEED)));
  }
}

function startOf(seed: number): State {
  return { match: new Match(seed, [undefined, undefined]), eager: [false, false] };
}

/** FNV-1a. */
function hashOf(match: Match): number {
  const text = JSON.stringify(match);
  let hash = 0x811c_9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x100_0193);
  return hash >>> 0;
}
