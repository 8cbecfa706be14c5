import type { SignedWin } from "../../../packs/signed_win.ts";

/** A file or folder of solutions, in which `placeAmong` says what is replaced. */
export interface Destination {
  /** Whoever calls `write` holds this lock. */
  readonly lockPath: string;
  /** The best win of each chosen level, as it was on opening. */
  readonly found: ReadonlyMap<number, SignedWin>;
  /** Looks afresh, since another run may be at work. Gives the levels that it wrote. */
  write(wins: ReadonlyMap<number, SignedWin>): number[];
}
