/** A run: rounds one after another, with lives, stars and upgrades. Each function gives a new run. */
import { afterMove, type Attempt, startAttempt } from "./attempt.ts";
import { isCleared, isLost } from "./battle.ts";
import { type Build, traitsOf, type Upgrade, UPGRADES } from "./builds.ts";
import { type Course, drawn, randomFor, ROUNDS_IN_A_RUN, TIER_RULES } from "./course.ts";
import { type Gadget, gadgetOf, type Move, MOVES } from "./gadgets.ts";
import type { Round } from "./generator.ts";

export const LIVES = { first: 3, most: 5 };
export const GADGET_SLOTS = 3;
const UPGRADES_ON_OFFER = 3;
export const LAST_ROUND = 9999;

/** `daily` is the first attempt at a day's run. `practice` is one round, and costs no lives. */
export const MODES = ["free", "daily", "practice"] as const;
export type Mode = typeof MODES[number];

/** `choosing` is of an upgrade. After `won` the run can still go on without end. */
export const STAGES = ["playing", "destroyed", "cleared", "choosing", "won", "ended"] as const;
export type Stage = typeof STAGES[number];

/** All that a player decides. A pick is of the upgrade in that place of the offer. */
export const DECISIONS = [...MOVES, "give up", "pick 1", "pick 2", "pick 3"] as const;
export type Decision = typeof DECISIONS[number];

export interface Result {
  readonly turns: number;
  readonly par: number;
  readonly deaths: number;
}

export interface Run {
  readonly course: Course;
  readonly mode: Mode;
  readonly stage: Stage;
  readonly lives: number;
  /** In the round in hand. */
  readonly deaths: number;
  /** A used one leaves a gap until the next is found, so that the others keep their keys. */
  readonly gadgets: readonly (Gadget | null)[];
  /** The find of the round in hand has been taken, in this attempt or an earlier one. */
  readonly hasFound: boolean;
  /** Of the rounds that are cleared. */
  readonly results: readonly Result[];
  readonly attempt: Attempt;
  /** Clearing the round in hand won a life back. */
  readonly wonLife: boolean;
  /** A letter for each decision up to the victory. A run that began under other rules has none. */
  readonly history?: string;
}

/** Gives the round after the one in hand, for that build. */
export type NextRound = (build: Build) => Round;

export function startRun(course: Course, mode: Mode, round: Round): Run {
  const lives = LIVES.first;
  return { course, mode, lives, gadgets: [], results: [], history: "", ...entering(round) };
}

function entering(round: Round) {
  const attempt = startAttempt(round);
  return { stage: "playing", attempt, deaths: 0, hasFound: false, wonLife: false } as const;
}

const FIRST_LETTER = "a".charCodeAt(0);

function noting(run: Run, decision: Decision): Run {
  if (run.history === undefined || isWon(run)) return run;
  const letter = String.fromCharCode(FIRST_LETTER + DECISIONS.indexOf(decision));
  return { ...run, history: run.history + letter };
}

export function decisionsOf(history: string): Decision[] {
  return [...history].map((letter) => DECISIONS[letter.charCodeAt(0) - FIRST_LETTER]!);
}

export function buildOf({ attempt }: Run): Build {
  return attempt.battle.rules.build;
}

/** Nothing, if the move cannot be made. One with a gadget takes it from `slot`, or the first it is in. */
export function play(run: Run, move: Move, slot?: number): Run | undefined {
  const gadget = gadgetOf(move);
  slot ??= run.gadgets.indexOf(gadget ?? null);
  if (run.stage !== "playing" || (gadget && run.gadgets[slot] !== gadget)) return undefined;
  const attempt = afterMove(run.attempt, move);
  if (!attempt) return undefined;
  const gadgets = gadget ? run.gadgets.with(slot, null) : run.gadgets;
  const next = { ...noting(run, move), attempt, gadgets };
  if (isLost(attempt.battle)) return loseLife(next);
  return isCleared(attempt.battle) ? clear(takeFind(next)) : takeFind(next);
}

/** The find that still lies on the field. */
export function findIn({ hasFound, attempt }: Run): Round["find"] {
  return hasFound ? undefined : attempt.round.find;
}

/** With every slot full, it stays where it is. */
function takeFind(run: Run): Run {
  const find = findIn(run);
  const slot = [...run.gadgets, null].indexOf(null);
  if (find?.cell !== run.attempt.battle.player.cell || slot === GADGET_SLOTS) return run;
  return { ...run, hasFound: true, gadgets: run.gadgets.toSpliced(slot, 1, find.gadget) };
}

export function giveUp(run: Run): Run {
  return loseLife(noting(run, "give up"));
}

function loseLife(run: Run): Run {
  const lives = run.mode === "practice" ? run.lives : run.lives - 1;
  return { ...run, stage: "destroyed", lives, deaths: run.deaths + 1 };
}

function clear(run: Run): Run {
  const { turns, round } = run.attempt;
  const result = { turns, par: round.win.length, deaths: run.deaths };
  const wonLife = run.mode !== "practice" && run.deaths === 0 && earnsLife(run, result);
  const results = [...run.results, result];
  return { ...run, stage: "cleared", results, wonLife, lives: run.lives + (wonLife ? 1 : 0) };
}

/** At the first attempt, a boss gives back a lost life, and par in a round of free shots adds one. */
function earnsLife({ course, lives, attempt }: Run, result: Result): boolean {
  const { capacity, goal } = attempt.battle.rules;
  if (capacity === undefined) return starsFor(result) === 3 && lives < LIVES.most;
  return goal.kind === "boss" && course.tier < TIER_RULES.noLivesBack && lives < LIVES.first;
}

/** Leaves a death, a cleared round or the victory behind. */
export function goOn(run: Run, next: NextRound): Run {
  const { round } = run.attempt;
  if (run.mode === "practice") return startRun(run.course, run.mode, round);
  if (run.lives === 0 || run.stage === "cleared" && round.number === LAST_ROUND) return end(run);
  if (run.stage === "destroyed") return { ...run, stage: "playing", attempt: startAttempt(round) };
  if (run.stage === "cleared" && round.number === ROUNDS_IN_A_RUN) return { ...run, stage: "won" };
  return endsWithOffer(run)
    ? { ...run, stage: "choosing" }
    : { ...run, ...entering(next(buildOf(run))) };
}

export function endsWithOffer(run: Run): boolean {
  const every = run.course.tier >= TIER_RULES.fewerUpgrades ? 4 : 2;
  return run.attempt.round.number % every === 0 && upgradesOnOffer(run).length > 0;
}

/** Fixed by the course, the round and the build, like everything else. */
export function upgradesOnOffer(run: Run): Upgrade[] {
  const traits = traitsOf(buildOf(run));
  const random = randomFor(run.course, "offer", run.attempt.round.number);
  return drawn(UPGRADES.filter((upgrade) => !traits.has(upgrade)), UPGRADES_ON_OFFER, random);
}

export function buildsOnOffer(run: Run): Build[] {
  const { tank, upgrades } = buildOf(run);
  return upgradesOnOffer(run).map((upgrade) => ({ tank, upgrades: [...upgrades, upgrade] }));
}

/** Nothing, if the offer has no such place. */
export function takeUpgrade(run: Run, index: number, next: NextRound): Run | undefined {
  const build = run.stage === "choosing" && buildsOnOffer(run)[index];
  if (!build) return undefined;
  return { ...noting(run, `pick ${index + 1}` as Decision), ...entering(next(build)) };
}

/** It stays won while it goes on without end. */
export function isWon({ results }: Run): boolean {
  return results.length >= ROUNDS_IN_A_RUN;
}

export function end(run: Run): Run {
  return { ...run, stage: "ended" };
}

export function starsFor({ turns, par }: Pick<Result, "turns" | "par">): number {
  return turns <= par ? 3 : turns <= par * 1.5 ? 2 : 1;
}

export function totalStars({ results }: Pick<Run, "results">): number {
  return results.reduce((total, result) => total + starsFor(result), 0);
}
