/** Pictures of boards for the solver's tests. */

/** Soon solved, but in many ways, and not at first in the best. */
export const CROSSING = `
  ....F.....
  ~~~~~~~~~~
  ~~~~~~~~~~
  ~~~~~~~~~~
  ..........
  .B..%..B..
  ...B..%...
  .B....B.B.
  T.........`;

/** Seven blocks for eight cells of water, and too many positions to look at them all. */
export const HOPELESS = `
  ........########
  .B.B.B..########
  ................
  ..B.B.B.#######~
  .B......#######~
  T.......#F~~~~~~`;
