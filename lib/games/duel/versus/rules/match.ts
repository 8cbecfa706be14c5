/** Rounds of versus, each after a count, until one side has won five. */
import { Random } from "../../../../core/random.ts";
import { Computer, SKILLS, type Strength } from "./computer.ts";
import { makeRound } from "./fields.ts";
import { type Action, advance, outcomeOf, press, type Round, type Side, SIDES } from "./round.ts";

export const ROUNDS_TO_WIN = 5;
export const TICKS_A_COUNT = 14;
const FULL_COUNT = 3 * TICKS_A_COUNT;
/** The end of a round stays on the field for this long. */
const ENDING_TICKS = 40;

/** Who drives each tank: a strength of the computer, or else a person. */
export type Drivers = readonly [Strength | undefined, Strength | undefined];

/** `side` is the player's. */
export function against(computer: Strength | undefined, side: Side): Drivers {
  return side === 0 ? [undefined, computer] : [computer, undefined];
}

export class Match {
  readonly seed: number;
  readonly drivers: Drivers;
  wins: readonly [number, number] = [0, 0];
  round: Round;
  roundNumber = 1;
  /** Until the round starts or goes on. */
  countTicks: number = FULL_COUNT;
  ticksSinceEnd = 0;
  /** The fields have a generator to themselves, so that play does not change the next. */
  readonly #fields: Random;
  readonly #computers: Computer[];

  /** With `earlier`, it goes on from there and leaves that as it is. A computer starts afresh. */
  constructor(seed: number, drivers: Drivers, earlier?: Match) {
    this.seed = seed;
    this.drivers = drivers;
    this.#fields = new Random(earlier ? earlier.#fields.state : seed);
    this.round = earlier?.round ?? makeRound(this.#fields);
    Object.assign(this, earlier);
    this.#computers = SIDES.flatMap((side) => {
      const strength = drivers[side];
      return strength ? new Computer(side, SKILLS[strength], new Random(seed + side + 1)) : [];
    });
  }

  get winner(): Side | undefined {
    return SIDES.find((side) => this.wins[side] === ROUNDS_TO_WIN);
  }

  /** Keys count only now. */
  get isUnderWay(): boolean {
    return this.countTicks === 0 && outcomeOf(this.round) === undefined;
  }

  get isOver(): boolean {
    return this.winner !== undefined && this.ticksSinceEnd === ENDING_TICKS;
  }

  copy(): Match {
    return new Match(this.seed, this.drivers, this);
  }

  press(side: Side, action: Action): void {
    if (this.isUnderWay) this.round = press(this.round, side, action);
  }

  /** After a pause, the players get a moment to find their keys. */
  countAgain(): void {
    if (this.isUnderWay) this.countTicks = TICKS_A_COUNT;
  }

  tick(): void {
    if (this.countTicks > 0) this.countTicks--;
    else if (this.isUnderWay) this.#play();
    else if (this.ticksSinceEnd < ENDING_TICKS) this.ticksSinceEnd++;
    else if (this.winner === undefined) this.#startNext();
  }

  #play(): void {
    for (const computer of this.#computers) {
      const action = computer.decide(this.round);
      if (action) this.press(computer.side, action);
    }
    this.round = advance(this.round);
    const outcome = outcomeOf(this.round);
    const [green, blue] = this.wins;
    if (outcome === 0) this.wins = [green + 1, blue];
    else if (outcome === 1) this.wins = [green, blue + 1];
  }

  #startNext(): void {
    this.round = makeRound(this.#fields);
    this.roundNumber++;
    this.countTicks = FULL_COUNT;
    this.ticksSinceEnd = 0;
  }
}
