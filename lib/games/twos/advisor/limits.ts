/** Apart from the search, so that help can quote them without loading it. */

export const EFFORTS = { min: 1, max: 5 } as const;

/** More than a game on 4 x 4 can last. On the largest boards the computer would never stop. */
export const LONGEST_RUN = 100_000;
