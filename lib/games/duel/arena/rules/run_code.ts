/** A whole run as a word of letters and digits: its course and every decision, but not its score. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { InputError } from "../../../../core/input_error.ts";
import { grouped } from "../../../../core/text.ts";
import { clockwise, opposite } from "../../rules/field.ts";
import { TANKS } from "./builds.ts";
import { type Course, courseOf, TIERS } from "./course.ts";
import { makeRound } from "./generator.ts";
import {
  type Decision,
  DECISIONS,
  decisionsOf,
  giveUp,
  goOn,
  isWon,
  type NextRound,
  play,
  type Run,
  startRun,
  takeUpgrade,
} from "./run.ts";

/** The first character. It changes whenever a course gives other rounds, or a key does otherwise. */
const EDITION = "A";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
/** A prime, of which every code is a multiple: that shows up a slip in copying. */
const CHECK = 65_521n;
const LONGEST_CODE = 4000;

const WIDTHS = { seed: 32, tier: 3, tank: 2, taught: 2, isDaily: 1, decision: 5 };
/** For the decisions that `likely` lists, and then for one that is spelled out. */
const PREFIXES = ["0", "100", "101", "110", "1110", "11110", "11111"];

/** After the last steering key was `way`. */
function likely(way: Direction): Decision[] {
  return [way, "fire", clockwise(way), opposite(clockwise(way)), opposite(way), "wait"];
}

function steered(way: Direction, decision: Decision): Direction {
  return DIRECTIONS.find((direction) => direction === decision) ?? way;
}

/** Nothing, for a run that began under other rules or is too long. */
export function makeCode({ course, history }: Run): string | undefined {
  if (history === undefined || history.length > 3 * LONGEST_CODE) return undefined;
  const field = (name: keyof typeof WIDTHS, value: number) =>
    value.toString(2).padStart(WIDTHS[name], "0");
  let bits = `1${field("seed", course.seed)}${field("tier", course.tier)}` +
    field("tank", TANKS.indexOf(course.tank)) + field("taught", course.taught) +
    field("isDaily", Number(course.isDaily));
  let way: Direction = "up";
  for (const decision of decisionsOf(history)) {
    bits += PREFIXES[likely(way).indexOf(decision)] ??
      PREFIXES.at(-1) + field("decision", DECISIONS.indexOf(decision));
    way = steered(way, decision);
  }
  let digits = "";
  for (let rest = BigInt(`0b${bits}`) * CHECK; rest > 0n; rest /= BASE) {
    digits = DIGITS[Number(rest % BASE)] + digits;
  }
  return digits.length < LONGEST_CODE ? EDITION + digits : undefined;
}

function refusal(cause: string): InputError {
  return new InputError(`Cannot watch that run: ${cause}`);
}

/** Spaces and line ends are passed over, since a long code is often wrapped. */
function parseCode(text: string): { course: Course; decisions: Decision[] } {
  const code = text.replace(/\s/g, "");
  if (code.length > LONGEST_CODE) {
    throw refusal(`a code has at most ${grouped(LONGEST_CODE)} characters`);
  }
  if (!/^[A-Za-z0-9]+$/.test(code)) throw refusal("a code has only letters and digits");
  const number = [...code.slice(1)].reduce(
    (n, digit) => n * BASE + BigInt(DIGITS.indexOf(digit)),
    0n,
  );
  const damaged = refusal("its code is mistyped or cut short");
  if (number % CHECK !== 0n) throw damaged;
  if (code[0] !== EDITION) throw refusal("its code is from another version of laserTank");

  const bits = (number / CHECK).toString(2);
  let place = 1;
  function field(name: keyof typeof WIDTHS): number {
    if (place + WIDTHS[name] > bits.length) throw damaged;
    return parseInt(bits.slice(place, place += WIDTHS[name]), 2);
  }
  const [seed, tier, tank] = [field("seed"), field("tier"), TANKS[field("tank")]];
  const course = courseOf(seed, {
    tier,
    tank,
    taught: field("taught"),
    isDaily: !!field("isDaily"),
  });
  if (tier < TIERS.min || tier > TIERS.max) throw damaged;
  const decisions: Decision[] = [];
  for (let way: Direction = "up"; place < bits.length; way = steered(way, decisions.at(-1)!)) {
    const index = PREFIXES.findIndex((prefix) => bits.startsWith(prefix, place));
    if (index < 0) throw damaged;
    place += PREFIXES[index]!.length;
    const decision = likely(way)[index] ?? DECISIONS[field("decision")];
    if (!decision) throw damaged;
    decisions.push(decision);
  }
  return { course, decisions };
}

/** The run at its start, and after each thing that happened in it. */
export function replayCode(code: string): Run[] {
  const { course, decisions } = parseCode(code);
  let run = startRun(course, "free", makeRound(course, 1));
  const steps = [run];
  const next: NextRound = (build) => makeRound(course, run.attempt.round.number + 1, build);
  const isPausing = () => run.stage === "cleared" || run.stage === "destroyed";
  for (const [index, decision] of decisions.entries()) {
    if (isPausing()) steps.push(run = goOn(run, next));
    const after = isWon(run) ? undefined : decided(run, decision, next);
    if (!after) throw refusal(`its move ${index + 1} cannot be made`);
    steps.push(run = after);
  }
  return isWon(run) || run.lives === 0 ? [...steps, goOn(run, next)] : steps;
}

function decided(run: Run, decision: Decision, next: NextRound): Run | undefined {
  switch (decision) {
    case "give up":
      return run.stage === "playing" ? giveUp(run) : undefined;
    case "pick 1":
    case "pick 2":
    case "pick 3":
      return takeUpgrade(run, Number(decision.at(-1)) - 1, next);
    default:
      return play(run, decision);
  }
}
