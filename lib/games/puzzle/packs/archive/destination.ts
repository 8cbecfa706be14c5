import type { Win } from "../../rules/score.ts";

/** A file or folder of solutions, in which nothing is replaced but a worse win. */
export interface Destination {
  /** Whoever calls `write` holds this lock. */
  readonly lockPath: string;
  /** The best win of each chosen level, as it was on opening. */
  readonly found: ReadonlyMap<number, Win>;
  /** Looks afresh, since another run may be at work. Gives the levels that it wrote. */
  write(wins: ReadonlyMap<number, Win>): number[];
}
