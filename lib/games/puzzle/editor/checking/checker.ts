import type { Job, Reply } from "../../../../shell/scene.ts";
import type { Level } from "../../rules/level.ts";
import { FLAG } from "../../rules/pieces.ts";
import { Position } from "../../rules/position.ts";
import { compareScores, type Win } from "../../rules/score.ts";
import { solveInBackground } from "../../solver/background.ts";
import type { NamedRecording } from "../files/players_recordings.ts";
import { Trace } from "./trace.ts";

export type Finding =
  | { readonly status: "searching"; readonly nodes: number }
  | { readonly status: "solved" | "shortest" } & Win
  | { readonly status: "impossible" }
  | { readonly status: "gave-up" };

/** Those that players have made of the level in hand. */
type Recordings = () => readonly NamedRecording[];

/** A search starts only once the author pauses, so that a run of strokes starts just one. */
const PAUSE_MS = 200;
const FIRST_SECONDS = 15;
const LONGER = 4;
const NOT_BEGUN: Finding = { status: "searching", nodes: 0 };

/** Keeps the check of each board. Undo brings back a board, and its finding with it. */
export class Checker {
  readonly #checks = new WeakMap<Uint8Array, Check>();
  readonly #recordings: Recordings;

  constructor(recordings: Recordings) {
    this.#recordings = recordings;
  }

  of(level: Level): Check {
    const known = this.#checks.get(level.cells);
    return known && known.level.proof === level.proof ? known : this.#begin(level, FIRST_SECONDS);
  }

  /** Reopens a search that ran out of time, with more of it. */
  extend(level: Level): void {
    const { ranOutOfTime, seconds } = this.of(level);
    if (ranOutOfTime) this.#begin(level, seconds * LONGER);
  }

  #begin(level: Level, seconds: number): Check {
    const check = new Check(level, seconds, this.#recordings, this.#checks.get(level.cells));
    this.#checks.set(level.cells, check);
    return check;
  }
}

/** What is known of one board: whether its proof still wins, and what the solver makes of it. */
export class Check {
  readonly proof?: Trace;
  /** The solver's best. */
  route?: Trace;
  /** The best recording beside the pack that wins, where no proof does. */
  offer?: NamedRecording & Win;
  #recordings?: Recordings;
  #progress = NOT_BEGUN;
  #isShortest: boolean;
  /** It ran to its end. One that was cut short starts again. */
  #hasSearched: boolean;

  constructor(
    readonly level: Level,
    readonly seconds: number,
    recordings: Recordings,
    earlier?: Check,
  ) {
    this.#recordings = level.cells.includes(FLAG) ? recordings : undefined;
    this.proof = level.proof === undefined ? undefined : new Trace(level.cells, level.proof);
    this.route = earlier?.route;
    this.#hasSearched = this.#isShortest = earlier?.finding.status === "shortest";
  }

  get finding(): Finding {
    if (!this.level.cells.includes(FLAG)) return { status: "impossible" };
    const [best] = this.#wins.sort(compareScores);
    return best ? { status: this.#isShortest ? "shortest" : "solved", ...best } : this.#progress;
  }

  get ranOutOfTime(): boolean {
    return this.#hasSearched && ["solved", "gave-up"].includes(this.finding.status);
  }

  /** The work, for as long as some is left. */
  get job(): Job | undefined {
    const isLeft = this.#needsSearch || this.proof?.isDone === false || this.#recordings;
    return isLeft ? { key: this, run: (signal) => this.#run(signal) } : undefined;
  }

  get #needsSearch(): boolean {
    return !this.#hasSearched && this.level.cells.includes(FLAG);
  }

  get #wins(): Win[] {
    return [this.route?.win ?? [], this.proof?.win ?? []].flat();
  }

  async *#run(signal: AbortSignal): AsyncGenerator<Reply> {
    if (this.proof) yield* finish(this.proof);
    if (this.#needsSearch) this.#progress = NOT_BEGUN;
    yield { restMs: PAUSE_MS };
    if (!this.proof?.win) yield* this.#tryRecordings();
    this.#recordings = undefined;
    if (!this.#needsSearch) return;
    const given = this.#wins.map(({ keys }) => keys);
    const options = { seconds: this.seconds, given, announceProof: true };
    for await (const update of solveInBackground(Position.of(this.level), options, signal)) {
      if (update.status === "shortest") this.#isShortest = true;
      else if (update.status !== "solved") this.#progress = update;
      else this.route = yield* finish(new Trace(this.level.cells, update.keys));
      yield {};
    }
    this.#hasSearched ||= !signal.aborted;
  }

  *#tryRecordings(): Generator<Reply> {
    for (const recording of this.#recordings?.() ?? []) {
      const { win } = yield* finish(new Trace(this.level.cells, recording.keys));
      if (!win || this.offer && compareScores(this.offer, win) <= 0) continue;
      this.offer = { ...recording, ...win };
      yield {};
    }
  }
}

function* finish(trace: Trace): Generator<Reply, Trace> {
  for (; !trace.isDone; trace.advance()) yield {};
  return trace;
}
