/** The course of training: search with the model, fit it to the wins, and search again. */
import { Position } from "../../lib/games/puzzle/rules/position.ts";
import { compareScores, type Win } from "../../lib/games/puzzle/rules/score.ts";
import { modelOf, type Weights } from "../../lib/games/puzzle/solver/learned/trained_model.ts";
import { collect, LEAST_NODES } from "./collect.ts";
import type { Contest } from "./contests.ts";
import { eased } from "./easing.ts";
import { fitPolicy } from "./fit_policy.ts";
import { fitRanker } from "./fit_ranker.ts";
import type { Journal } from "./journal.ts";
import { lessonsOf } from "./lessons.ts";
import type { TrainingLevel } from "./levels.ts";
import { nudgesOf, trial } from "./tune.ts";

export interface TrainingPlan {
  /** Each has so many nodes for a level, and takes this share of those that are not yet easy. */
  readonly rounds: readonly { nodes: number; share: number; isEasing?: boolean }[];
  readonly trials: number;
}

/** `effort` is the share of the searches and trials that are made. */
export function planOf(effort: number): TrainingPlan {
  const rounds = [
    { nodes: 300, share: 0.3 },
    { nodes: 500, share: 0.5 },
    { nodes: 2000, share: 1 },
    { nodes: 5000, share: 1, isEasing: true },
    { nodes: 10_000, share: 0.5 },
  ];
  return {
    rounds: rounds.map((round) => ({ ...round, share: round.share * effort })),
    trials: Math.round(4000 * effort),
  };
}

/** For a level that was lost, and has been made easier. */
const EASED_NODES = 1500;
/** An older ranker made other mistakes. */
const ROUNDS_POOLED = 2;
const TRIALS_A_STEP = 20;
const FIRST_TUNING_RATE = 0.015;
/** A level that takes fewer says little about the weights. */
const LEAST_NODES_TO_TUNE = 400;

interface Solved {
  readonly start: Position;
  readonly win: Win;
  /** Of its latest search. */
  readonly nodes: number;
}

export function train(
  levels: readonly TrainingLevel[],
  { rounds, trials }: TrainingPlan,
  journal: Journal,
  report: (line: string) => void,
): Weights {
  const solved = new Map<string, Solved>();
  const easier: Omit<Solved, "nodes">[] = [];
  const contests: Contest[][] = [];
  let weights: Weights = { ranker: {}, ...fitPolicy([], journal.randomFor("blank")) };
  rounds.forEach(({ nodes, share, isEasing }, index) => {
    const round = index + 1;
    const model = modelOf(weights);
    const random = journal.randomFor(`${round}-levels`);
    const chosen = levels.filter(({ name }) =>
      (solved.get(name)?.nodes ?? Infinity) >= LEAST_NODES && random.chance(share)
    );
    contests.push(chosen.flatMap(({ name, cells }) => {
      const start = Position.of({ cells });
      const outcome = journal.once(
        `${round}-${name}`,
        (random) => collect(start, nodes, model, random),
      );
      const [win] = [outcome.win, solved.get(name)?.win].flatMap((win) => win ?? []).sort(
        compareScores,
      );
      if (win) solved.set(name, { start, win, nodes: outcome.nodes });
      else if (isEasing) {
        const step = `${round}-${name}-eased`;
        const start = Position.of({ cells: eased(cells, journal.randomFor(step)) });
        const { win } = journal.once(step, (random) => collect(start, EASED_NODES, model, random));
        if (win) easier.push({ start, win });
      }
      return outcome.contests;
    }));
    weights = journal.once(`${round}-model`, (random) => {
      const lessons = [...solved.values(), ...easier].flatMap(({ start, win }) =>
        lessonsOf(start, win.keys, model, random)
      );
      const pooled = contests.slice(-ROUNDS_POOLED).flat();
      return { ranker: fitRanker(pooled, random), ...fitPolicy(lessons, random) };
    });
    report(`Round ${round} of ${rounds.length}: ${solved.size} levels have been won`);
  });
  const hard = [...solved.values()].filter(({ nodes }) => nodes >= LEAST_NODES_TO_TUNE);
  const nudges = nudgesOf(contests.slice(-ROUNDS_POOLED).flat());
  return tuned(weights, hard, nudges, hard.length > 0 ? trials : 0, journal, report);
}

function tuned(
  weights: Weights,
  levels: readonly Solved[],
  nudges: readonly number[],
  trials: number,
  journal: Journal,
  report: (line: string) => void,
): Weights {
  const { policy } = modelOf(weights);
  let { ranker } = weights;
  report(`Tuning the ranker by ${trials} trials on ${levels.length} levels`);
  for (let done = 0; done < trials; done += TRIALS_A_STEP) {
    const rate = FIRST_TUNING_RATE * (1 - done / trials);
    ranker = journal.once(
      `tuning-${done}`,
      (random) =>
        Array.from({ length: TRIALS_A_STEP }, () => random.pick(levels).start)
          .reduce((last, start) => trial(start, policy, last, nudges, rate, random), ranker),
    );
  }
  const rounded = Object.entries(ranker).map(([name, weight]) => [name, Math.round(weight)]);
  return { ...weights, ranker: Object.fromEntries(rounded) };
}
