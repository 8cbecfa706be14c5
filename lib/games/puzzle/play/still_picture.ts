import type { BoardPicture } from "../art/board_view.ts";
import { picturesOfKey } from "../art/tick_frames.ts";
import type { Position } from "../rules/position.ts";
import type { Attempt } from "./attempt.ts";

/** The last key may have taken thousands of ticks, so it is played over only once. */
const picturesOfDeaths = new WeakMap<Position, BoardPicture>();

/** The board at rest. A laser that killed the tank stays lit, to show where it came from. */
export function stillPicture(attempt: Attempt): BoardPicture {
  const { position } = attempt;
  const cause = position.death?.cause;
  if (cause !== "anti-tank" && cause !== "own laser") return { position };
  if (!picturesOfDeaths.has(position)) {
    picturesOfDeaths.set(position, { position, beam: fatalBeam(attempt) });
  }
  return picturesOfDeaths.get(position)!;
}

/** Without its flash, which would hide the tank. */
function fatalBeam(attempt: Attempt): BoardPicture["beam"] {
  const last = attempt.lastKey();
  let beam: BoardPicture["beam"];
  for (const picture of last ? picturesOfKey(last.before, last.key) : []) beam = picture.beam;
  return beam && { owner: beam.owner, steps: beam.steps };
}
