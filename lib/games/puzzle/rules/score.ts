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

/** On a tie, the first. */
export function better<T extends Score>(a: T | undefined, b: T | undefined): T | undefined {
  return a && b ? (compareScores(b, a) < 0 ? b : a) : a ?? b;
}
