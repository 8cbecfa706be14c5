export interface Score {
  readonly moves: number;
  readonly shots: number;
}

/** Keys that win, and what they add to the score. */
export interface Win extends Score {
  readonly keys: string;
}

/** Negative if `a` is the better: fewer moves, then fewer shots. */
export function compareScores(a: Score, b: Score): number {
  return a.moves - b.moves || a.shots - b.shots;
}
