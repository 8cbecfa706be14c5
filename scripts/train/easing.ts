/** Making an easier level from one that was lost, so that there is a win of its kind to learn from. */
import type { Random } from "../../lib/core/random.ts";
import { BLOCK, GROUND, isAntiTank, WATER } from "../../lib/games/puzzle/rules/pieces.ts";

/** Some of its water is bridged, with the blocks that this would take, and some anti-tanks go. */
export function eased(cells: Uint8Array, random: Random): Uint8Array {
  const share = 0.2 + 0.4 * random.fraction();
  return cells.map((piece) => {
    const isObstacle = piece === WATER || isAntiTank(piece);
    return random.chance(isObstacle ? share : piece === BLOCK ? share / 2 : 0) ? GROUND : piece;
  });
}
