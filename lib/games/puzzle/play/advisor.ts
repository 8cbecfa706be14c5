/** The searches that a player can ask for. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { counted, grouped } from "../../../core/text.ts";
import type { Reply } from "../../../shell/scene.ts";
import { FIRE, keyOfLetter } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";
import { compareScores, type Win } from "../rules/score.ts";
import type { Timeline } from "./timeline.ts";

export const SEARCH_SECONDS = 30;
/** A first solution tends to wander, so the search gets this long to shorten it. */
const POLISH_MS = 700;
/** Once it has bettered a player's solution, it goes on only while it keeps doing so. */
const PATIENCE_MS = 3000;
/** For each of the earlier positions that are tried after one is found lost. */
const RETRACE_SECONDS = 2;

interface Findings {
  win?: Win;
  isShortest?: boolean;
  isLost?: boolean;
}

export class Advisor {
  /** From the start of the level. While the player follows it, no new search is needed. */
  #solution?: string;
  #progress?: string;

  /** How the search is going, while there is one. */
  get progress(): string {
    return this.#progress ?? "Thinking…";
  }

  /** Yields as the search goes, and returns the keys that win from where `played` has led. */
  async *route(
    played: string,
    position: Position,
    signal: AbortSignal,
  ): AsyncGenerator<Reply, { route?: string; isLost?: boolean }> {
    if (this.#solution?.startsWith(played)) return { route: this.#solution.slice(played.length) };
    const { win, isLost } = yield* this.#search(position, signal);
    if (win) this.#solution = played + win.keys;
    return { route: win?.keys, isLost };
  }

  shorten(start: Position, old: Win, signal: AbortSignal): AsyncGenerator<Reply, Findings> {
    return this.#search(start, signal, old);
  }

  /**
   * How many keys of a lost line lead to the last position that is known to win, if any is. Those
   * before a winnable one are winnable too, so it bisects, from as far as `wins` go the same way.
   */
  async lastWinnable(
    timeline: Timeline,
    wins: readonly string[],
    signal: AbortSignal,
  ): Promise<number | "none" | undefined> {
    const { solveInBackground } = await import("../solver/background.ts");
    const known = [...wins, this.#solution ?? []].flat();
    let good = Math.max(-1, ...known.map((keys) => sharedStart(keys, timeline.keys)));
    for (let bad = timeline.taken; bad - good > 1 && !signal.aborted;) {
      const middle = (good + bad + 1) >> 1;
      const options = { seconds: RETRACE_SECONDS, first: true };
      let status = "";
      for await (
        const update of solveInBackground(timeline.positionAfter(middle), options, signal)
      ) {
        status = update.status;
        if (status === "solved") break;
      }
      if (status === "impossible" && middle === 0) return "none";
      if (status === "solved") good = middle;
      else bad = middle;
    }
    return good < 0 ? undefined : good;
  }

  async *#search(
    position: Position,
    signal: AbortSignal,
    old?: Win,
  ): AsyncGenerator<Reply, Findings> {
    signal.addEventListener("abort", () => this.#progress = undefined);
    const { solveInBackground } = await import("../solver/background.ts");
    const options = {
      seconds: SEARCH_SECONDS,
      given: old && [old.keys],
      announceProof: true,
    } as const;
    const found: Findings = {};
    let endsAt = Infinity;
    for await (const update of solveInBackground(position, options, signal)) {
      if (signal.aborted) break;
      if (update.status === "solved") {
        found.win = update;
        if (!old) endsAt = Math.min(endsAt, performance.now() + POLISH_MS);
        else if (compareScores(update, old) < 0) endsAt = performance.now() + PATIENCE_MS;
      } else if (update.status === "searching") {
        this.#progress = `Thinking… ${Math.floor(update.seconds)} of ${SEARCH_SECONDS} s, ` +
          `${grouped(update.nodes)} positions.`;
        yield {};
      }
      found.isLost = update.status === "impossible";
      found.isShortest = update.status === "shortest";
      if (performance.now() > endsAt) break;
    }
    return found;
  }
}

/** How many keys two runs begin with alike. */
export function sharedStart(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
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
