/** A run: rounds one after another, with lives, stars and gadgets. Each function gives a new run. */
import { afterMove, type Attempt, startAttempt } from "./attempt.ts";
import { isCleared } from "./battle.ts";
import { type Gadget, gadgetOf, GADGETS, type Move } from "./gadgets.ts";
import { randomFor, type Round } from "./generator.ts";
import { ROUNDS_IN_A_RUN } from "./recipes.ts";

export const LIVES = { first: 3, most: 5 };
export const GADGET_SLOTS = 3;
export const LAST_ROUND = 9999;

/** `daily` is the first attempt at a day's run. `practice` is one round, and costs no lives. */
export const MODES = ["free", "daily", "practice"] as const;
export type Mode = typeof MODES[number];

/** `choosing` is of a gadget. After `won` the run can still go on without end. */
export const STAGES = ["playing", "destroyed", "cleared", "choosing", "won", "ended"] as const;
export type Stage = typeof STAGES[number];

export interface Result {
  readonly turns: number;
  readonly par: number;
  readonly deaths: number;
}

export interface Run {
  readonly seed: number;
  readonly mode: Mode;
  readonly stage: Stage;
  readonly lives: number;
  /** In the round in hand. */
  readonly deaths: number;
  /** A used one leaves a gap until the next is picked, so that the others keep their keys. */
  readonly gadgets: readonly (Gadget | null)[];
  /** Of the rounds that are cleared. */
  readonly results: readonly Result[];
  readonly attempt: Attempt;
  /** Clearing the round in hand won a life back. */
  readonly wonLife: boolean;
}

export function startRun(seed: number, mode: Mode, round: Round): Run {
  return { seed, mode, lives: LIVES.first, gadgets: [], results: [], ...entering(round, 0) };
}

function entering(round: Round, deaths: number) {
  return { stage: "playing", attempt: startAttempt(round), deaths, wonLife: false } as const;
}

/** Nothing, if the move cannot be made. One with a gadget takes it from `slot`. */
export function play(run: Run, move: Move, slot = -1): Run | undefined {
  const gadget = gadgetOf(move);
  if (run.stage !== "playing" || (gadget && run.gadgets[slot] !== gadget)) return undefined;
  const attempt = afterMove(run.attempt, move);
  if (!attempt) return undefined;
  const next = { ...run, attempt, gadgets: gadget ? run.gadgets.with(slot, null) : run.gadgets };
  if (attempt.battle.state === "destroyed") return loseLife(next);
  return isCleared(attempt.battle) ? clear(next, attempt) : next;
}

/** For a death, and for giving a round up. */
export function loseLife(run: Run): Run {
  const lives = run.mode === "practice" ? run.lives : run.lives - 1;
  return { ...run, stage: "destroyed", lives, deaths: run.deaths + 1 };
}

function clear(run: Run, { turns, round }: Attempt): Run {
  const result = { turns, par: round.win.length, deaths: run.deaths };
  const wonLife = run.mode !== "practice" && run.lives < LIVES.most && isFlawless(result);
  const results = [...run.results, result];
  return { ...run, stage: "cleared", results, wonLife, lives: run.lives + (wonLife ? 1 : 0) };
}

/** Leaves a death, a cleared round or the victory behind. `next` gives the following round. */
export function goOn(run: Run, next: () => Round): Run {
  const { round } = run.attempt;
  if (run.mode === "practice") return startRun(run.seed, run.mode, round);
  if (run.lives === 0 || run.stage === "cleared" && round.number === LAST_ROUND) return end(run);
  if (run.stage === "destroyed") return { ...run, ...entering(round, run.deaths) };
  if (run.stage === "cleared" && round.number === ROUNDS_IN_A_RUN) return { ...run, stage: "won" };
  return round.number % 3 === 0
    ? { ...run, stage: "choosing" }
    : { ...run, ...entering(next(), 0) };
}

/** It stays won while it goes on without end. */
export function isWon({ results }: Run): boolean {
  return results.length >= ROUNDS_IN_A_RUN;
}

export function end(run: Run): Run {
  return { ...run, stage: "ended" };
}

export function gadgetsLeft({ gadgets }: Run): Gadget[] {
  return gadgets.filter((gadget): gadget is Gadget => gadget !== null);
}

/** Fixed by the seed and the round, like everything else. */
export function gadgetsOnOffer({ seed, attempt }: Run): readonly [Gadget, Gadget] {
  const random = randomFor(seed, -attempt.round.number);
  const first = random.pick(GADGETS);
  return [first, random.pick(GADGETS.filter((gadget) => gadget !== first))];
}

/** With every slot full, the oldest gadget goes. */
export function takeGadget(run: Run, gadget: Gadget, next: Round): Run {
  return {
    ...run,
    gadgets: [...gadgetsLeft(run), gadget].slice(-GADGET_SLOTS),
    ...entering(next, 0),
  };
}

export function starsFor({ turns, par }: Pick<Result, "turns" | "par">): number {
  return turns <= par ? 3 : turns <= par * 1.5 ? 2 : 1;
}

function isFlawless(result: Result): boolean {
  return starsFor(result) === 3 && result.deaths === 0;
}

export function totalStars({ results }: Pick<Run, "results">): number {
  return results.reduce((total, result) => total + starsFor(result), 0);
}

/** A day's seed is its date, as in 20261225. `day` is `2026-12-25`. */
export function seedOfDay(day: string): number {
  return Number(day.replaceAll("-", ""));
}

export function dayOfSeed(seed: number): string {
  return String(seed).replace(/(\d\d)(\d\d)$/, "-$1-$2");
}
