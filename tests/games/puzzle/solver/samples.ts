/** Pictures of boards for the solver's tests. */
import * as fc from "fast-check";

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

export const MIXTURES = {
  "every piece": "..............==--~~#BB%^>v<qeczwdsa*QECZ0011",
  "mirrors and anti-tanks": "....................~~~B^>v<qeczQECZ*",
  "ice and conveyors": "......======--~~Bwdsawdsa^>v<qz",
  "tunnels": "..........00011~~BBB=d<v#",
};

/** With a tank and a flag among pieces drawn from `letters`. */
export function boards(letters: string, width: number, height: number): fc.Arbitrary<string> {
  const size = width * height;
  const cell = fc.integer({ min: 0, max: size - 1 });
  const pieces = fc.array(fc.constantFrom(...letters), { minLength: size, maxLength: size });
  return fc.tuple(pieces, cell, cell).map(([board, flag, tank]) =>
    board.with(flag, "F").with(tank, "T").join("").replace(new RegExp(`.{${width}}`, "g"), "$& ")
  );
}
