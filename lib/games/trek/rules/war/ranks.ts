/** The ranks that a war's score earns. The highest need a long war, or many captures. */
export interface Rank {
  readonly title: string;
  readonly score: number;
}

const RANKS: readonly Rank[] = [
  { title: "Cadet", score: 0 },
  { title: "Ensign", score: 150 },
  { title: "Lieutenant", score: 350 },
  { title: "Captain", score: 600 },
  { title: "Commodore", score: 900 },
  { title: "Admiral", score: 1400 },
  { title: "Fleet Admiral", score: 2200 },
];

export function rankFor(score: number): Rank {
  return RANKS.findLast((rank) => score >= rank.score)!;
}

export function rankAbove(score: number): Rank | undefined {
  return RANKS.find((rank) => rank.score > score);
}
