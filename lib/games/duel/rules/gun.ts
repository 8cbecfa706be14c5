/** The price of a shot, in the arena and versus alike: a charge, which only driving restores. */

export const GUN_CAPACITY = 2;

/** After driving one cell. Turning and waiting restore nothing. */
export function recharged(charges: number, capacity = GUN_CAPACITY): number {
  return Math.min(charges + 1, capacity);
}
