/** What play opens: lessons that need no repeating, higher tiers, and other tanks. */
import type { Way } from "./battle.ts";
import { type TankName, TANKS } from "./builds.ts";
import { TEACHING_ROUNDS, TIERS } from "./course.ts";
import { isWon, type Run, starsFor } from "./run.ts";

export interface Ladder {
  /** The teaching rounds that have been cleared. */
  readonly taught: number;
  /** The highest that is open. */
  readonly tier: number;
  readonly tanks: readonly TankName[];
}

export const FOOT_OF_THE_LADDER: Ladder = { taught: 0, tier: TIERS.min, tanks: ["standard"] };

/** What the round that was just cleared must have had. */
const DEEDS: Record<TankName, (run: Run) => boolean> = {
  standard: () => true,
  scout: ({ attempt, results }) =>
    attempt.battle.rules.goal.kind === "flag" && starsFor(results.at(-1)!) === 3,
  bull: (run) => killsBy("crush", run) >= 2,
  prism: (run) => killsBy("bank", run) >= 3,
};

function killsBy(way: Way, { attempt }: Run): number {
  return attempt.kills.filter((kill) => kill.way === way).length;
}

/** A run that began under other rules opens no tier, and has had other lessons. */
export function climbed(ladder: Ladder, run: Run): Ladder {
  if (run.stage !== "cleared") return ladder;
  const counts = run.history !== undefined;
  const taught = counts && !run.course.isDaily ? Math.min(run.results.length, TEACHING_ROUNDS) : 0;
  const tier = counts && isWon(run) ? Math.min(run.course.tier + 1, TIERS.max) : TIERS.min;
  return {
    taught: Math.max(ladder.taught, taught),
    tier: Math.max(ladder.tier, tier),
    tanks: TANKS.filter((tank) => ladder.tanks.includes(tank) || DEEDS[tank](run)),
  };
}
