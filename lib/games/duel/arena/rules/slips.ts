/** Moves that are sure to lose the round, and need not have been made. */
import { MOVES } from "./gadgets.ts";
import { play, type Run } from "./run.ts";

function isDestroyed(run: Run | undefined): boolean {
  return run === undefined || run.stage === "destroyed";
}

/** The round is lost, or will be whatever the next move is. */
function isDoomed(run: Run | undefined): boolean {
  return isDestroyed(run) ||
    (run!.stage === "playing" && MOVES.every((move) => isDestroyed(play(run!, move))));
}

/** Whether the move from `before` to `after` loses, at once or a turn later, where another would not. */
export function isSlip(before: Run, after: Run): boolean {
  return [isDestroyed, isDoomed].some((loses) =>
    loses(after) && !MOVES.every((move) => loses(play(before, move)))
  );
}
