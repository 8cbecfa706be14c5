/** Asks the solver for a way on from the player's position. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { counted, grouped } from "../../../core/text.ts";
import type { Reply } from "../../../shell/scene.ts";
import { FIRE, keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";
import type { Attempt } from "./attempt.ts";

const SEARCH_SECONDS = 30;
/** A first solution tends to wander, so the search gets this long to shorten it. */
const POLISH_MS = 700;

const LOST = "This position is lost: the solver tried everything. Undo, or restart.";
const HOPELESS = "This level cannot be won: the solver tried everything.";
const UNKNOWN = `The solver found no way in ${SEARCH_SECONDS} seconds. There may still be one.`;

export class Advisor {
  /** From the start of the level. While the player follows it, no new search is needed. */
  #solution?: string;
  #progress?: string;

  /** How the search is going, while there is one. */
  get progress(): string {
    return this.#progress ?? "Thinking…";
  }

  /** Yields as the search goes, and returns the keys that win from here, or why there are none. */
  async *route(
    attempt: Attempt,
    signal: AbortSignal,
  ): AsyncGenerator<Reply, string | { failure: string }> {
    const played = attempt.keys;
    if (this.#solution?.startsWith(played)) return this.#solution.slice(played.length);
    signal.addEventListener("abort", () => this.#progress = undefined);
    const { solveInBackground } = await import("../solver/background.ts");
    let route: string | undefined;
    let foundAt = Infinity;
    let failure = UNKNOWN;
    for await (
      const update of solveInBackground(attempt.position, { seconds: SEARCH_SECONDS }, signal)
    ) {
      if (signal.aborted) break;
      if (update.status === "solved") {
        route = update.keys;
        foundAt = Math.min(foundAt, performance.now());
      } else if (update.status === "searching") {
        this.#progress = `Thinking… ${Math.floor(update.seconds)} of ${SEARCH_SECONDS} s, ` +
          `${grouped(update.nodes)} positions.`;
        yield {};
      } else if (update.status === "impossible") failure = played === "" ? HOPELESS : LOST;
      if (performance.now() - foundAt > POLISH_MS) break;
    }
    if (signal.aborted) return { failure };
    this.#progress = undefined;
    if (route === undefined) return { failure };
    this.#solution = played + route;
    return route;
  }
}

/** The first thing that a route does: `turn left`, `drive up 3 times`, `fire twice`. */
export function firstAction(position: Position, route: string): string {
  const key = keyOfLetter(route[0]!);
  const presses = /^(.)\1*/.exec(route)![0].length;
  if (key === FIRE) return `fire${times(presses)}`;
  const direction = DIRECTIONS.at(key);
  if (key === position.facing) return `drive ${direction}${times(presses)}`;
  if (presses > 1) return `turn ${direction}, then drive${times(presses - 1)}`;
  return `turn ${direction}${route[1] === "F" ? ", then fire" : ""}`;
}

function times(count: number): string {
  return count === 1 ? "" : count === 2 ? " twice" : ` ${counted(count, "time")}`;
}
